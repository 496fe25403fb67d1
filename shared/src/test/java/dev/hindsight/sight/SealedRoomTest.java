package dev.hindsight.sight;

import static dev.hindsight.story.Yards.at;
import static dev.hindsight.story.Yards.block;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hindsight.engine.math.Angles;
import dev.hindsight.engine.math.Dice;
import dev.hindsight.engine.net.Mechanism;
import dev.hindsight.engine.net.link.Conditions;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.game.Game;
import dev.hindsight.game.combat.Health;
import dev.hindsight.game.movement.Motion;
import dev.hindsight.game.movement.Motions;
import dev.hindsight.room.LoadedMap;
import dev.hindsight.room.protocol.Hello;
import dev.hindsight.story.Actor;
import dev.hindsight.story.Story;
import dev.hindsight.story.Yards;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Judges the culling by the bytes alone. Whatever an enemy does in a sealed, distant room, they are the same. */
class SealedRoomTest {
    private static final LoadedMap THIN = room(0.5);

    /** A barrier or a wall of ice really does stick out of a thin wall, and can be seen. */
    private static final LoadedMap THICK = room(4);

    private static LoadedMap room(double wall) {
        return Yards.with(
                block(70 - wall, 0, -10 - wall, 70, 7, 10 + wall)
                        + block(90, 0, -10 - wall, 90 + wall, 7, 10 + wall)
                        + block(70, 0, -10 - wall, 90, 7, -10)
                        + block(70, 0, 10, 90, 7, 10 + wall)
                        + block(70 - wall, 7, -10 - wall, 90 + wall, 7 + wall, 10 + wall),
                at("item_health", 80, 0.75, 0));
    }

    @ParameterizedTest
    @CsvSource({
        "flint, true",
        "flint, false",
        "vault, true",
        "rime, false",
        "solder, true",
        "solder, false",
        "quill, true",
        "kite, false"
    })
    void theOtherClientsBytesRevealNeitherPositionNorAim(String hero, boolean tcp) {
        List<String> idle = bytesSeenWhile(hero, tcp, 0, true);
        assertThat(idle).hasSizeGreaterThan(900);
        for (int seed = 1; seed <= 3; seed++) {
            assertThat(bytesSeenWhile(hero, tcp, seed, true))
                    .as("seed %d", seed)
                    .isEqualTo(idle);
        }
    }

    @Test
    void withCullingOffTheyDo() {
        assertThat(bytesSeenWhile("flint", true, 1, false)).isNotEqualTo(bytesSeenWhile("flint", true, 0, false));
    }

    /** With seed 0 the enemy stands still. Otherwise they start somewhere else, and use every control at random. */
    private static List<String> bytesSeenWhile(String hero, boolean tcp, int seed, boolean culling) {
        Story story = Story.on(
                hero.equals("vault") || hero.equals("rime") ? THICK : THIN,
                setup -> setup.switches.set(Mechanism.CULLING, culling));
        Conditions link = Story.link(100);
        link.tcp = tcp;
        Actor viewer = story.join(Hello.player("viewer", "flint"), link);
        story.place(viewer, -20, 0, 0);
        Actor enemy = story.enter(hero, 50, 80, 5);
        story.run(1000);
        List<String> bytes = new ArrayList<>();
        viewer.participant.link.down.watch((message, sentMs, arrivesMs, lost) -> bytes.add(Arrays.toString(message)));
        Dice dice = new Dice(seed);
        story.onTick = frame -> enemy.onServer(Health.TYPE).points = 150;
        if (seed > 0) {
            Motions.teleport(story.world(), enemy.onServer(Motion.TYPE), enemy.onServer(Pose.TYPE), 80, 0.01, seed - 1);
            enemy.participant.driver = (picture, client) -> {
                if (dice.chance(0.1)) {
                    client.controls.aim(dice.next(), dice.below(Angles.HALF) - Angles.QUARTER);
                    client.controls.move(dice.between(-1, 1), dice.between(-1, 1));
                    client.controls.setButton(1 << dice.below(Game.STANDARD.input.buttons), dice.chance(0.6));
                }
            };
        }
        story.run(15_000);
        assertThat(story.events.size()).isGreaterThanOrEqualTo(seed == 0 ? 0 : 5);
        return bytes;
    }
}
