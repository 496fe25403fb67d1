package dev.hindsight.lab.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.engine.pose.Poses;
import dev.hindsight.game.mode.payload.Cart;
import dev.hindsight.lab.Participant;
import dev.hindsight.level.MapText;
import dev.hindsight.replay.KillCam;
import dev.hindsight.room.LoadedMap;
import dev.hindsight.story.Runs;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** In each scene, the thing that it teaches happens, and changes with its switch or its slider. */
class ScenesTest {
    private static final LoadedMap YARD = LoadedMap.of(MapText.shipped("yard"));

    private static Experiment open(String id, String... attributes) {
        Map<String, String> values = new HashMap<>();
        for (int index = 0; index < attributes.length; index += 2) {
            values.put(attributes[index], attributes[index + 1]);
        }
        Scene scene = Scenes.named(id);
        return new Experiment(YARD, scene, new Setting(scene, values::get));
    }

    private static Runs.Report after30Seconds(Experiment experiment) {
        experiment.advance(30_000);
        return new Runs.Report(experiment.measured.report());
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
    void prediction() {
        Experiment on = open("prediction");
        assertThat(greatestLead(on, on.shooter, 700)).isGreaterThan(0.8);
        assertThat(after30Seconds(on).of("mispredictions")).isZero();
        Experiment off = open("prediction", "off", "prediction");
        assertThat(greatestLead(off, off.shooter, 700)).isLessThanOrEqualTo(0);
    }

    @Test
    void rollback() {
        Experiment far = open("rollback");
        assertThat(greatestLead(far, far.target, 3000)).as("the leap is shown").isGreaterThan(1.5);
        assertThat(far.targetTrail.rollbacks).anyMatch(rollback -> rollback.toTick() - rollback.fromTick() > 14);
        assertThat(far.target.picture().eye.x).as("and taken back").isCloseTo(-2, within(0.01));
        Experiment near = open("rollback", "target-lag", "0");
        assertThat(greatestLead(near, near.target, 3000)).isLessThan(0.3);
    }

    @Test
    void loss() {
        Runs.Report on = after30Seconds(open("loss"));
        assertThat(on.of("pressesLost")).isZero();
        assertThat(on.of("minTickMs")).isEqualTo(15.2);
        Runs.Report once = after30Seconds(open("loss", "off", "redundancy"));
        assertThat(once.of("pressesLost")).isPositive();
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
        Experiment usual = open("cover");
        usual.advance(30_000);
        assertThat(usual.hitsBehindCover()).isGreaterThan(5);
        Experiment capped = open("cover", "max-rewind", "0");
        capped.advance(30_000);
        assertThat(capped.hitsBehindCover()).isLessThan(usual.hitsBehindCover() / 3);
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

    @Test
    void killCam() {
        assertThat(gapInTheKillCam("150")).isGreaterThan(gapInTheKillCam("0") + 0.4);
    }

    /** How far the kill cam's victim is, at the fatal shot, from where the server had it. */
    private static double gapInTheKillCam(String lag) {
        Experiment experiment = open("killcam", "lag", lag);
        for (int ms = 0; ms < 8000 && experiment.target.client.killCam() == null; ms++) {
            experiment.advance(1);
        }
        KillCam cam = experiment.target.client.killCam();
        cam.playback.seek(cam.kill.tick());
        World second = cam.draw(0).world;
        assertThat(second).isNotSameAs(experiment.target.picture().world);
        return Poses.distance(
                second.get(experiment.target.hero(), Pose.TYPE),
                experiment.world().get(experiment.target.hero(), Pose.TYPE));
    }

    @Test
    void aBadAttributeIsNamed() {
        assertThatThrownBy(() -> open("rewind", "target-lag", "soon"))
                .hasMessageStartingWith("target-lag must be a number from 0 to 1000");
    }
}
