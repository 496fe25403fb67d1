package dev.hindsight.game.kit;

import static dev.hindsight.engine.ecs.Ticks.seconds;

import dev.hindsight.engine.ecs.World;
import dev.hindsight.game.input.Input;

/** Reads and changes an {@link Ultimate}. */
public final class Ultimates {
    /** Longer than any ultimate lasts, and than any client waits for the snapshot that shows its charge spent. */
    public static final int REST_TICKS = seconds(8);

    private Ultimates() {}

    /** From 0 to 1. It is 0 from the moment that a client predicts the use. */
    public static double share(World world, int hero) {
        Ultimate ultimate = world.find(hero, Ultimate.TYPE);
        Kit kit = world.find(hero, Kit.TYPE);
        return ultimate == null || kit == null || isResting(world, kit) ? 0 : ultimate.percent / 100.0;
    }

    /**
     * A press counts only if it was made with the full charge on screen. The client and the server both know that, so
     * they agree even on a press that races the last point.
     */
    static boolean isReady(World world, int hero, Input press) {
        Ultimate ultimate = world.find(hero, Ultimate.TYPE);
        return ultimate != null && ultimate.fullTick != 0 && press.view.fromTick >= ultimate.fullTick;
    }

    public static void charge(World world, int hero, int points) {
        Kit kit = world.find(hero, Kit.TYPE);
        Ability ability = kit == null || isResting(world, kit)
                ? null
                : Kits.hero(world, kit).ultimate();
        if (ability == null) {
            return;
        }
        Ultimate ultimate = world.getOrAdd(hero, Ultimate.TYPE);
        ultimate.points = Math.min(ultimate.points + points, ability.chargeCost);
        ultimate.percent = 100 * ultimate.points / ability.chargeCost;
        if (ultimate.percent == 100 && ultimate.fullTick == 0) {
            ultimate.fullTick = world.tick();
        }
    }

    public static void empty(World world, int hero) {
        world.add(hero, Ultimate.TYPE);
    }

    private static boolean isResting(World world, Kit kit) {
        return world.tick() < kit.readyTicks[Hero.ULTIMATE_SLOT];
    }
}
