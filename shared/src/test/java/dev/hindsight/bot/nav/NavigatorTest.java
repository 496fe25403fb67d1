package dev.hindsight.bot.nav;

import static dev.hindsight.level.MapText.FLOOR;
import static dev.hindsight.level.MapText.SPAWN;
import static dev.hindsight.level.MapText.box;
import static dev.hindsight.level.MapText.entity;
import static dev.hindsight.level.MapText.key;
import static dev.hindsight.level.MapText.load;
import static dev.hindsight.level.MapText.point;
import static dev.hindsight.level.MapText.room;
import static dev.hindsight.level.MapText.shipped;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hindsight.engine.math.Dice;
import dev.hindsight.level.geometry.Spot;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NavigatorTest {
    private static final int LAG_OF_100_MS = 6;
    private static final String TOWER = box(128, -512, 0, 512, 512, 160, "stone");
    private static final Spot ON_TOWER = new Spot(10, 5, 0);
    private static final Spot FAR_SIDE = new Spot(12, 0, 0);

    @ParameterizedTest
    @CsvSource({"arena,0", "arena,6", "foundry,0", "foundry,6", "summit,6", "harbour,6"})
    void reachesRandomPlacesOnAShippedMap(String map, int lagTicks) {
        Courier courier = new Courier(shipped(map), lagTicks);
        Dice dice = new Dice(1);
        for (int trip = 0; trip < 40; trip++) {
            Spot goal = courier.graph.randomSpot(dice);
            assertThat(courier.deliver(goal, 45))
                    .as("seed 1, trip %d to %s ends at %s", trip, goal, courier.position())
                    .isTrue();
        }
    }

    @Test
    void crossesOpenFloorInAStraightLine() {
        Courier courier = new Courier(load(room()), 0);
        double straight = courier.position().distance(12, 0, 9);

        assertThat(courier.deliver(new Spot(12, 0, 9), 6)).isTrue();
        assertThat(courier.metresWalked).isLessThan(straight * 1.03);
    }

    @Test
    void findsANarrowDoorThatIsOffTheGrid() {
        assertReaches(FAR_SIDE, room(box(0, -512, 0, 8, 188, 200, "wall"), box(0, 228, 0, 8, 512, 200, "wall")));
    }

    @Test
    void jumpsUpALedge() {
        assertReaches(new Spot(10, 1.25, 0), room(box(128, -512, 0, 512, 512, 40, "stone")));
    }

    @Test
    void leapsAGap() {
        assertReaches(
                FAR_SIDE,
                entity("worldspawn", box(-512, -128, -32, 0, 128, 0, "a"), box(64, -128, -32, 512, 128, 0, "a"))
                        + SPAWN);
    }

    @Test
    void ridesALift() {
        assertReaches(ON_TOWER, room(TOWER) + entity("func_plat", box(32, -48, 0, 128, 48, 160, "plat")));
    }

    @Test
    void takesATeleporter() {
        assertReaches(
                ON_TOWER,
                room(TOWER)
                        + entity("trigger_teleport", key("target", "top"), box(120, 64, 0, 128, 128, 96, "trigger"))
                        + point("info_teleport_destination", 400, 200, 160, key("targetname", "top")));
    }

    @Test
    void takesAJumpPad() {
        assertReaches(
                ON_TOWER,
                room(TOWER)
                        + entity("trigger_push", key("target", "apex"), box(-96, -32, 0, -32, 32, 8, "trigger"))
                        + point("target_position", 128, 0, 256, key("targetname", "apex")));
    }

    @Test
    void takesAWindTunnel() {
        assertReaches(
                ON_TOWER,
                room(TOWER)
                        + entity(
                                "trigger_push",
                                key("angle", -1),
                                key("speed", 40),
                                box(64, -32, 0, 128, 32, 128, "trigger")));
    }

    @Test
    void swimsOutOfADeepPool() {
        assertReaches(ON_TOWER, room(TOWER, box(-512, -512, 0, 128, 512, 144, "*water")));
    }

    @Test
    void goesRoundLava() {
        assertReaches(FAR_SIDE, room(box(-128, -512, 0, 128, 300, 8, "*lava")));
    }

    @Test
    void getsPastAnObstacleThatTheGraphDoesNotKnow() {
        assertReaches(FAR_SIDE, room() + entity("func_train", box(0, -80, 0, 32, 80, 96, "ice")));
    }

    @Test
    void neverPicksAPlaceWithNoWayBack() {
        WalkGraph graph =
                WalkGraph.of(load(entity("worldspawn", FLOOR, TOWER), point("info_player_deathmatch", 300, 0, 184)));
        Dice dice = new Dice(1);
        for (int i = 0; i < 200; i++) {
            assertThat(graph.randomSpot(dice).y()).isCloseTo(5, within(0.01));
            assertThat(graph.spotNear(6, 5, 0, 8, dice).y()).isCloseTo(5, within(0.01));
        }
    }

    private static void assertReaches(Spot goal, String map) {
        for (int lagTicks : new int[] {0, LAG_OF_100_MS}) {
            Courier courier = new Courier(load(map), lagTicks);
            assertThat(courier.deliver(goal, 20))
                    .as("%d ticks late, ends at %s", lagTicks, courier.position())
                    .isTrue();
            assertThat(courier.deaths()).isZero();
        }
    }
}
