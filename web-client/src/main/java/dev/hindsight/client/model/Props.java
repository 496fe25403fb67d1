package dev.hindsight.client.model;

import dev.hindsight.client.scene.Camera;
import dev.hindsight.client.scene.Colours;
import dev.hindsight.client.scene.Layer;
import dev.hindsight.client.scene.Pen;
import dev.hindsight.engine.math.Numbers;

/** The looks of everything that is not a hero. Each stands on the pen's origin and faces -z. */
public final class Props {
    private static final double REFERENCE_SPREAD = 0.64;
    private static final int[] ICE_SHADES = {0x9fdcf7, 0x6fbcf0, 0xbdeafc};

    private Props() {}

    /** The player's own hands and weapon, drawn from the camera. It leaves the pen at the muzzle. */
    public static void heldWeapon(Pen pen, Camera camera, HeroModel model, Stance stance, double swayX, double swayY) {
        // Stretching with the field of view keeps the weapon the same on screen at any setting.
        double stretch = camera.spread / REFERENCE_SPREAD;
        double dip = Math.sin(stance.reload * Math.PI);
        pen.begin(Layer.HELD, camera.eye.x, camera.eye.y, camera.eye.z)
                .yaw(camera.yaw)
                .pitch(camera.pitch)
                .scale(stretch, stretch, 1);
        pen.move(
                Math.min(0.33, 0.19 * camera.aspect) + swayX, -0.34 + swayY - 0.04 * dip, -0.68 + 0.05 * stance.recoil);
        pen.yaw(0.06 + swayX * 2 + 0.35 * dip)
                .pitch(0.03 + 0.07 * stance.recoil + 0.3 * dip)
                .roll(-0.5 * dip);
        pen.paint(Colours.INK)
                .box(0.005, -0.035, 0.02, 0.075, 0.09, 0.095)
                .box(-0.02, -0.005 - 0.12 * dip, -0.31 + 0.14 * dip, 0.09, 0.06, 0.1);
        pen.paint(model.sleeve()).taper(1.3).bar(0.01, -0.05, 0.06, 0.12, -0.22, 0.36, 0.085);
        pen.push().move(0, -0.12 * dip, 0.14 * dip).taper(1.5).bar(-0.04, -0.03, -0.29, -0.36, -0.36, 0.06, 0.085);
        pen.paint(stance.team).bar(-0.07, -0.061, -0.257, -0.09, -0.082, -0.235, 0.1);
        pen.paint(Colours.DARK)
                .taper(1.2)
                .bar(-0.1, -0.092, -0.224, -0.2, -0.195, -0.115, 0.11)
                .pop();
        model.weapon(pen, stance);
    }

    public static void robot(Pen pen, Stance stance) {
        Rig.legs(pen, stance, 0.72, 0.27, 0.17, Colours.DARK, Colours.SHELL);
        pen.move(0, Math.abs(Math.cos(stance.stridePhase)) * 0.04 * stance.stride, 0);
        pen.paint(Colours.INK).box(0, 0.74, 0, 0.6, 0.16, 0.3);
        pen.paint(Colours.SHELL).taper(1.15).box(0, 1.1, 0, 0.58, 0.6, 0.56);
        pen.paint(stance.team).taper(0.8).box(0, 1.44, 0, 0.68, 0.12, 0.66).boxes(0.38, 1.1, 0, 0.14, 0.26, 0.4);
        pen.paint(Colours.INK)
                .box(0, 1.17, -0.29, 0.44, 0.22, 0.08)
                .tube(0.38, 1.1, -0.34, 0.04, 0.4)
                .tube(-0.38, 1.1, -0.34, 0.04, 0.4);
        pen.glow(Colours.AMBER).boxes(0.1, 1.17, -0.33, 0.08, 0.11, 0.03);
    }

    public static void turret(Pen pen, Stance stance) {
        pen.push().paint(Colours.DARK);
        for (int leg = 0; leg < 3; leg++) {
            pen.yaw(2 * Math.PI / 3).bar(0, 0.45, 0, 0, 0.02, 0.36, 0.1);
        }
        pen.pop()
                .paint(Colours.STEEL)
                .post(0, 0.5, 0, 0.12, 0.4)
                .move(0, 0.86, 0)
                .pitch(stance.pitch);
        pen.paint(0xf5c842).box(0, 0, 0.03, 0.44, 0.42, 0.52).paint(stance.team).boxes(0.27, 0, 0.05, 0.13, 0.32, 0.38);
        pen.paint(Colours.INK).tube(0.1, -0.07, -0.36, 0.05, 0.36).tube(-0.1, -0.07, -0.36, 0.05, 0.36);
        pen.glow(stance.team).tube(0, 0.09, -0.24, 0.07, 0.05);
    }

    /** The payload: a hovering deck with a turning core. Its top is flat, since heroes ride it. */
    public static void cart(Pen pen, int colour, double seconds) {
        pen.paint(Colours.DARK).taper(1.12).box(0, 0.36, 0, 2.05, 0.36, 2.05).box(0, 1.06, 0, 2.1, 0.1, 2.1);
        pen.paint(Colours.SHELL).taper(0.95).box(0, 0.79, 0, 2.36, 0.52, 2.36);
        pen.glow(colour).box(0, 0.55, 0, 2.38, 0.06, 2.38).post(0, 1.1, 0, 0.62, 0.03);
        pen.paint(Colours.INK).post(0, 1.11, 0, 0.52, 0.04);
        for (int side = 0; side < 4; side++) {
            pen.yaw(Math.PI / 2).paint(Colours.AMBER).taper(0.85).box(0.97, 0.66, 0.97, 0.5, 0.88, 0.5);
            pen.paint(Colours.INK)
                    .box(0, 0.82, 1.14, 1.1, 0.24, 0.08)
                    .taper(1.3)
                    .post(0.97, 0.17, 0.97, 0.17, 0.14);
            pen.glow(colour)
                    .post(0.97, 0.08, 0.97, 0.14, 0.06)
                    .boxes(0.3, 0.82, 1.17, 0.2, 0.1, 0.05)
                    .box(0, 0.82, 1.17, 0.2, 0.1, 0.05);
        }
        pen.layer(Layer.TRANSLUCENT)
                .opacity(0.55)
                .move(0, 1.85 + Math.sin(seconds * 2) * 0.08, 0)
                .yaw(seconds);
        pen.taper(0.02)
                .box(0, 0.22, 0, 0.45, 0.45, 0.45)
                .roll(Math.PI)
                .taper(0.02)
                .box(0, 0.22, 0, 0.45, 0.45, 0.45);
    }

    public static void barrier(Pen pen, int colour, double width, double height) {
        pen.layer(Layer.TRANSLUCENT).opacity(0.2).glow(colour).box(0, height / 2, 0, width, height, 0.06);
    }

    /** A row of crystal pillars that fills the given box. */
    public static void iceWall(Pen pen, double width, double height, double depth) {
        int pillars = Math.max(1, Numbers.round(width / 0.7));
        double pitch = width / pillars;
        pen.glow(0x4f9fdc).box(0, height * 0.47, 0, width * 0.98, height * 0.94, depth * 0.6);
        for (int i = 0; i < pillars; i++) {
            double lean = i % 2 == 0 ? 1 : -1;
            double tip = 0.3 + 0.12 * (i * 2 % 3);
            double shaft = height - tip / 2;
            // A box on its corner catches the light on two facets.
            pen.push().move((i + 0.5) * pitch - width / 2, 0, 0).scale(pitch * 1.25, 1, depth * 1.15);
            pen.yaw(Math.PI / 4 + 0.2 * lean).paint(ICE_SHADES[i % ICE_SHADES.length]);
            pen.taper(0.9).box(0, shaft / 2, 0, 0.74, shaft, 0.74);
            pen.paint(Colours.WHITE)
                    .taper(0.05)
                    .box(0, shaft + tip / 2 - 0.04, 0, 0.67, tip, 0.67)
                    .pop();
            for (int side = -1; side <= 1; side += 2) {
                double x = (i + 0.5 + 0.3 * side) * pitch - width / 2;
                double reach = height * (0.28 + 0.09 * lean * side);
                pen.paint(0xd5f4ff)
                        .taper(0.08)
                        .bar(x, 0, side * depth * 0.35, x - side * 0.25, reach, side * depth * 0.7, 0.4);
            }
        }
    }

    /** Crystals round a hero: a low crust when frozen, or a whole block. */
    public static void ice(Pen pen, boolean block) {
        pen.layer(Layer.TRANSLUCENT).opacity(0.55).rim(Colours.WHITE).paint(Colours.ICE);
        if (block) {
            pen.taper(0.72).post(0, 1, 0, 0.75, 2).taper(0.05).post(0, 2.2, 0, 0.52, 0.45);
        }
        for (int spike = 0; spike < 7; spike++) {
            pen.yaw(0.9).taper(0.08).bar(0, 0, 0.3, 0, 0.55 + 0.25 * (spike % 3), block ? 0.95 : 0.6, 0.3);
        }
    }

    public static void healthPack(Pen pen, boolean ready, double seconds) {
        pen.paint(Colours.DARK).taper(0.85).post(0, 0.05, 0, 0.55, 0.1);
        pen.glow(ready ? Colours.HEALING : Colours.INK).post(0, 0.09, 0, 0.36, 0.04);
        if (ready) {
            pen.move(0, 0.65 + Math.sin(seconds * 2.5) * 0.06, 0)
                    .yaw(seconds * 1.5)
                    .paint(Colours.SHELL)
                    .box(0, 0, 0, 0.48, 0.44, 0.2);
            pen.glow(0x35e070).box(0, 0, 0, 0.32, 0.1, 0.23).box(0, 0, 0, 0.1, 0.32, 0.232);
        }
    }

    public static void rocket(Pen pen) {
        pen.paint(Colours.SHELL)
                .tube(0, 0, 0.1, 0.07, 0.34)
                .paint(0xe8503a)
                .taper(0.15)
                .tube(0, 0, -0.15, 0.075, 0.18);
        pen.box(0, 0, 0.24, 0.28, 0.02, 0.12).box(0, 0, 0.24, 0.02, 0.28, 0.12);
    }

    public static void grenade(Pen pen, int colour) {
        pen.glow(colour)
                .ball(0, 0, 0, 0.13)
                .paint(Colours.INK)
                .post(0, 0, 0, 0.14, 0.07)
                .post(0, 0.14, 0, 0.04, 0.07);
    }

    /** What an area's enemies can shoot: a turning gem in a cradle of its side's colour. */
    public static void core(Pen pen, int team, int colour, double seconds) {
        pen.paint(Colours.DARK).taper(0.6).post(0, 0.15, 0, 0.4, 0.3).yaw(seconds * 3);
        for (int prong = 0; prong < 3; prong++) {
            pen.yaw(2 * Math.PI / 3).paint(team).taper(0.3).bar(0, 0.2, 0.2, 0, 1.05, 0.4, 0.16);
        }
        pen.glow(colour)
                .taper(0.05)
                .box(0, 1.15, 0, 0.42, 0.5, 0.42)
                .move(0, 0.9, 0)
                .roll(Math.PI)
                .taper(0.05)
                .box(0, 0.25, 0, 0.42, 0.5, 0.42);
    }

    public static void icicle(Pen pen) {
        pen.glow(Colours.ICE).taper(0.05).tube(0, 0, 0.1, 0.06, 0.7);
    }

    /** For a thing that has a shape and no look of its own. */
    public static void plain(Pen pen, int colour, double width, double height, double depth) {
        pen.paint(Colours.STEEL).box(0, height / 2, 0, width, height, depth);
        pen.glow(colour).box(0, height * 0.7, 0, width + 0.02, height * 0.08, depth + 0.02);
    }
}
