package dev.hindsight.game.match;

import static dev.hindsight.engine.ecs.Systems.each;
import static dev.hindsight.engine.ecs.Ticks.seconds;

import dev.hindsight.engine.ecs.GameSystem;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.engine.pose.Poses;
import dev.hindsight.engine.rewind.Gaze;
import dev.hindsight.game.air.Grappling;
import dev.hindsight.game.body.Status;
import dev.hindsight.game.body.Team;
import dev.hindsight.game.combat.Health;
import dev.hindsight.game.combat.HealthChanges;
import dev.hindsight.game.combat.Spawned;
import dev.hindsight.game.hero.Leaping;
import dev.hindsight.game.hero.Shield;
import dev.hindsight.game.kit.Hero;
import dev.hindsight.game.kit.Kit;
import dev.hindsight.game.kit.Kits;
import dev.hindsight.game.kit.Ultimates;
import dev.hindsight.game.movement.Eye;
import dev.hindsight.game.movement.Motion;
import dev.hindsight.game.movement.Motions;
import dev.hindsight.game.weapon.Overdriven;
import dev.hindsight.game.weapon.Scope;
import dev.hindsight.level.Spawn;

/** Brings heroes into play: at first, after a death, and on a change of hero or side. */
public final class SpawnSystem {
    public static final GameSystem SYSTEM = each(Player.TYPE, Status.TYPE, Team.TYPE, SpawnSystem::update);

    /** Without spawn rooms, a player still has this long to change hero. A change of hero does not renew it. */
    private static final int GRACE_TICKS = seconds(3);

    /** Time to hear of the spawn over a slow link, and to look round. */
    public static final int PROTECTED_TICKS = seconds(3);

    private SpawnSystem() {}

    private static void update(World world, int hero, Player player, Status status, Team team) {
        if (player.wantedSide != Team.NONE) {
            switchSide(world, hero, player, status, team);
        }
        int dueTick = player.wantsRespawn ? player.earliestRespawnTick : player.respawnTick;
        if (status.dead && player.ready && world.tick() >= dueTick) {
            Spawn spawn = SpawnPoints.choose(world, hero);
            embody(world, hero, player, spawn.x(), spawn.y(), spawn.z(), spawn.yaw());
            Eye eye = world.get(hero, Eye.TYPE);
            eye.turnTick = world.tick();
            eye.turnYaw = spawn.yaw();
            player.graceEndTick = world.tick() + GRACE_TICKS;
        } else if (!status.dead && player.canChangeHero && player.wantedHero != world.get(hero, Kit.TYPE).hero) {
            changeHero(world, hero, player);
        } else if (status.dead && player.ready && !world.has(hero, Pose.TYPE)) {
            // Somebody who has to wait for their first spawn needs a place to look from.
            Spawn spawn = SpawnPoints.choose(world, hero);
            Poses.attach(world, hero, spawn.x(), spawn.y(), spawn.z()).tangible = false;
        }
    }

    private static void switchSide(World world, int hero, Player player, Status status, Team team) {
        if (team.side != player.wantedSide) {
            team.side = player.wantedSide;
            Players.destroySpawned(world, hero);
            if (!status.dead) {
                int tick = Math.max(
                        Players.earliestReturn(world, hero),
                        world.tick() + (player.canChangeHero ? 0 : Player.EARLY_RESPAWN_TICKS));
                Players.retire(world, hero, tick, tick);
            }
        }
        player.wantedSide = Team.NONE;
    }

    /** Health, ammunition and cooldowns belong to the player, so the new hero starts with the same shares of them. */
    private static void changeHero(World world, int entity, Player player) {
        Kit kit = world.get(entity, Kit.TYPE);
        Hero before = Kits.hero(world, kit);
        for (int slot = 0; slot < before.abilities.size(); slot++) {
            // Its health goes with it, so a damaged barrier counts as broken.
            if (before.abilities.get(slot).effect instanceof Shield shield
                    && Players.isHurt(world, entity + Spawned.BARRIER)) {
                kit.readyTicks[slot] = world.tick() + shield.brokenTicks();
            }
        }
        Players.destroySpawned(world, entity);
        kit.hero = player.wantedHero;
        kit.holding = 0;
        Hero hero = Kits.hero(world, kit);
        kit.ammo = kit.ammo * hero.magazine / before.magazine;
        kit.reloadEndTick = kit.reloadEndTick == 0 ? 0 : world.tick() + hero.reloadTicks;
        hero.size.attach(world, entity);
        HealthChanges.resize(world.get(entity, Health.TYPE), hero.health).regenerationPerSecond =
                hero.regenerationPerSecond;
        endAbilities(world, entity);
        Ultimates.empty(world, entity);
        world.get(entity, Status.TYPE).spawnTick = world.tick();
    }

    private static void embody(World world, int entity, Player player, double x, double y, double z, int yaw) {
        Kit before = world.find(entity, Kit.TYPE);
        if (before != null && before.hero != player.wantedHero) {
            Players.destroySpawned(world, entity);
            Ultimates.empty(world, entity);
        }
        endAbilities(world, entity);
        Kit kit = world.add(entity, Kit.TYPE);
        kit.hero = player.wantedHero;
        Hero hero = Kits.hero(world, kit);
        kit.ammo = hero.magazine;
        hero.size.attach(world, entity);
        HealthChanges.attach(world, entity, hero.health).regenerationPerSecond = hero.regenerationPerSecond;
        Poses.attach(world, entity, x, y, z).yaw = yaw;
        Motions.place(world.add(entity, Motion.TYPE), x, y, z);
        world.add(entity, Eye.TYPE);
        world.add(entity, Gaze.TYPE);
        world.add(entity, Wounds.TYPE);
        world.destroy(entity + Spawned.BARRIER);
        player.wantsRespawn = false;

        Status status = world.add(entity, Status.TYPE);
        status.dead = false;
        status.spawnTick = world.tick();
        status.escapeTick = world.tick();
        status.protectedUntil = world.tick() + PROTECTED_TICKS;
    }

    private static void endAbilities(World world, int hero) {
        world.remove(hero, Leaping.TYPE);
        world.remove(hero, Grappling.TYPE);
        world.remove(hero, Overdriven.TYPE);
        world.remove(hero, Scope.TYPE);
    }
}
