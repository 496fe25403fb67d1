package dev.hindsight.browser;

import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.math.Angles;
import dev.hindsight.engine.net.Probe;
import dev.hindsight.engine.net.link.Conditions;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.engine.replay.MemorySink;
import dev.hindsight.engine.replay.Recording;
import dev.hindsight.game.input.Buttons;
import dev.hindsight.game.kit.Hero;
import dev.hindsight.game.kit.Ultimates;
import dev.hindsight.game.movement.Motion;
import dev.hindsight.game.movement.Motions;
import dev.hindsight.lab.Hands;
import dev.hindsight.lab.Participant;
import dev.hindsight.lab.RoomStepper;
import dev.hindsight.range.PracticeRange;
import dev.hindsight.room.LoadedMap;
import dev.hindsight.room.RoomSetup;
import dev.hindsight.room.protocol.Hello;
import dev.hindsight.server.maps.MapFiles;
import java.util.List;

/** A replay in which two players face each other on the range, and the first shows a hero's gear and then their ultimate. */
record UltimateReel(MemorySink file, int gearTick, int ultimateTick) {
    static UltimateReel of(Hero hero) {
        RoomSetup setup = new RoomSetup(List.of(LoadedMap.of(MapFiles.shipped("range"))), PracticeRange.SETTINGS);
        MemorySink file = new MemorySink();
        setup.replays = file;
        RoomStepper stepper = new RoomStepper(setup);
        Participant user = stepper.join(Hello.player("User", hero.name), new Conditions(), Probe.NONE);
        Participant witness = stepper.join(Hello.player("Witness", "vault"), new Conditions(), Probe.NONE);
        stepper.runMs(4000);
        World world = stepper.world();
        stand(world, user, -8, 0);
        stand(world, witness, -12, Angles.HALF);
        stepper.runMs(500);

        user.client.controls.setButton(Buttons.SECONDARY, true);
        int gearTick = world.tick();
        stepper.runMs(1500);
        user.client.controls.releaseAll();

        stand(world, witness, -25, Angles.HALF);
        user.client.controls.aim(0, -Angles.fromDegrees(8));
        Ultimates.charge(world, user.hero(), 10_000);
        stepper.runMs(1500);
        Hands.tap(user.client.controls, Buttons.ULTIMATE);
        int ultimateTick = world.tick();
        stepper.runMs(3000);
        stepper.room.close("");
        int firstTick = Recording.ofFile(file.finished()).firstTick();
        return new UltimateReel(file, gearTick - firstTick, ultimateTick - firstTick);
    }

    private static void stand(World world, Participant player, double z, int yaw) {
        Motions.teleport(world, world.get(player.hero(), Motion.TYPE), world.get(player.hero(), Pose.TYPE), 0, 0.01, z);
        player.client.controls.aim(yaw, 0);
    }
}
