package dev.hindsight.client.model;

import dev.hindsight.client.scene.Colours;
import dev.hindsight.client.scene.Pen;

/** Lean and upright, with a long rifle, an aerial and a flying scarf. */
final class FlintModel implements HeroModel {
    private static final int JACKET = 0xd9a05b;

    @Override
    public void body(Pen pen, Stance stance) {
        Rig.legs(pen, stance, 0.82, 0.13, 0.17, Colours.DARK, Colours.STEEL);
        Rig.upperBody(pen, stance);
        pen.paint(Colours.INK).box(0, 0.86, 0, 0.42, 0.14, 0.29);
        pen.paint(JACKET).taper(1.35).box(0, 1.14, 0, 0.37, 0.48, 0.25).boxes(0.22, 0.82, 0, 0.09, 0.17, 0.17);
        pen.paint(stance.team)
                .taper(1.25)
                .box(0, 1.22, -0.14, 0.32, 0.26, 0.12)
                .taper(0.7)
                .boxes(0.3, 1.34, 0, 0.19, 0.15, 0.25);
        pen.paint(Colours.DARK).box(0, 1.16, 0.19, 0.3, 0.34, 0.14);
        pen.paint(stance.team).taper(0.85).post(0, 1.41, 0, 0.18, 0.1);
        pen.push().move(-0.08, 1.42, 0.14).pitch(1.15 - 0.9 * stance.stride);
        for (int i = 0; i < 3; i++) {
            pen.pitch(Math.sin(stance.seconds * 9 - i * 1.3) * (0.08 + 0.25 * stance.stride))
                    .box(0, 0, 0.11, 0.16 - i * 0.03, 0.025, 0.24)
                    .move(0, 0, 0.21);
        }
        pen.pop();
        Rig.head(pen, stance, 1.59).paint(Colours.SHELL).ball(0, 0, 0, 0.19).box(0, 0.09, -0.13, 0.28, 0.04, 0.2);
        pen.glow(Colours.AMBER).box(0, 0.01, -0.14, 0.28, 0.075, 0.12);
        pen.paint(Colours.DARK)
                .box(0, -0.1, -0.1, 0.18, 0.11, 0.16)
                .box(0, 0, 0.02, 0.41, 0.13, 0.13)
                .bar(0.19, 0, 0.03, 0.2, 0.34, 0.14, 0.025)
                .pop();
        Rig.arms(pen, stance, this, 1.3, 0.29, 0.125);
    }

    @Override
    public void weapon(Pen pen, Stance stance) {
        double magazineOut = Math.sin(stance.reload * Math.PI) * 0.22;
        pen.paint(Colours.DARK)
                .box(0, 0.06, -0.12, 0.062, 0.085, 0.5)
                .box(0, 0.05, 0.2, 0.05, 0.1, 0.17)
                .bar(0, 0.04, 0, 0, -0.09, 0.04, 0.045);
        pen.paint(Colours.SHELL)
                .taper(0.7)
                .box(0, 0.1, -0.05, 0.076, 0.055, 0.32)
                .taper(0.8)
                .box(0, 0.075, -0.36, 0.072, 0.085, 0.22);
        pen.paint(JACKET)
                .box(0, 0.045, -0.34, 0.08, 0.035, 0.16)
                .bar(0, 0.03 - magazineOut, -0.14, 0, -0.11 - magazineOut, -0.18, 0.052);
        pen.paint(Colours.INK)
                .tube(0, 0.08, -0.54, 0.016, 0.18)
                .tube(0, 0.08, -0.64, 0.025, 0.07)
                .box(0, 0.13, -0.2, 0.026, 0.016, 0.4);
        pen.boxes(0.022, 0.16, -0.07, 0.007, 0.05, 0.03)
                .box(0, 0.185, -0.07, 0.05, 0.007, 0.03)
                .box(0, 0.148, -0.42, 0.008, 0.035, 0.02);
        pen.glow(stance.team).box(0, 0.066, -0.07, 0.07, 0.009, 0.22);
        pen.glow(Colours.AMBER).box(0, 0.16, -0.075, 0.006, 0.006, 0.006);
        for (int vent = 0; vent < 3; vent++) {
            pen.box(0, 0.088, -0.31 - vent * 0.045, 0.069, 0.018, 0.018);
        }
        pen.move(0, 0.08, -0.69);
    }

    @Override
    public int sleeve() {
        return JACKET;
    }
}
