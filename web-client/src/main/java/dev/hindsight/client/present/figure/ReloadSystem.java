package dev.hindsight.client.present.figure;

import dev.hindsight.client.present.frame.DrawnSystems;
import dev.hindsight.client.present.frame.Effects;
import dev.hindsight.client.present.frame.Figure;
import dev.hindsight.client.present.frame.FrameContext;
import dev.hindsight.client.sound.Sound;
import dev.hindsight.engine.ecs.GameSystem;
import dev.hindsight.engine.ecs.Ticks;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.game.kit.Kit;
import dev.hindsight.game.kit.Kits;

/** Sounds the start of a reload, and moves the weapon through it. */
public final class ReloadSystem {
    public static final GameSystem SYSTEM = DrawnSystems.eachFigure(Kit.TYPE, ReloadSystem::update);

    private ReloadSystem() {}

    private static void update(World show, FrameContext context, int entity, Kit kit, Figure figure) {
        if (kit.reloadEndTick != 0 && figure.reloadEndTick == 0 && !figure.revealed) {
            Effects.sound(show, Sound.RELOAD, figure.feet);
        }
        figure.reloadEndTick = kit.reloadEndTick;
        double reloadSeconds = Math.max(0.1, Kits.hero(context.seen, kit).reloadTicks * Ticks.SECONDS);
        figure.stance.reload =
                kit.reloadEndTick == 0 ? 0 : Math.min(1, figure.stance.reload + context.seconds / reloadSeconds);
    }
}
