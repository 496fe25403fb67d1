package dev.hindsight.room;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hindsight.engine.ecs.Frame;
import dev.hindsight.engine.ecs.Frames;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.Ticks;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.math.Angles;
import dev.hindsight.engine.net.link.Conditions;
import dev.hindsight.engine.picture.Picture;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.game.body.Team;
import dev.hindsight.game.combat.HealthChanges;
import dev.hindsight.game.event.Shot;
import dev.hindsight.game.input.Buttons;
import dev.hindsight.game.match.Match;
import dev.hindsight.game.match.Player;
import dev.hindsight.game.mode.deathmatch.Deathmatch;
import dev.hindsight.game.movement.Motion;
import dev.hindsight.game.movement.Motions;
import dev.hindsight.game.rewind.ShotRay;
import dev.hindsight.game.rewind.Traces;
import dev.hindsight.replay.KillCam;
import dev.hindsight.room.protocol.Hello;
import dev.hindsight.room.protocol.RoomSettings;
import dev.hindsight.story.Actor;
import dev.hindsight.story.Story;
import dev.hindsight.story.Yards;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class KillCamTest {
    private final Story story = Story.on(Yards.FLAT);

    /** Draws the actor's kill cam on each of its frames. */
    private void watch(Actor actor, Consumer<Picture> each) {
        actor.participant.onDraw = actor.participant.onDraw.andThen(live -> {
            if (actor.client.killCam() != null) {
                each.accept(actor.client.killCam().draw(story.stepper.nowMs()));
            }
        });
    }

    /** Whether the ray through the middle of the screen meets this hero. */
    private static boolean isUnderCrosshair(Picture picture, int hero) {
        ShotRay ray = new ShotRay();
        ray.start(picture.seat, Team.NONE, ShotRay.Seeks.ENEMIES, 100, 0);
        ray.origin.set(picture.eye);
        Angles.direction(picture.yaw, picture.pitch, ray.direction);
        Traces.againstPresent(picture.world, ray, hero, hero + 1);
        return ray.entity == hero;
    }

    @ParameterizedTest
    @ValueSource(ints = {30, 144})
    void theCrosshairIsOnTheVictimAtTheFatalShot(int killersHz) {
        Actor killer = story.enter("flint", 150, 0, 0);
        Actor victim = story.enter("flint", 150, 0, -10);
        killer.participant.displayHz = killersHz;
        killer.track(victim);
        killer.controls.move(0, -1);
        victim.controls.move(0, 1);
        killer.hold(Buttons.PRIMARY);
        story.until(() -> victim.client.killCam() != null);

        KillCam cam = victim.client.killCam();
        story.until(() -> cam.playback.recording.lastTick() > cam.kill.tick());
        cam.playback.seek(cam.kill.tick());
        Picture picture = cam.draw(0);
        assertThat(picture.world).isNotSameAs(victim.picture().world);
        assertThat(picture.seat).isEqualTo(killer.seat());
        assertThat(isUnderCrosshair(picture, victim.hero())).isTrue();
        double seenX = picture.world.get(victim.hero(), Pose.TYPE).x;
        assertThat(victim.onServer(Pose.TYPE).x - seenX)
                .as("the server had the victim further on")
                .isGreaterThan(1);
    }

    @Test
    void itShowsEightSecondsWithEachEventOnceAndLeavesTheLiveWorldAlone() {
        List<Integer> liveHashes = new ArrayList<>();
        for (boolean watching : List.of(true, false)) {
            Story story = Story.on(Yards.FLAT);
            Actor killer = story.enter("flint", 100, 0, 0);
            Actor victim = story.enter("flint", 100, 0, -10);
            story.run(8000);
            killer.track(victim);
            killer.hold(Buttons.PRIMARY);
            story.until(() -> victim.health() == 0);
            killer.controls.releaseAll();
            int[] counts = new int[3];
            victim.participant.driver = (live, client) -> {
                Frame frame = new Frame(live.world.schema);
                Frames.pack(client.net().predictedWorld(), frame);
                counts[0] = frame.hash(counts[0]);
                if (watching && client.killCam() != null) {
                    World second = client.killCam().draw(story.stepper.nowMs()).world;
                    counts[1]++;
                    for (int id = second.first(Shot.TYPE); id != Ids.NONE; id = second.next(Shot.TYPE, id)) {
                        counts[2]++;
                    }
                }
            };
            story.run(9900);
            liveHashes.add(counts[0]);
            if (watching) {
                assertThat(counts[1] / 60.0).isCloseTo(8, within(0.05));
                assertThat(counts[2]).isEqualTo(story.happened(Shot.class).size());
            }
        }
        assertThat(liveHashes.get(0)).isEqualTo(liveHashes.get(1));
    }

    @Test
    void aHundredKillCamsLeaveNothingBehind() {
        Actor victim = story.enter("flint", 20, 0, 0);
        List<WeakReference<World>> worlds = new ArrayList<>();
        for (int death = 0; death < 100; death++) {
            story.kill(victim, null);
            story.until(() -> victim.client.killCam() != null);
            worlds.add(new WeakReference<>(victim.client.killCam().draw(0).world));
            victim.client.skip();
            story.until(() -> victim.health() > 0);
            story.run(100);
        }
        System.gc();
        assertThat(worlds).allMatch(world -> world.get() == null);
    }

    @Test
    void afterASkipTheCountdownOnScreenEndsAtTheRespawn() {
        Actor victim = story.enter("flint", 100, 0, 0);
        story.kill(victim, null);
        story.run(500);
        victim.client.skip();
        story.run(500);
        int shownTick = victim.picture().world.get(victim.hero(), Player.TYPE).respawnTick;
        story.until(() -> victim.health() > 0);
        assertThat(story.world().tick()).isEqualTo(shownTick);
    }

    @Test
    void aReelHasSevenSecondsBeforeTheDeathAndOneAfterAndPlaysWhileItArrives() {
        Actor victim = story.enter("flint", 100, 0, 0);
        story.run(8000);

        story.kill(victim, null);
        story.until(() -> victim.client.killCam() != null);

        KillCam cam = victim.client.killCam();
        assertThat((cam.kill.tick() - cam.startTick) * Ticks.MS).isCloseTo(7000, within(Ticks.MS));
        assertThat((cam.endTick - cam.kill.tick()) * Ticks.MS).isCloseTo(1000, within(Ticks.MS));
        assertThat(cam.playback.recording.lastTick()).isLessThan(cam.endTick);
    }

    @Test
    void aYoungRoomGivesAShorterReel() {
        Actor victim = story.enter("flint", 100, 0, 0);
        story.kill(victim, null);
        story.until(() -> victim.client.killCam() != null);
        assertThat(victim.client.killCam().startTick).isOne();
    }

    @ParameterizedTest
    @ValueSource(strings = {"turret", "robot", "fall", "killer has left"})
    void withoutAKillersEyesTheCameraStillHasTheVictimInView(String cause) {
        Actor killer = story.enter(cause.equals("turret") ? "solder" : "flint", 100, 0, 0);
        Actor victim = story.enter("flint", 100, 3, -12);
        if (cause.equals("fall")) {
            Motions.place(victim.onServer(Motion.TYPE), 102, 0, 0);
        } else if (cause.equals("killer has left")) {
            story.kill(victim, killer);
            killer.client.leave();
        } else {
            HealthChanges.damage(story.world(), victim.hero(), 180);
            killer.tap(Buttons.E);
        }
        story.until(() -> victim.client.killCam() != null);
        KillCam cam = victim.client.killCam();
        watch(victim, picture -> {});
        story.until(() -> cam.playback.playhead() >= cam.kill.tick() + 20);

        Picture picture = cam.draw(story.stepper.nowMs());
        Pose body = picture.world.get(victim.hero(), Pose.TYPE);
        Vector3d toBody = new Vector3d(body.x, body.y + 1, body.z).sub(picture.eye);
        assertThat(picture.firstPerson).isFalse();
        assertThat(toBody.length()).isBetween(2.0, 20.0);
        assertThat(Math.toDegrees(toBody.angle(Angles.direction(picture.yaw, picture.pitch, new Vector3d()))))
                .isLessThan(10);
        assertThat(cam.kill.bySummon()).isEqualTo(cause.equals("turret") || cause.equals("robot"));
    }

    @ParameterizedTest
    @CsvSource({"0, false", "5, false", "5, true"})
    void itStartsWithinASecondAndAHalfAndNeverRunsDry(int loss, boolean tcp) {
        Story crowd = Story.of(List.of(Yards.ARENA), RoomSettings.of("test", Deathmatch.MODE), setup -> {});
        crowd.control().endless = true;
        Conditions link = Story.link(100);
        link.lossPercent = loss;
        link.tcp = tcp;
        Actor victim = crowd.join(Hello.player("", "flint"), link);
        for (int death = 0; death < 5; death++) {
            crowd.until(() -> victim.health() > 0);
            crowd.run(200);
            crowd.kill(victim, null);
            assertThat(crowd.until(() -> victim.client.killCam() != null)).isLessThan(1500);
            KillCam cam = victim.client.killCam();
            while (victim.client.killCam() != null) {
                crowd.run(16);
                cam.draw(crowd.stepper.nowMs());
                assertThat(cam.isOver() || !cam.playback.isAtEnd()).isTrue();
            }
        }
    }

    @Test
    void atOneMegabitItDelaysNoSnapshotByMoreThanTwoTicks() {
        Story crowd = Story.of(List.of(Yards.ARENA), RoomSettings.of("test", Deathmatch.MODE), setup -> {});
        Conditions link = Story.link(100);
        link.tcp = true;
        link.kilobitsPerSecond = 1000;
        Actor victim = crowd.join(Hello.player("", "flint"), link);
        List<Double> delays = new ArrayList<>();
        victim.participant.link.down.watch((bytes, sentMs, arrivesMs, lost) -> delays.add(arrivesMs - sentMs - 50));
        crowd.run(8000);
        crowd.kill(victim, null);
        crowd.run(9000);
        assertThat(victim.client.reelBytes()).isGreaterThan(15_000);
        assertThat(Collections.max(delays)).isLessThanOrEqualTo(2 * Ticks.MS);
    }

    @ParameterizedTest
    @ValueSource(strings = {"skip", "respawn", "result"})
    void aKeyARespawnOrTheEndOfTheMatchEndsIt(String ending) {
        Actor victim = story.enter("flint", 100, 0, 0);
        story.run(8000);
        story.kill(victim, null);
        story.until(() -> victim.client.killCam() != null);
        switch (ending) {
            case "skip" -> victim.client.skip();
            case "respawn" -> victim.onServer(Player.TYPE).respawnTick = 0;
            default -> story.match().phase = Match.Phase.RESULT;
        }
        story.run(150);
        assertThat(victim.client.killCam()).isNull();
        story.run(1000);
        assertThat(victim.client.killCam())
                .as("later pieces do not bring it back")
                .isNull();
    }

    @Test
    void theMatchEndsOnItsBestPlayForEveryone() {
        story.control().endless = false;
        Actor star = story.enter("flint", 100, 0, 0);
        Actor second = story.enter("flint", 100, 5, 0);
        Actor third = story.enter("flint", 100, 10, 0);
        Actor spectator = story.join(new Hello("", "", true, ""), Story.link(100));
        story.kill(second, star);
        story.kill(third, star);
        story.run(20_000);
        story.kill(star, second);
        story.match().phaseEndTick = story.world().tick() + 1;
        story.run(3000);
        for (Actor viewer : List.of(star, second, spectator)) {
            if (viewer == spectator) {
                assertThat(viewer.client.killCam())
                        .as("a spectator is ten seconds behind")
                        .isNull();
                story.run(10_000);
            }
            KillCam cam = viewer.client.killCam();
            assertThat(cam.playOfTheMatch).isTrue();
            assertThat(List.of(cam.kill.killer(), cam.kill.victim())).containsExactly(star.seat(), third.seat());
        }
    }
}
