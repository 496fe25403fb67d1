package dev.hindsight.client.present.figure;

import dev.hindsight.client.model.Stance;
import dev.hindsight.client.present.frame.DrawnSystems;
import dev.hindsight.client.present.frame.Effects;
import dev.hindsight.client.present.frame.Figure;
import dev.hindsight.client.present.frame.FrameContext;
import dev.hindsight.client.sound.Sound;
import dev.hindsight.engine.ecs.GameSystem;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.math.Numbers;
import dev.hindsight.game.kit.Hero;
import dev.hindsight.game.kit.Kit;
import dev.hindsight.game.kit.Kits;

/** The sounds of running, jumping and landing. A crouching hero walks in silence. */
public final class FootstepSystem {
    public static final GameSystem SYSTEM = DrawnSystems.eachFigure(Kit.TYPE, FootstepSystem::update);

    private static final double HEAVY_HEALTH = 300;

    private FootstepSystem() {}

    private static void update(World show, FrameContext context, int entity, Kit kit, Figure figure) {
        Stance stance = figure.stance;
        Hero hero = Kits.hero(context.seen, kit);
        int step = Numbers.floor(stance.stridePhase / Math.PI / 1.5);
        boolean inAir = stance.airborne > 0.5;
        if (inAir != figure.wasInAir && !figure.revealed) {
            Effects.sound(show, inAir ? Sound.JUMP : Sound.LAND, figure.feet);
        } else if (step != figure.lastStep && !inAir && stance.crouch < 0.2) {
            Effects.sound(show, hero.health > HEAVY_HEALTH ? Sound.HEAVY_STEP : Sound.STEP, figure.feet);
        }
        figure.lastStep = step;
        figure.wasInAir = inAir;
    }
}
