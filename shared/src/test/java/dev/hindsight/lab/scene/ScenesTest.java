package dev.hindsight.lab.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.Ticks;
import dev.hindsight.engine.math.Angles;
import dev.hindsight.engine.picture.Picture;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.game.mode.payload.Cart;
import dev.hindsight.lab.Participant;
import dev.hindsight.level.MapText;
import dev.hindsight.replay.KillCam;
import dev.hindsight.room.LoadedMap;
import dev.hindsight.story.Runs;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each scene shows what its caption says to look for, before and after doing what it says to try. */
class ScenesTest {
    private static final LoadedMap YARD = LoadedMap.of(MapText.shipped("yard"));

    private static Experiment open(String id, String... attributes) {
        Setting setting = new Setting(Map.of("scene", id)::get);
        for (int index = 0; index < attributes.length; index += 2) {
            setting = setting.with(attributes[index], attributes[index + 1]);
        }
        assertThat(setting.ignored).isEmpty();
        return new Experiment(YARD, setting);
    }

    private static Runs.Report after30Seconds(Experiment experiment) {
        return after(30_000, experiment);
    }

    private static Runs.Report after(int ms, Experiment experiment) {
        experiment.advance(ms);
        return new Runs.Report(experiment.report());
    }

    /** The furthest to the right of the server's hero that a client draws its own, while it runs that way. */
    private static double greatestLead(Experiment experiment, Participant client, int ms) {
        double[] lead = {Double.NEGATIVE_INFINITY};
        client.onDraw = client.onDraw.andThen(picture -> {
            double ahead = picture.world.get(client.hero(), Pose.TYPE).x
                    - experiment.world().get(client.hero(), Pose.TYPE).x;
            lead[0] = Math.max(lead[0], ahead);
        });
        experiment.advance(ms);
        return lead[0];
    }

    @Test
    void authority() {
        Runs.Report trusted = after(2200, open("authority"));
        assertThat(trusted.of("leadMetres")).isGreaterThan(3);
        assertThat(trusted.of("mispredictions")).isZero();

        Experiment checked = open("authority", "trust", "off");
        assertThat(greatestLead(checked, checked.shooter, 2200))
                .as("it still cheats on its own screen")
                .isGreaterThan(0.7);
        Runs.Report report = after(0, checked);
        assertThat(report.of("leadMetres")).isZero();
        assertThat(report.of("correctionMetres")).isPositive();
        assertThat(checked.shooter.picture().eye.x)
                .isCloseTo(checked.world().get(checked.target.hero(), Pose.TYPE).x, within(0.01));
    }

    @Test
    void interpolation() {
        assertThat(after(10_000, open("interpolation")).of("stutter")).as("raw").isGreaterThan(0.95);

        Experiment smooth = open("interpolation", "off", "");
        double turn = furthestRight(smooth);
        assertThat(after(0, smooth).of("stutter"))
                .as("only where a turn is cut short")
                .isLessThan(0.1);
        assertThat(after(0, smooth).of("extrapolatedTicks")).isZero();

        Experiment guessing = open("interpolation", "off", "", "interpolation", "0");
        assertThat(furthestRight(guessing)).as("it overshoots the turn").isGreaterThan(turn + 0.4);
        assertThat(after(0, guessing).of("stutter")).isBetween(0.001, 0.2);
    }

    /** Of the target, as the shooter draws it. */
    private static double furthestRight(Experiment experiment) {
        double[] furthest = {Double.NEGATIVE_INFINITY};
        experiment.shooter.onDraw = experiment.shooter.onDraw.andThen(picture ->
                furthest[0] = Math.max(furthest[0], picture.world.get(experiment.target.hero(), Pose.TYPE).x));
        experiment.advance(10_000);
        return furthest[0];
    }

    @Test
    void transports() {
        Experiment experiment = open("transports");
        Runs.Report mixed = after(18_000, experiment);
        assertThat(mixed.of("shooterWaitMs")).isGreaterThan(200);
        assertThat(mixed.of("targetWaitMs")).isEqualTo(32);
        assertThat(experiment.measured.feelOf(experiment.shooter).stutterFrames)
                .as("three freezes of 100 ms or more")
                .isGreaterThan(3 * 12 + experiment.measured.feelOf(experiment.target).stutterFrames);

        assertThat(after(6000, open("transports", "link", "datagram")).of("shooterWaitMs"))
                .isEqualTo(32);
    }

    @Test
    void peeking() {
        Runs.Report near = after(7000, open("peeking"));
        Runs.Report farShooter = after(7000, open("peeking", "lag", "200"));
        Runs.Report farPeeker = after(7000, open("peeking", "target-lag", "200"));

        assertThat(near.of("sawFirstMs")).isBetween(60.0, 120.0);
        for (Runs.Report far : List.of(farShooter, farPeeker)) {
            assertThat(far.of("sawFirstMs") - near.of("sawFirstMs")).isCloseTo(70, within(16.0));
            assertThat(far.of("hitInCoverMs")).isGreaterThan(near.of("hitInCoverMs") + 25);
        }
        assertThat(farShooter.of("headStartMs") - near.of("headStartMs")).isCloseTo(140, within(20.0));
        assertThat(farPeeker.of("headStartMs")).isCloseTo(near.of("headStartMs"), within(16.0));
    }

    @Test
    void culling() {
        Runs.Report open = after(14_000, open("culling"));
        assertThat(open.of("withheldShare")).isZero();

        Runs.Report culled = after(14_000, open("culling", "off", ""));
        assertThat(culled.of("withheldShare")).isGreaterThan(0.5);
        assertThat(culled.of("sightings")).isGreaterThan(2);
        assertThat(culled.of("popIns")).isZero();
    }

    @Test
    void prediction() {
        Experiment on = open("prediction");
        assertThat(greatestLead(on, on.shooter, 700))
                .as("a run of half the round trip")
                .isGreaterThan(0.66);
        assertThat(after30Seconds(on).of("mispredictions")).isZero();
        assertThat(after(0, on).of("inputDelayMs")).isBetween(8.0, 25.0);
        Experiment off = open("prediction", "off", "prediction");
        assertThat(greatestLead(off, off.shooter, 700)).isLessThanOrEqualTo(0);
        assertThat(after(5000, off).of("inputDelayMs")).isBetween(240.0, 310.0);
    }

    @Test
    void rollback() {
        Experiment far = open("rollback");
        assertThat(greatestLead(far, far.target, 3000)).as("the leap is shown").isGreaterThan(1.5);
        assertThat(far.targetTrail.rollbacks).anyMatch(rollback -> rollback.toTick() - rollback.fromTick() > 14);
        assertThat(far.target.picture().eye.x).as("and taken back").isCloseTo(-2, within(0.01));
        Experiment near = open("rollback", "target-lag", "0");
        assertThat(greatestLead(near, near.target, 3000)).isLessThan(0.3);
        assertThat(after(0, far).of("correctionMetres")).isGreaterThan(2);
        assertThat(after(0, near).of("correctionMetres")).isLessThan(0.4);
    }

    @Test
    void loss() {
        Runs.Report on = after30Seconds(open("loss"));
        assertThat(on.of("pressesLost")).isZero();
        assertThat(on.of("minTickMs")).isEqualTo(15.2);
        Runs.Report once = after30Seconds(open("loss", "off", "redundancy"));
        assertThat(once.of("pressesLost")).isPositive();
        assertThat(once.share("starvedTicks", "clientTicks")).isBetween(0.17, 0.23);
        Runs.Report rigid = after30Seconds(open("loss", "off", "dilation"));
        assertThat(rigid.of("starvedTicks")).isGreaterThan(5 * on.of("starvedTicks"));
    }

    @Test
    void rewind() {
        Experiment experiment = open("rewind");
        Runs.Report on = after30Seconds(experiment);
        assertThat(on.of("disagreements")).isZero();
        assertThat(on.share("serverHits", "shots")).isGreaterThan(0.9);
        assertThat(experiment.verdict().rewound).containsOnlyKeys(experiment.target.hero());
        assertThat(after30Seconds(open("rewind", "off", "rewind")).share("serverHits", "shots"))
                .isLessThan(0.3);
        Experiment present = open("rewind", "off", "rewind");
        assertThat(after(4000, present).of("disagreements")).isPositive();
        assertThat(present.verdict().rewound).as("no ghost").isEmpty();

        Experiment everything = open("rewind", "off", "bounds");
        everything.advance(2000);
        assertThat(everything.verdict().rewound).hasSize(2);
    }

    @Test
    void movers() {
        Experiment experiment = open("movers");
        Set<Integer> struck = new HashSet<>();
        experiment.onServerTick =
                picture -> struck.add(experiment.verdict() == null ? Ids.NONE : experiment.verdict().struck);
        assertThat(after30Seconds(experiment).of("disagreements")).isZero();
        assertThat(struck).contains(1, experiment.world().first(Cart.TYPE), experiment.target.hero());
        assertThat(after30Seconds(open("movers", "off", "rewind")).of("disagreements"))
                .isGreaterThan(10);
    }

    @Test
    void cover() {
        Runs.Report usual = after30Seconds(open("cover"));
        assertThat(usual.of("hitsBehindCover")).isGreaterThan(5);

        Runs.Report capped = after30Seconds(open("cover", "max-rewind", "0"));
        assertThat(capped.of("hitsBehindCover")).isLessThan(usual.of("hitsBehindCover") / 3);
        assertThat(capped.of("disagreements")).isGreaterThan(usual.of("disagreements"));
    }

    @Test
    void highPing() {
        Runs.Report capped = after30Seconds(open("high-ping"));
        assertThat(capped.of("extrapolatedTicks"))
                .as("half of all: the shooter's")
                .isGreaterThan(0.45 * capped.of("clientTicks"));
        assertThat(capped.of("disagreements")).as("at the turns").isPositive();
        assertThat(capped.share("serverHits", "shots")).isGreaterThan(0.5);
        Runs.Report raised = after30Seconds(open("high-ping", "max-rewind", "600"));
        assertThat(raised.of("extrapolatedTicks") + raised.of("disagreements")).isZero();
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 150, 900})
    void killCam(int lag) {
        Experiment experiment = open("killcam", "lag", Integer.toString(lag));
        for (int ms = 0; ms < 8000 && experiment.target.client.killCam() == null; ms++) {
            experiment.advance(1);
        }
        KillCam cam = experiment.target.client.killCam();
        while (cam.playback.playhead() < cam.kill.tick() - 2) {
            cam.draw(experiment.nowMs());
            experiment.advance(4);
        }
        assertThat(experiment.target.client.killCam())
                .as("it plays up to the kill")
                .isSameAs(cam);
        cam.playback.seek(cam.kill.tick());
        Picture shown = cam.draw(0);
        Pose victim = shown.world.get(experiment.target.hero(), Pose.TYPE);

        assertThat(shown.world).isNotSameAs(experiment.target.picture().world);
        assertThat((cam.kill.tick() - shown.viewTick()) * Ticks.MS).isBetween((double) lag, lag + 70.0);
        Vector3d aim = new Vector3d();
        Angles.direction(shown.yaw, shown.pitch, aim);
        assertThat(new Vector3d(victim.x, victim.y + 1, victim.z)
                        .sub(shown.eye)
                        .cross(aim)
                        .length())
                .as("metres from the crosshair to the victim's chest")
                .isLessThan(0.15);
    }

    @ParameterizedTest
    @ValueSource(strings = {"0", "120"})
    void aKeyPressIsFollowedThereAndBack(String lag) {
        Experiment experiment = open("prediction", "lag", lag);
        experiment.advance(1000);
        KeyPress press = experiment.shooterTrail.presses.get(0);

        assertThat(press.key).isEqualTo("Right");
        assertThat(press.bufferedMs - press.madeMs).isEqualTo(Double.parseDouble(lag) / 2);
        assertThat(press.runMs).isEqualTo(press.tick * (double) Ticks.MS).isGreaterThan(press.bufferedMs);
        assertThat(press.acknowledgedMs - press.runMs).isEqualTo(Double.parseDouble(lag) / 2);
        assertThat(press.resimulated).isZero();
    }

    @Test
    void aFollowedPressSaysWhenItWasLostOrRolledBack() {
        Experiment lossy = open("loss", "off", "redundancy");
        lossy.advance(7000);
        assertThat(lossy.shooterTrail.presses)
                .anyMatch(press -> press.missed && press.copiesLost == 1 && Double.isInfinite(press.bufferedMs));

        Experiment frozen = open("rollback");
        frozen.advance(3500);
        assertThat(frozen.targetTrail.presses).anyMatch(press -> press.key.equals("Shift") && press.resimulated > 14);
    }
}
