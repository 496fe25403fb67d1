package dev.hindsight.client.model;

import dev.hindsight.client.scene.Colours;
import dev.hindsight.client.scene.Pen;

/** A stocky mechanic in a welder's mask, with a fat launcher and a crane arm over her pack. */
final class SolderModel implements HeroModel {
    private static final int OVERALLS = 0x4fae7c;
    private static final int YELLOW = 0xf5c842;

    @Override
    public void body(Pen pen, Stance stance) {
        Rig.legs(pen, stance, 0.74, 0.16, 0.21, OVERALLS, Colours.DARK);
        Rig.upperBody(pen, stance);
        pen.paint(OVERALLS).box(0, 0.94, 0, 0.48, 0.42, 0.32);
        pen.paint(stance.team)
                .taper(1.12)
                .box(0, 1.25, 0, 0.46, 0.3, 0.31)
                .ball(0.29, 1.32, 0, 0.12)
                .ball(-0.29, 1.32, 0, 0.12);
        pen.paint(Colours.INK).box(0, 0.84, 0, 0.52, 0.08, 0.36).boxes(0.13, 1.24, -0.01, 0.06, 0.34, 0.35);
        pen.paint(YELLOW).box(0, 1.16, 0.27, 0.58, 0.56, 0.24).boxes(0.28, 0.78, -0.04, 0.1, 0.18, 0.18);
        pen.glow(Colours.HEALING).box(0, 1.17, 0.39, 0.3, 0.1, 0.03).box(0, 1.17, 0.39, 0.1, 0.3, 0.032);
        double sway = Math.sin(stance.seconds * 1.7) * 0.04;
        pen.paint(Colours.DARK)
                .bar(-0.24, 1.4, 0.28, -0.4, 1.86, 0.3, 0.07)
                .bar(-0.4, 1.86, 0.3, -0.36, 1.92 + sway, -0.04, 0.06);
        pen.glow(Colours.HEALING).ball(-0.36, 1.9 + sway, -0.08, 0.075);
        Rig.head(pen, stance, 1.58)
                .paint(0xb5532f)
                .ball(0, 0, 0.02, 0.185)
                .ball(0.19, 0.1, 0.08, 0.09)
                .ball(-0.19, 0.1, 0.08, 0.09);
        pen.paint(YELLOW)
                .taper(1.15)
                .box(0, -0.01, -0.12, 0.27, 0.33, 0.15)
                .paint(Colours.INK)
                .box(0, 0.04, -0.195, 0.23, 0.11, 0.03);
        pen.glow(Colours.HEALING).box(0, 0.04, -0.205, 0.18, 0.06, 0.03).pop();
        Rig.arms(pen, stance, this, 1.28, 0.29, 0.135);
    }

    @Override
    public void weapon(Pen pen, Stance stance) {
        double rocketOut = Math.sin(stance.reload * Math.PI) * 0.14 - stance.recoil * 0.12;
        pen.paint(YELLOW).tube(0, 0.09, -0.17, 0.072, 0.46);
        pen.paint(Colours.DARK)
                .taper(1.2)
                .tube(0, 0.09, -0.44, 0.078, 0.1)
                .taper(0.85)
                .tube(0, 0.09, 0.1, 0.088, 0.1)
                .bar(0, 0.04, 0, 0, -0.09, 0.04, 0.045);
        pen.paint(Colours.INK)
                .tube(0, 0.09, -0.3, 0.077, 0.025)
                .tube(0, 0.09, -0.04, 0.077, 0.025)
                .box(-0.085, 0.135, -0.17, 0.06, 0.06, 0.07);
        pen.paint(OVERALLS).box(0, 0.165, -0.17, 0.05, 0.025, 0.2).tube(0, -0.005, -0.3, 0.03, 0.24);
        pen.paint(0xe8503a).taper(0.2).tube(0, 0.09, -0.51 - rocketOut, 0.055, 0.1);
        pen.glow(Colours.HEALING)
                .box(-0.085, 0.135, -0.135, 0.04, 0.012, 0.006)
                .box(-0.085, 0.135, -0.135, 0.012, 0.04, 0.007)
                .ball(0, -0.005, -0.43, 0.026);
        pen.glow(stance.team).tube(0, 0.09, -0.36, 0.075, 0.012);
        pen.move(0, 0.09, -0.56);
    }

    @Override
    public int sleeve() {
        return OVERALLS;
    }
}
