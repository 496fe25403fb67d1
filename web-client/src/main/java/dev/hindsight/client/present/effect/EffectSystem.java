package dev.hindsight.client.present.effect;

import dev.hindsight.client.present.frame.FrameContext;
import dev.hindsight.client.present.frame.VisualEffect;
import dev.hindsight.client.scene.Colours;
import dev.hindsight.client.scene.DrawList;
import dev.hindsight.client.scene.Sprite;
import dev.hindsight.client.scene.Sprites;
import dev.hindsight.engine.ecs.GameSystem;
import dev.hindsight.engine.ecs.Systems;
import dev.hindsight.engine.ecs.World;
import org.joml.Vector3d;

/** Draws each passing effect at its age, and ends it. */
public final class EffectSystem {
    public static final GameSystem SYSTEM = Systems.each(VisualEffect.TYPE, EffectSystem::update);

    private static final int SMOKE = 0xb9b6c4;
    private static final int SOOT = 0x4a4350;

    private EffectSystem() {}

    private static void update(World show, int entity, VisualEffect effect) {
        FrameContext context = show.single(FrameContext.TYPE);
        double life = effect.age / effect.visual.seconds;
        Vector3d at = effect.position;
        if (life >= 1) {
            show.destroy(entity);
        } else if (context.list.camera.sees(at.x, at.y, at.z, 2 + 2 * effect.size + effect.toward.length())) {
            draw(context.list, effect, life);
        }
        effect.age += context.seconds;
    }

    private static void draw(DrawList list, VisualEffect effect, double life) {
        Sprites sprites = list.sprites;
        Vector3d at = effect.position;
        double left = 1 - life;
        double burst = 1 - left * left * left;
        double size = effect.size;
        switch (effect.visual) {
            case GLINT -> sprites.style(Sprite.GLOW, effect.colour, left).facing(at.x, at.y, at.z, 0.3 + size, 0);
            case SPARKS -> {
                sprites.style(Sprite.PUFF, SMOKE, 0.4 * left);
                Particles.cloud(sprites, effect, 2, 0.25 * burst, 0.1 * life, 0.06 + 0.16 * burst);
                sprites.style(Sprite.STREAK, effect.colour, left);
                Particles.streaks(sprites, effect, 5, 7 * size, life, 0.03);
                sprites.style(Sprite.FLASH, effect.colour, Math.max(0, 1 - 4 * life));
                Particles.cloud(sprites, effect, 1, 0.06, 0, 2 * size);
            }
            case SHARDS -> {
                sprites.style(Sprite.PUFF, effect.colour, 0.4 * left);
                Particles.cloud(sprites, effect, 4, size * burst, 0, size * (0.3 + 0.4 * burst));
                Particles.chunks(list.pen, effect, 10, left);
            }
            case FIREBALL -> fireball(list, effect, life);
            case SHOCKWAVE -> {
                sprites.style(Sprite.PUFF, SMOKE, 0.5 * left);
                Particles.circle(sprites, effect, 12, size * burst * 0.9, 0.3, 0.2 + 0.4 * life);
                sprites.style(Sprite.RING, effect.colour, left).lying(at.x, at.y + 0.1, at.z, 0, 1, 0, size * burst);
                sprites.style(Sprite.STREAK, effect.colour, left);
                Particles.streaks(sprites, effect, 12, size, life, 0.08);
            }
            case HEALING -> {
                sprites.style(Sprite.RING, effect.colour, left * left)
                        .lying(at.x, at.y - 0.5, at.z, 0, 1, 0, size * burst);
                sprites.style(Sprite.PLUS, effect.colour, left);
                Particles.circle(sprites, effect, 3 + (int) (2 * size), size * (0.3 + 0.4 * burst), 1.2 * life, 0.09);
            }
            case TRACER ->
                Particles.along(
                        sprites.style(Sprite.STREAK, effect.colour, 1 - life * life),
                        effect,
                        life * 0.85,
                        Math.min(1, 0.55 + life),
                        size);
            case TRAIL ->
                Particles.along(sprites.style(Sprite.STREAK, Colours.VIOLET, left), effect, 0, 1, 2 * size * left);
            case AFTERIMAGE -> {
                Particles.along(sprites.style(Sprite.STREAK, effect.colour, left), effect, life, 1, size * left);
                sprites.style(Sprite.RING, effect.colour, left).facing(at.x, at.y, at.z, 1.1 * left, 0);
            }
            case SMOKE ->
                Particles.cloud(
                        sprites.style(Sprite.PUFF, effect.colour, 0.5 * left),
                        effect,
                        1,
                        0.1,
                        0.4 * life,
                        size * (0.4 + life));
            case SNOW ->
                Particles.cloud(
                        sprites.style(Sprite.FLAKE, effect.colour, left), effect, 4, size * burst, -0.3 * life, 0.11);
            case SPARKLE -> {
                sprites.style(Sprite.RING, effect.colour, left)
                        .lying(at.x, at.y - 0.7 + 1.6 * life, at.z, 0, 1, 0, size);
                Particles.circle(
                        sprites.style(Sprite.GLOW, effect.colour, left), effect, 8, size, 1.2 * life - 0.5, 0.16);
            }
        }
    }

    private static void fireball(DrawList list, VisualEffect effect, double life) {
        Sprites sprites = list.sprites;
        Vector3d at = effect.position;
        double left = 1 - life;
        double burst = 1 - left * left * left * left * left;
        double size = effect.size;
        double heat = Math.max(0, 1 - 2.8 * life);
        sprites.style(Sprite.PUFF, Colours.mix(SOOT, effect.colour, heat), 0.85 * left);
        Particles.cloud(sprites, effect, 9, size * (0.2 + 0.6 * burst), life * life, size * (0.2 + 0.2 * burst));
        if (heat > 0) {
            sprites.style(Sprite.PUFF, Colours.mix(effect.colour, 0xfff0a0, heat), Math.min(1, 2 * heat));
            Particles.cloud(sprites, effect, 5, size * 0.5 * burst, 0, size * 0.4 * heat + 0.1);
            sprites.style(Sprite.GLOW, effect.colour, heat);
            Particles.cloud(sprites, effect, 1, 0.4, 0, size * 1.5);
            sprites.style(Sprite.RING, Colours.AMBER, 0.6 * heat * heat)
                    .facing(at.x, at.y, at.z, size * (0.4 + 1.3 * burst), 0);
        }
        Particles.streaks(sprites.style(Sprite.STREAK, Colours.AMBER, left), effect, 12, 3 * size, life, 0.07);
    }
}
