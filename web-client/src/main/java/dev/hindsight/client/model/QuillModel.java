package dev.hindsight.client.model;

import dev.hindsight.client.scene.Colours;
import dev.hindsight.client.scene.Pen;

/** A hooded hunter with one lit eye, a fan of quills on her back and a rifle as long as she is. */
final class QuillModel implements HeroModel {
    private static final int CLOAK = 0x6b4fa8;
    private static final int BONE = 0xe8dcc0;
    private static final int LENS = 0xff7ad9;

    @Override
    public void body(Pen pen, Stance stance) {
        Rig.legs(pen, stance, 0.88, 0.11, 0.14, Colours.INK, CLOAK);
        Rig.upperBody(pen, stance);
        pen.paint(Colours.DARK).taper(1.25).box(0, 1.14, 0, 0.3, 0.54, 0.22);
        pen.paint(BONE).box(0, 0.92, 0, 0.37, 0.06, 0.27).tube(-0.23, 0.86, 0, 0.11, 0.07);
        pen.paint(stance.team).taper(0.55).box(0, 1.31, 0, 0.64, 0.24, 0.38);
        pen.push().move(0, 1.3, 0.16).pitch(-0.1 - 0.55 * stance.stride - 0.4 * stance.airborne);
        pen.paint(CLOAK).taper(0.7).box(0, -0.4, 0, 0.56, 0.82, 0.04).pop();
        for (int quill = -2; quill <= 2; quill++) {
            pen.paint(BONE)
                    .taper(0.1)
                    .bar(quill * 0.04, 1.2, 0.2, quill * 0.19, 1.92 - 0.05 * quill * quill, 0.42, 0.07);
        }
        Rig.head(pen, stance, 1.58)
                .paint(CLOAK)
                .ball(0, 0, 0.01, 0.195)
                .taper(0.1)
                .bar(0, 0.06, 0.05, 0, 0.2, 0.3, 0.22);
        pen.paint(BONE).taper(1.5).box(0, -0.04, -0.14, 0.14, 0.22, 0.1);
        pen.glow(LENS).tube(0.05, 0.02, -0.21, 0.045, 0.06).pop();
        Rig.arms(pen, stance, this, 1.29, 0.26, 0.105);
    }

    @Override
    public void weapon(Pen pen, Stance stance) {
        double boltOut = Math.sin(stance.reload * Math.PI) * 0.12 + stance.recoil * 0.03;
        pen.paint(BONE).taper(0.8).box(0, 0.05, -0.16, 0.058, 0.08, 0.62).box(0, 0.03, 0.22, 0.04, 0.12, 0.16);
        pen.paint(Colours.DARK).bar(0, 0.04, 0, 0, -0.09, 0.04, 0.042).tube(0, 0.08, -0.62, 0.014, 0.42);
        pen.paint(CLOAK)
                .tube(0, 0.145, -0.15, 0.03, 0.24)
                .taper(1.3)
                .tube(0, 0.145, -0.29, 0.032, 0.06)
                .box(0, 0.08, -0.82, 0.05, 0.034, 0.08);
        pen.paint(Colours.INK)
                .box(0, 0.105, -0.14, 0.02, 0.04, 0.12)
                .box(-0.04, 0.08, -0.02 + boltOut, 0.05, 0.016, 0.016);
        pen.glow(LENS).tube(0, 0.145, -0.028, 0.022, 0.006).tube(0, 0.145, -0.322, 0.034, 0.006);
        pen.glow(stance.team).box(0, 0.05, -0.3, 0.06, 0.01, 0.26);
        pen.move(0, 0.08, -0.87);
    }

    @Override
    public int sleeve() {
        return CLOAK;
    }
}
