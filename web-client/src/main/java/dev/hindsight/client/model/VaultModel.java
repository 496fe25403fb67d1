package dev.hindsight.client.model;

import dev.hindsight.client.scene.Colours;
import dev.hindsight.client.scene.Pen;

/** A walking safe: twice as wide as anyone, with a horned helm between great shoulders. */
final class VaultModel implements HeroModel {
    private static final int ARMOUR = 0x7f8ca6;
    private static final int BRASS = 0xe0b04a;

    @Override
    public void body(Pen pen, Stance stance) {
        Rig.legs(pen, stance, 0.66, 0.25, 0.28, Colours.DARK, ARMOUR);
        Rig.upperBody(pen, stance);
        pen.paint(Colours.INK).box(0, 0.72, 0, 0.68, 0.2, 0.48);
        pen.paint(ARMOUR).taper(1.3).box(0, 1.12, 0, 0.68, 0.66, 0.54);
        pen.paint(stance.team)
                .taper(0.72)
                .boxes(0.47, 1.42, 0, 0.38, 0.3, 0.56)
                .taper(1.3)
                .box(0, 0.66, -0.26, 0.24, 0.3, 0.08);
        pen.paint(BRASS).boxes(0.47, 1.27, 0, 0.4, 0.06, 0.58).tube(0, 1.14, -0.33, 0.22, 0.1);
        pen.paint(Colours.INK)
                .tube(0, 1.14, -0.36, 0.17, 0.08)
                .post(0.22, 1.3, 0.36, 0.12, 0.72)
                .post(-0.22, 1.3, 0.36, 0.12, 0.72);
        pen.glow(stance.team)
                .tube(0, 1.14, -0.39, 0.09, 0.06)
                .post(0.22, 1.67, 0.36, 0.08, 0.05)
                .post(-0.22, 1.67, 0.36, 0.08, 0.05);
        Rig.head(pen, stance, 1.6).paint(ARMOUR).taper(0.8).box(0, 0.01, 0, 0.42, 0.4, 0.42);
        pen.glow(Colours.FIRE).box(0, 0.05, -0.18, 0.28, 0.05, 0.05).box(0, -0.04, -0.195, 0.05, 0.16, 0.04);
        pen.paint(BRASS)
                .taper(0.25)
                .bar(0.16, 0.08, 0, 0.32, 0.34, -0.08, 0.11)
                .taper(0.25)
                .bar(-0.16, 0.08, 0, -0.32, 0.34, -0.08, 0.11)
                .pop();
        Rig.arms(pen, stance, this, 1.22, 0.47, 0.22);
    }

    @Override
    public void weapon(Pen pen, Stance stance) {
        double pump = stance.recoil * 0.06;
        pen.paint(Colours.DARK).box(0, 0.06, -0.02, 0.12, 0.14, 0.3).bar(0, 0.02, 0.03, 0, -0.1, 0.07, 0.055);
        pen.paint(ARMOUR)
                .taper(0.75)
                .box(0, 0.135, -0.14, 0.14, 0.05, 0.42)
                .box(0, -0.005, -0.34 + pump, 0.13, 0.06, 0.18);
        pen.paint(Colours.INK).tube(0.038, 0.075, -0.36, 0.038, 0.36).tube(-0.038, 0.075, -0.36, 0.038, 0.36);
        pen.paint(BRASS)
                .box(0, 0.078, -0.5, 0.17, 0.1, 0.05)
                .box(0, 0.168, -0.3, 0.016, 0.03, 0.05)
                .box(0, 0.08, 0.1, 0.13, 0.12, 0.03);
        pen.push()
                .move(0, 0.03, -0.13)
                .roll(stance.reload * 4 * Math.PI + stance.recoil)
                .tube(0, 0, 0, 0.095, 0.13);
        pen.glow(Colours.FIRE)
                .box(0, 0, 0, 0.196, 0.02, 0.08)
                .box(0, 0, 0, 0.02, 0.19, 0.08)
                .pop();
        pen.glow(stance.team).box(0, 0.16, -0.08, 0.03, 0.008, 0.2);
        pen.move(0, 0.075, -0.56);
    }

    @Override
    public int sleeve() {
        return ARMOUR;
    }
}
