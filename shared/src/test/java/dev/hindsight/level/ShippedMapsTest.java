package dev.hindsight.level;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hindsight.level.geometry.Bounds;
import dev.hindsight.level.geometry.Trace;
import java.util.List;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ShippedMapsTest {
    private final Trace trace = new Trace();

    @ParameterizedTest
    @ValueSource(strings = {"arena", "foundry"})
    void aShippedMapHasNoFaultsAndRoomForTwelve(String map) {
        Level level = MapText.shipped(map);

        assertThat(level.warnings()).isEmpty();
        assertThat(level.spawns())
                .filteredOn(spawn -> spawn.side() == Side.NONE)
                .hasSizeGreaterThan(12);
        assertThat(level.movers()).hasSizeGreaterThanOrEqualTo(4);
    }

    @ParameterizedTest
    @ValueSource(strings = {"arena", "foundry"})
    void noPlatformRunsThroughAWallOrOverASpawn(String map) {
        Level level = MapText.shipped(map);
        for (Mover mover : level.movers()) {
            Bounds box = mover.geometry().bounds();
            for (int tick = 0; tick < mover.periodTicks(); tick += 5) {
                Vector3d at = mover.positionAt(tick, new Vector3d());
                for (int corner = 0; corner < 4; corner++) {
                    double x = at.x + (corner < 2 ? box.minX() : box.maxX());
                    double z = at.z + (corner % 2 == 0 ? box.minZ() : box.maxZ());
                    assertThat(level.geometry().overlaps(x, at.y + 0.2, z, 0.01, 0.01, trace))
                            .as("at %s", at)
                            .isFalse();
                }
                assertThat(level.spawns())
                        .noneMatch(spawn -> box.meets(spawn.x() - at.x, spawn.y() + 1 - at.y, spawn.z() - at.z, 1, 1));
            }
        }
    }

    @Test
    void theCartAndItsRidersClearEveryWall() {
        Level level = MapText.shipped("foundry");
        CartPath path = level.cartPath();

        assertThat(path.checkpoints()).hasSize(2);
        for (double metres = 0; metres < path.length(); metres += 0.25) {
            Vector3d at = path.positionAt(metres, new Vector3d());
            assertThat(level.geometry().overlaps(at.x, at.y + 1.5, at.z, 1.2, 1.5, trace))
                    .as("at %s", at)
                    .isFalse();
        }
    }

    @Test
    void eachSideHasSixSpawnsInItsOwnRoomAtEachStage() {
        Level level = MapText.shipped("foundry");
        List<Zone> rooms = level.zones().stream()
                .filter(zone -> zone.kind() == Zone.Kind.SPAWN_ROOM)
                .toList();

        assertThat(rooms)
                .hasSize(6)
                .allSatisfy(room -> assertThat(level.spawns())
                        .filteredOn(spawn -> spawn.side() == room.side() && spawn.stage() == room.stage())
                        .hasSize(6)
                        .allMatch(spawn -> room.touches(spawn.x(), spawn.y() + 1, spawn.z(), 0.1, 0.1, trace)));
    }
}
