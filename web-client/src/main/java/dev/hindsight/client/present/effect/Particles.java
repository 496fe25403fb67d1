package dev.hindsight.client.present.effect;

import dev.hindsight.client.present.frame.VisualEffect;
import dev.hindsight.client.scene.Layer;
import dev.hindsight.client.scene.Pen;
import dev.hindsight.client.scene.Sprites;
import dev.hindsight.engine.math.Hashes;
import org.joml.Vector3d;

/** Ways to scatter the sprites of an effect. Each particle's direction is a hash of the effect's seed. */
final class Particles {
    private Particles() {}

    static void cloud(Sprites sprites, VisualEffect effect, int count, double spread, double rise, double radius) {
        Vector3d at = effect.position;
        Vector3d lean = effect.toward;
        for (int i = 0; i < count; i++) {
            sprites.facing(
                    at.x + way(effect, i, 0, lean.x) * spread,
                    at.y + way(effect, i, 1, lean.y) * spread + rise,
                    at.z + way(effect, i, 2, lean.z) * spread,
                    radius * (1 + 0.3 * way(effect, i, 3, 0)),
                    way(effect, i, 4, 0));
        }
    }

    static void circle(Sprites sprites, VisualEffect effect, int count, double spread, double rise, double radius) {
        Vector3d at = effect.position;
        for (int i = 0; i < count; i++) {
            double angle = (i + way(effect, i, 0, 0)) * 2 * Math.PI / count;
            sprites.facing(
                    at.x + Math.cos(angle) * spread,
                    at.y + rise + 0.3 * way(effect, i, 1, 0),
                    at.z + Math.sin(angle) * spread,
                    radius,
                    0);
        }
    }

    static void streaks(Sprites sprites, VisualEffect effect, int count, double reach, double life, double width) {
        Vector3d at = effect.position;
        double head = reach * (0.15 + Math.sqrt(life));
        double tail = reach * life;
        double fall = 0.4 * reach * life * life;
        for (int i = 0; i < count; i++) {
            double x = way(effect, i + 20, 0, effect.toward.x);
            double y = way(effect, i + 20, 1, effect.toward.y);
            double z = way(effect, i + 20, 2, effect.toward.z);
            sprites.ribbon(
                    at.x + x * tail,
                    at.y + y * tail - fall * 0.8,
                    at.z + z * tail,
                    at.x + x * head,
                    at.y + y * head - fall,
                    at.z + z * head,
                    width);
        }
    }

    /** Solid splinters, which shrink as they fall. */
    static void chunks(Pen pen, VisualEffect effect, int count, double left) {
        Vector3d at = effect.position;
        double reach = effect.size * 0.5 + 3 * effect.age;
        double size = (0.05 + 0.14 * effect.size) * left;
        for (int i = 0; i < count; i++) {
            pen.begin(
                    Layer.SOLID,
                    at.x + way(effect, i, 0, effect.toward.x) * reach,
                    at.y + way(effect, i, 1, effect.toward.y) * reach + (2 - 7 * effect.age) * effect.age,
                    at.z + way(effect, i, 2, effect.toward.z) * reach);
            pen.yaw(i).pitch(effect.age * 9 + i).paint(effect.colour).taper(0.2).box(0, 0, 0, size, 2 * size, size);
        }
    }

    /** A ribbon over part of the effect's way, from one share of it to another. */
    static void along(Sprites sprites, VisualEffect effect, double from, double to, double width) {
        Vector3d at = effect.position;
        Vector3d way = effect.toward;
        sprites.ribbon(
                at.x + way.x * from,
                at.y + way.y * from,
                at.z + way.z * from,
                at.x + way.x * to,
                at.y + way.y * to,
                at.z + way.z * to,
                width);
    }

    private static double way(VisualEffect effect, int particle, int axis, double lean) {
        return 1.6 * Hashes.unit(Hashes.mix(effect.seed, particle * 8 + axis)) - 0.8 + 0.6 * lean;
    }
}
