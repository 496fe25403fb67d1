package dev.hindsight.client.model;

import dev.hindsight.client.scene.Colours;
import dev.hindsight.client.scene.Pen;

/** A light courier in goggles, with a drum of pods, and sails on her back that spread when she glides. */
final class KiteModel implements HeroModel {
    private static final int SUIT = 0x2fb5a8;
    private static final int SAIL = 0xff9a76;
    private static final int POD = 0xc8e85a;

    @Override
    public void body(Pen pen, Stance stance) {
        Rig.legs(pen, stance, 0.84, 0.12, 0.15, Colours.SHELL, SUIT);
        Rig.upperBody(pen, stance);
        pen.paint(SUIT).taper(1.25).box(0, 1.1, 0, 0.33, 0.56, 0.24);
        pen.paint(stance.team).taper(1.2).box(0, 1.27, 0, 0.41, 0.22, 0.31);
        pen.paint(Colours.INK).box(0, 0.9, 0, 0.38, 0.07, 0.28).box(0, 1.2, 0.19, 0.2, 0.34, 0.12);
        pen.glow(POD).ball(0.21, 0.85, -0.08, 0.065).ball(-0.21, 0.85, -0.08, 0.065);
        for (int side = -1; side <= 1; side += 2) {
            for (int rib = 0; rib < 3; rib++) {
                double spread = 0.25 + rib * 0.12 + stance.gliding * (0.75 + rib * 0.24);
                pen.push()
                        .move(side * 0.08, 1.36, 0.25)
                        .pitch(-0.2 - 0.5 * stance.gliding)
                        .roll(side * spread);
                double length = 0.6 + rib * 0.09 + 0.35 * stance.gliding;
                pen.paint(rib == 1 ? Colours.SHELL : SAIL)
                        .taper(0.3)
                        .box(0, -length / 2, rib * 0.01, 0.2 + 0.2 * stance.gliding, length, 0.025)
                        .pop();
            }
        }
        Rig.head(pen, stance, 1.58).paint(0xc98d62).ball(0, 0, 0, 0.175);
        pen.paint(SAIL).ball(0, 0.06, 0.05, 0.175).taper(0.2).bar(0, 0.14, 0.02, 0, 0.26, 0.34, 0.12);
        pen.paint(Colours.INK).box(0, 0.03, -0.06, 0.37, 0.06, 0.22);
        pen.glow(0xbff6ff)
                .tube(0.075, 0.03, -0.17, 0.058, 0.05)
                .tube(-0.075, 0.03, -0.17, 0.058, 0.05)
                .pop();
        Rig.arms(pen, stance, this, 1.29, 0.26, 0.11);
    }

    @Override
    public void weapon(Pen pen, Stance stance) {
        pen.paint(SUIT).tube(0, 0.09, -0.33, 0.05, 0.26).box(0, 0.07, 0.02, 0.06, 0.09, 0.2);
        pen.paint(SAIL).taper(1.45).tube(0, 0.09, -0.5, 0.052, 0.09).taper(0.3).box(0, 0.17, -0.36, 0.012, 0.07, 0.14);
        pen.paint(Colours.DARK).bar(0, 0.04, 0, 0, -0.09, 0.04, 0.045);
        pen.glow(stance.team).tube(0, 0.09, -0.42, 0.053, 0.012);
        pen.push().move(0, 0.05, -0.14).roll(stance.reload * 2 * Math.PI + stance.recoil * 0.5);
        pen.paint(Colours.SHELL).tube(0, 0, 0, 0.07, 0.13);
        for (int pod = 0; pod < 5; pod++) {
            pen.roll(2 * Math.PI / 5).glow(POD).ball(0, 0.065, 0.01, 0.032);
        }
        pen.pop().move(0, 0.09, -0.56);
    }

    @Override
    public int sleeve() {
        return SUIT;
    }
}
