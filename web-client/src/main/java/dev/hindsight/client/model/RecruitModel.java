package dev.hindsight.client.model;

import dev.hindsight.client.scene.Colours;
import dev.hindsight.client.scene.Pen;

/** The look of any hero who has none of their own. */
final class RecruitModel implements HeroModel {
    private final int uniform;

    RecruitModel(int uniform) {
        this.uniform = uniform;
    }

    @Override
    public void body(Pen pen, Stance stance) {
        Rig.legs(pen, stance, 0.8, 0.14, 0.19, uniform, Colours.DARK);
        Rig.upperBody(pen, stance);
        pen.paint(uniform).taper(1.25).box(0, 1.1, 0, 0.42, 0.6, 0.3);
        pen.paint(stance.team).box(0, 1.2, 0, 0.4, 0.28, 0.42).boxes(0.3, 1.33, 0, 0.16, 0.14, 0.24);
        Rig.head(pen, stance, 1.58).paint(Colours.SHELL).box(0, 0, 0, 0.33, 0.35, 0.34);
        pen.glow(stance.team).box(0, 0.02, -0.16, 0.24, 0.09, 0.05).pop();
        Rig.arms(pen, stance, this, 1.3, 0.29, 0.13);
    }

    @Override
    public void weapon(Pen pen, Stance stance) {
        pen.paint(Colours.DARK)
                .box(0, 0.06, -0.14, 0.07, 0.1, 0.44)
                .bar(0, 0.04, 0, 0, -0.09, 0.04, 0.045)
                .tube(0, 0.07, -0.43, 0.022, 0.16);
        pen.paint(uniform)
                .box(0, 0.11, -0.14, 0.08, 0.04, 0.3)
                .glow(stance.team)
                .box(0, 0.06, -0.14, 0.075, 0.012, 0.24);
        pen.move(0, 0.07, -0.52);
    }

    @Override
    public int sleeve() {
        return uniform;
    }
}
