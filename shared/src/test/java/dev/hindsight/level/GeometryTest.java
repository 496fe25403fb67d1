package dev.hindsight.level;

import static dev.hindsight.level.MapText.SPAWN;
import static dev.hindsight.level.MapText.box;
import static dev.hindsight.level.MapText.brush;
import static dev.hindsight.level.MapText.entity;
import static dev.hindsight.level.MapText.face;
import static dev.hindsight.level.MapText.load;
import static dev.hindsight.level.MapText.ramp;
import static dev.hindsight.level.MapText.room;
import static dev.hindsight.level.MapText.shipped;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hindsight.engine.math.Angles;
import dev.hindsight.engine.math.Dice;
import dev.hindsight.level.geometry.Face;
import dev.hindsight.level.geometry.Geometry;
import dev.hindsight.level.geometry.Trace;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GeometryTest {
    private static final double HALF_WIDTH = Walker.HALF_WIDTH;
    private static final double HALF_HEIGHT = Walker.HALF_HEIGHT;
    private final Trace trace = new Trace();

    @Test
    void aBoxPassesCloseByTheSharpEdgeOfAWedge() {
        Geometry world = load(room(ramp(0, 0, 64, 256, 64, 80))).geometry();

        world.sweep(-HALF_WIDTH - 0.02, 5, -1, 0, -4, 0, HALF_WIDTH, HALF_HEIGHT, trace);

        assertThat(trace.fraction).isEqualTo(1);
    }

    @Test
    void aBoxThatPressesOnTheFloorIsNeverStoppedByASeam() {
        Geometry world = load(
                        entity("worldspawn", box(-512, -64, -32, 0, 64, 0, "a"), box(0, -64, -32, 512, 64, 0, "a")),
                        SPAWN)
                .geometry();
        for (int side = -1; side <= 1; side += 2) {
            for (int i = 0; i < 100; i++) {
                trace.reset();
                world.sweep(
                        side * (HALF_WIDTH + i * 1e-4),
                        HALF_HEIGHT + 0.002,
                        0,
                        -side * 0.1,
                        -0.005,
                        0,
                        HALF_WIDTH,
                        HALF_HEIGHT,
                        trace);
                assertThat(trace.normal).isEqualTo(new Vector3d(0, 1, 0));
            }
        }
    }

    @Test
    void aBoxThatTouchesMaySlideOrLeaveButNotEnter() {
        Geometry world = load(room()).geometry();

        assertThat(world.overlaps(0, 0.5, 0, 0.5, 0.5, trace)).isFalse();
        world.sweep(0, 0.5, 0, 3, 0, 1, 0.5, 0.5, trace);
        world.sweep(0, 0.5, 0, 0, 1, 0, 0.5, 0.5, trace);
        assertThat(trace.fraction).isEqualTo(1);
        world.sweep(0, 0.5, 0, 1, -0.001, 0, 0.5, 0.5, trace);
        assertThat(trace.fraction).isZero();
        assertThat(trace.startedInside).isFalse();
    }

    @Test
    void aTurnedBoxHasItsWidthAcrossItsYaw() {
        Geometry wall = Geometry.box(2, 3, 0.5, Angles.QUARTER / 2);
        Vector3d ahead = Angles.direction(Angles.QUARTER / 2, 0, new Vector3d());

        wall.ray(ahead.x * 4, 1, ahead.z * 4, -ahead.x * 4, 0, -ahead.z * 4, trace);

        assertThat(trace.fraction).isCloseTo(3.5 / 4, within(1e-9));
    }

    @Test
    void buriedFacesAreLeftOutAndSharedPlanesAreDrawnOnce() {
        Geometry world = load(room(box(0, 0, -16, 64, 64, 0, "rug"))).geometry();

        assertThat(world.faces())
                .filteredOn(face -> face.texture().equals("rug"))
                .hasSize(1);
        double floorArea = world.faces().stream()
                .filter(face -> face.normalY() == 1)
                .mapToDouble(GeometryTest::areaSeenFromAbove)
                .sum();
        assertThat(floorArea).isCloseTo(32 * 32, within(1e-6));
    }

    @ParameterizedTest
    @ValueSource(strings = {"arena", "foundry"})
    void aSweepNeverPassesThroughOrStopsShortOfASolid(String map) {
        Level level = shipped(map);
        Geometry world = level.geometry();
        for (int seed = 0; seed < 300; seed++) {
            Dice dice = new Dice(seed);
            Spawn spawn = level.spawns().get(dice.below(level.spawns().size()));
            Vector3d at = new Vector3d(spawn.x(), spawn.y() + HALF_HEIGHT, spawn.z());
            for (int move = 0; move < 20; move++) {
                Vector3d by = new Vector3d(dice.between(-30, 30), dice.between(-12, 14), dice.between(-30, 30));
                trace.reset();
                world.sweep(at.x, at.y, at.z, by.x, by.y, by.z, HALF_WIDTH, HALF_HEIGHT, trace);
                for (int part = 0; part < 16; part++) {
                    at.fma(trace.fraction / 16, by);
                    assertThat(world.overlaps(at.x, at.y, at.z, HALF_WIDTH, HALF_HEIGHT, trace))
                            .as("seed %d", seed)
                            .isFalse();
                }
                boolean nearSolid = world.overlaps(at.x, at.y, at.z, HALF_WIDTH + 0.15, HALF_HEIGHT + 0.15, trace);
                assertThat(trace.fraction == 1 || nearSolid)
                        .as("seed %d stopped in the open", seed)
                        .isTrue();
                assertThat(level.bounds().meets(at.x, at.y, at.z, 0, 0))
                        .as("seed %d left the map", seed)
                        .isTrue();
            }
        }
    }

    /** Short moves are answered by the grid, and long ones by the tree. */
    @ParameterizedTest
    @ValueSource(doubles = {0.6, 1.2, 9})
    void theIndexFindsWhatTryingEveryBrushFinds(double reach) {
        Dice dice = new Dice(3);
        List<String> brushes = new ArrayList<>();
        for (int i = 0; i < 60; i++) {
            int x = dice.below(600) - 300;
            int y = dice.below(600) - 300;
            int z = dice.below(200);
            brushes.add(ramp(x, y, z, x + 8 + dice.below(90), y + 8 + dice.below(90), z + 8 + dice.below(90)));
        }
        Geometry all = load(room(String.join("", brushes))).geometry();
        List<Geometry> each =
                brushes.stream().map(brush -> load(room(brush)).geometry()).toList();
        for (int i = 0; i < 2000; i++) {
            Vector3d from = new Vector3d(dice.between(-9, 9), dice.between(1, 9), dice.between(-9, 9));
            Vector3d by = new Vector3d(
                    dice.between(-reach, reach),
                    i % 3 == 0 ? 0 : dice.between(-reach, reach),
                    i % 2 == 0 ? 0 : dice.between(-reach, reach));
            Trace expected = new Trace();
            each.forEach(one -> one.ray(from.x, from.y, from.z, by.x, by.y, by.z, expected));
            trace.reset();
            all.ray(from.x, from.y, from.z, by.x, by.y, by.z, trace);
            assertThat(trace.fraction).as("seed 3, ray %d", i).isEqualTo(expected.fraction);

            expected.reset();
            each.forEach(one -> one.sweep(from.x, from.y, from.z, by.x, by.y, by.z, 0.35, 0.9, expected));
            trace.reset();
            all.sweep(from.x, from.y, from.z, by.x, by.y, by.z, 0.35, 0.9, trace);
            assertThat(trace.fraction).as("seed 3, sweep %d", i).isEqualTo(expected.fraction);
        }
    }

    private static double areaSeenFromAbove(Face face) {
        double[] corners = face.vertices();
        double twice = 0;
        for (int at = 0; at < corners.length; at += 3) {
            int next = (at + 3) % corners.length;
            twice += corners[at + 2] * corners[next] - corners[at] * corners[next + 2];
        }
        return twice / 2;
    }
}
