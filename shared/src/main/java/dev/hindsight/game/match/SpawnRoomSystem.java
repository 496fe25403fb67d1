package dev.hindsight.game.match;

import static dev.hindsight.engine.ecs.Systems.each;

import dev.hindsight.engine.ecs.GameSystem;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.game.body.Stages;
import dev.hindsight.game.body.Status;
import dev.hindsight.game.combat.Health;
import dev.hindsight.game.combat.HealthChanges;
import dev.hindsight.game.movement.Gait;
import dev.hindsight.game.movement.Motion;
import dev.hindsight.game.movement.Sweeps;
import dev.hindsight.level.Side;
import dev.hindsight.level.Zone;
import java.util.List;

/** Heals a hero in their own spawn room, and says who may change hero on the spot. */
public final class SpawnRoomSystem {
    public static final GameSystem SYSTEM = each(Player.TYPE, Motion.TYPE, Status.TYPE, SpawnRoomSystem::update);

    private static final int HEAL_EVERY_TICKS = 16;
    private static final int HEAL_POINTS = 40;

    private SpawnRoomSystem() {}

    private static void update(World world, int hero, Player player, Motion motion, Status status) {
        boolean inRoom = !status.dead && isInOwnRoom(world, hero, motion);
        boolean fresh = world.tick() < player.graceEndTick && world.get(hero, Health.TYPE).lastHurtTick == 0;
        boolean beforePlay = world.single(Match.TYPE).phase.isBeforePlay();
        player.canChangeHero = !status.dead && (inRoom || fresh || beforePlay);
        if (inRoom && world.tick() % HEAL_EVERY_TICKS == 0) {
            HealthChanges.heal(world, hero, HEAL_POINTS);
        }
    }

    private static boolean isInOwnRoom(World world, int hero, Motion motion) {
        Side side = SpawnPoints.sideOf(world, hero);
        List<Zone> zones = Stages.level(world).zones();
        for (int index = 0; index < zones.size(); index++) {
            Zone zone = zones.get(index);
            if (zone.kind() == Zone.Kind.SPAWN_ROOM
                    && zone.side() == side
                    && Sweeps.touches(world, zone, motion, Gait.HEIGHT)
                    && zone.stage() == SpawnPoints.stageInUse(world, side)) {
                return true;
            }
        }
        return false;
    }
}
