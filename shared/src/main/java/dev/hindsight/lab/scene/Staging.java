package dev.hindsight.lab.scene;

import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.engine.pose.Poses;
import dev.hindsight.game.body.Solid;
import dev.hindsight.game.body.Status;
import dev.hindsight.game.combat.HealthChanges;
import dev.hindsight.game.kit.Hero;
import dev.hindsight.game.kit.Kit;
import dev.hindsight.game.kit.Kits;
import dev.hindsight.game.match.Matches;
import dev.hindsight.game.match.ModeHud;
import dev.hindsight.game.movement.Motion;
import dev.hindsight.game.movement.Motions;
import dev.hindsight.level.geometry.Geometry;
import java.util.Arrays;

/** Sets the stage between two repeats of a scene, on the server. */
final class Staging {
    private Staging() {}

    static void reset(World world, int hero, Scene.Role role) {
        if (!world.has(hero, Kit.TYPE)) {
            return;
        }
        Kit kit = world.get(hero, Kit.TYPE);
        Hero declared = Kits.hero(world, kit);
        kit.ammo = declared.magazine;
        kit.reloadEndTick = 0;
        Arrays.fill(kit.readyTicks, 0);
        HealthChanges.attach(world, hero, declared.health);
        Poses.attach(world, hero, role.x(), 0, role.z()).yaw = role.yaw();
        Motions.place(world.add(hero, Motion.TYPE), role.x(), Geometry.SKIN, role.z());
        Status status = world.add(hero, Status.TYPE);
        status.dead = false;
        status.spawnTick = world.tick() + 1;
    }

    static void returnCart(World world) {
        ModeHud.Objective cart = Matches.objective(world);
        if (cart != null) {
            Solid solid = world.get(cart.entity(), Solid.TYPE);
            solid.start = 0;
            solid.startTick = world.tick();
            world.get(cart.entity(), Pose.TYPE).epochTick = world.tick() + 1;
        }
    }
}
