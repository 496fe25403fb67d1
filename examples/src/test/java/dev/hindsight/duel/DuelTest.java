package dev.hindsight.duel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hindsight.engine.ecs.Difference;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.event.Cue;
import dev.hindsight.engine.event.Event;
import dev.hindsight.engine.harness.SimulatedClient;
import dev.hindsight.engine.harness.Stepper;
import dev.hindsight.engine.math.Angles;
import dev.hindsight.engine.math.Dice;
import dev.hindsight.engine.net.Mechanism;
import dev.hindsight.engine.net.Probe;
import dev.hindsight.engine.net.Switches;
import dev.hindsight.engine.net.client.InputSampler;
import dev.hindsight.engine.net.link.Conditions;
import dev.hindsight.engine.picture.Picture;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.engine.session.SimpleClient;
import dev.hindsight.engine.session.SimpleServer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Two players at 150 ms run, dash and fire at the very edge of each other. */
class DuelTest {
    private record Outcome(int seat, int inputTick, int target) {}

    private final Switches switches = new Switches();
    private final SimpleServer server = new SimpleServer(new Duel(), Duel::spawn, switches);
    private final Stepper stepper = new Stepper(server, 1);
    private final Set<Outcome> onScreens = new HashSet<>();
    private final Set<Outcome> onServer = new HashSet<>();
    private final List<Difference> faults = new ArrayList<>();
    private final List<SimulatedClient<SimpleClient>> players = List.of(join(), join());

    @Test
    void predictionIsExactAndEveryHitAgrees() {
        switches.syncTest = true;
        play();

        assertThat(faults).isEmpty();
        assertThat(onServer).isEqualTo(onScreens).hasSizeGreaterThan(100);
        long hits = onServer.stream().filter(shot -> shot.target() != Ids.NONE).count();
        assertThat(hits).isBetween(30L, onServer.size() - 10L);
        assertThat(score(0) + score(1)).isEqualTo(hits);
    }

    @Test
    void withoutLagCompensationManyHitsDisagree() {
        switches.set(Mechanism.REWIND, false);
        play();

        assertThat(onScreens.stream().filter(shot -> !onServer.contains(shot))).hasSizeGreaterThan(20);
    }

    @Test
    void aPlayerWhoLeavesIsGoneFromTheOthersScreen() {
        stepper.runMs(1000);
        assertThat(players.get(0).picture().world.has(Ids.avatar(1), Duellist.TYPE))
                .isTrue();
        players.get(1).link.clientEnd.close("");
        stepper.runMs(500);

        assertThat(players.get(0).picture().world.has(Ids.avatar(1), Duellist.TYPE))
                .isFalse();
    }

    private SimulatedClient<SimpleClient> join() {
        Conditions conditions = new Conditions();
        conditions.roundTripMs = 150;
        conditions.tcp = true;
        Probe probe = new Probe() {
            @Override
            public void desynced(Difference difference) {
                faults.add(difference);
            }

            @Override
            public void rolledBack(int fromTick, int toTick, Difference cause) {
                if (cause != null) {
                    faults.add(cause);
                }
            }
        };
        return stepper.join(conditions, link -> new SimpleClient(new Duel(), link, switches, probe));
    }

    private void play() {
        stepper.onTick = frame -> collect(server.world, onServer);
        stepper.runMs(1000);
        Dice dice = new Dice(1);
        for (SimulatedClient<SimpleClient> player : players) {
            DuelInput input = new DuelInput();
            player.onDraw = picture -> {
                collect(picture.world, onScreens);
                drive(picture, player.client.controls, input, dice);
            };
        }
        stepper.runMs(40_000);
        players.forEach(player -> player.onDraw = picture -> collect(picture.world, onScreens));
        stepper.runMs(1000);
    }

    private static void drive(Picture picture, InputSampler controls, DuelInput input, Dice dice) {
        Pose other = picture.world.get(Ids.avatar(1 - picture.seat), Pose.TYPE);
        input.aim = Angles.yawOf(other.x - picture.eye.x, other.z + dice.between(-0.9, 0.9) - picture.eye.z);
        input.down = dice.chance(0.04) ? dice.below(2) * 2 - 1 : input.down;
        controls.setMovement(input);
        controls.setButton(DuelInput.DASH, dice.chance(0.01));
        controls.setButton(DuelInput.FIRE, dice.chance(0.2));
    }

    /** From a picture, only the shots that its own player predicted. */
    private static void collect(World world, Set<Outcome> into) {
        for (int id = world.first(Beam.TYPE); id != Ids.NONE; id = world.next(Beam.TYPE, id)) {
            Cue cue = world.find(id, Cue.TYPE);
            if (cue == null || cue.predicted) {
                into.add(new Outcome(
                        cue == null ? Ids.seatOf(id) : cue.seat,
                        world.get(id, Event.TYPE).inputTick,
                        world.get(id, Beam.TYPE).target));
            }
        }
    }

    private int score(int seat) {
        return server.world.get(Ids.avatar(seat), Duellist.TYPE).score;
    }
}
