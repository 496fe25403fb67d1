package dev.hindsight.client.model;

import dev.hindsight.client.scene.Colours;
import dev.hindsight.client.scene.Pen;

/** A bell of a coat under a pointed hood, with a fan of ice on her back. */
final class RimeModel implements HeroModel {
    private static final int COAT = 0xcfd8f7;
    private static final int LINING = 0x6a62c9;

    @Override
    public void body(Pen pen, Stance stance) {
        Rig.legs(pen, stance, 0.76, 0.12, 0.15, Colours.INK, LINING);
        Rig.upperBody(pen, stance);
        double hem = 0.36 + stance.crouch;
        pen.push().move(0, 1.02, 0).pitch(-0.14 * stance.stride).scale(1, 1, 0.78);
        pen.paint(COAT).taper(0.48).post(0, (hem - 1.02) / 2, 0, 0.38, 1.02 - hem);
        pen.paint(stance.team).taper(0.92).post(0, hem - 0.99, 0, 0.395, 0.12).pop();
        pen.paint(LINING).taper(1.25).box(0, 1.16, 0, 0.31, 0.36, 0.24);
        pen.paint(stance.team)
                .push()
                .scale(1, 1, 0.72)
                .taper(0.5)
                .post(0, 1.33, 0, 0.36, 0.2)
                .pop();
        pen.paint(Colours.WHITE)
                .post(0, 1.43, 0, 0.2, 0.09)
                .paint(Colours.STEEL)
                .post(0, 1.12, 0.2, 0.1, 0.36);
        pen.glow(Colours.ICE);
        for (int spike = -1; spike <= 1; spike += 2) {
            pen.taper(0.1)
                    .bar(spike * 0.05, 1.25, 0.22, spike * 0.36, 1.8, 0.3, 0.1)
                    .taper(0.1)
                    .bar(spike * 0.05, 1.2, 0.22, spike * 0.5, 1.48, 0.3, 0.08);
        }
        Rig.head(pen, stance, 1.59)
                .paint(COAT)
                .ball(0, 0, 0.01, 0.2)
                .taper(0.08)
                .bar(0, 0.08, 0.02, 0, 0.36, 0.16, 0.23);
        pen.paint(Colours.INK)
                .ball(0, -0.015, -0.075, 0.145)
                .glow(Colours.ICE)
                .boxes(0.055, 0.005, -0.205, 0.06, 0.035, 0.03)
                .pop();
        Rig.arms(pen, stance, this, 1.28, 0.26, 0.12);
    }

    @Override
    public void weapon(Pen pen, Stance stance) {
        double flaskOut = Math.sin(stance.reload * Math.PI) * 0.12;
        pen.paint(Colours.SHELL).tube(0, 0.07, -0.06, 0.058, 0.28).taper(0.55).tube(0, 0.07, -0.4, 0.058, 0.12);
        pen.paint(LINING)
                .tube(0, 0.07, 0.08, 0.064, 0.05)
                .bar(0, 0.04, 0, 0, -0.09, 0.04, 0.045)
                .box(0, 0.005, -0.26, 0.05, 0.03, 0.24);
        pen.paint(Colours.DARK)
                .post(0, 0.13 + flaskOut, -0.08, 0.036, 0.03)
                .post(0, 0.21 + flaskOut, -0.08, 0.033, 0.018);
        for (int coil = 0; coil < 3; coil++) {
            pen.tube(0, 0.07, -0.225 - coil * 0.045, 0.056, 0.018);
        }
        pen.glow(0x5fd4ff).tube(0, 0.07, -0.27, 0.04, 0.16).post(0, 0.17 + flaskOut, -0.08, 0.028, 0.07);
        pen.glow(stance.team).box(0, 0.07, -0.03, 0.12, 0.01, 0.12);
        pen.move(0, 0.07, -0.44).push().roll(stance.seconds * 0.8).glow(Colours.ICE);
        for (int prong = 0; prong < 3; prong++) {
            pen.roll(2 * Math.PI / 3).taper(0.15).bar(0, 0.04, 0.04, 0, 0.055, -0.11, 0.026);
        }
        pen.pop().move(0, 0, -0.06);
    }

    @Override
    public int sleeve() {
        return COAT;
    }
}
