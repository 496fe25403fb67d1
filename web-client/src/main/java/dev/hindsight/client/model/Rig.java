package dev.hindsight.client.model;

import dev.hindsight.client.scene.Colours;
import dev.hindsight.client.scene.Pen;
import dev.hindsight.engine.math.Numbers;

/** The limbs that all heroes share. */
final class Rig {
    private Rig() {}

    /** Two jointed legs under hips of the given standing height. They run, tuck in the air and fold in a crouch. */
    static void legs(Pen pen, Stance stance, double hipHeight, double spacing, double thickness, int cloth, int boots) {
        double bone = hipHeight / 2;
        double hips = hipHeight - stance.crouch * 0.8;
        double fold = Math.acos(Numbers.clamp(hips / hipHeight, 0, 1)) + 0.1;
        boolean backward = Math.abs(stance.heading) > Math.PI * 0.55;
        double twist = backward ? stance.heading - Math.signum(stance.heading) * Math.PI : stance.heading;
        double phase = backward ? -stance.stridePhase : stance.stridePhase;
        double run = stance.stride * (1 - stance.airborne);
        for (int side = -1; side <= 1; side += 2) {
            double thigh = fold + side * Math.sin(phase) * 0.75 * run + stance.airborne * (0.5 + side * 0.4);
            double knee = -2 * fold - Math.max(0, side * Math.cos(phase) + 0.3) * run - stance.airborne * 0.9;
            pen.push()
                    .yaw(twist * 0.7 * stance.stride)
                    .move(side * spacing, hips, 0)
                    .pitch(thigh);
            pen.paint(cloth).taper(1.25).box(0, -bone / 2, 0, thickness * 0.9, bone * 1.1, thickness);
            pen.move(0, -bone, 0).pitch(knee);
            pen.paint(boots).taper(1.2).box(0, -bone * 0.4, 0, thickness * 0.9, bone * 0.95, thickness * 0.95);
            pen.paint(stance.team).box(0, -0.02, -thickness * 0.5, thickness * 0.85, thickness, thickness * 0.4);
            pen.move(0, -bone, 0).pitch(fold);
            pen.paint(Colours.INK)
                    .taper(0.8)
                    .box(0, 0.055, -thickness * 0.25, thickness * 1.1, 0.12, thickness * 1.8)
                    .pop();
        }
    }

    /** Moves the pen so that the upper body can be drawn at its standing heights. */
    static void upperBody(Pen pen, Stance stance) {
        double bounce =
                Math.abs(Math.cos(stance.stridePhase)) * 0.035 * stance.stride + Math.sin(stance.seconds * 2.2) * 0.006;
        pen.move(0, bounce - 0.02 * stance.stride - stance.crouch, 0);
    }

    /** Pushes a frame at the middle of the head, nodding with the aim. */
    static Pen head(Pen pen, Stance stance, double height) {
        return pen.push().move(0, height, 0).pitch(stance.pitch * 0.6);
    }

    /** Both arms and the weapon, aimed from the shoulders. It leaves the pen at the muzzle. */
    static void arms(Pen pen, Stance stance, HeroModel model, double height, double shoulders, double thickness) {
        double gripX = shoulders * 0.55;
        double gripZ = -0.32 + stance.recoil * 0.06;
        pen.move(0, height, 0).pitch(stance.pitch + stance.recoil * 0.08 - 0.5 * Math.sin(stance.reload * Math.PI));
        pen.paint(model.sleeve());
        pen.bar(shoulders, 0, 0, shoulders + 0.02, -0.26, -0.04, thickness)
                .bar(-shoulders, 0, 0, -shoulders * 0.7, -0.22, -0.22, thickness);
        pen.paint(Colours.DARK);
        pen.bar(shoulders + 0.02, -0.26, 0, gripX, -0.2, gripZ, thickness)
                .bar(-shoulders * 0.75, -0.22, -0.2, gripX - 0.03, -0.16, gripZ - 0.26, thickness);
        model.weapon(pen.move(gripX, -0.16, gripZ), stance);
    }
}
