package dev.hindsight.level;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hindsight.game.mode.Modes;
import dev.hindsight.game.mode.payload.Cart;
import dev.hindsight.level.geometry.Bounds;
import dev.hindsight.level.geometry.Spot;
import dev.hindsight.level.geometry.Trace;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ShippedMapsTest {
    private final Trace trace = new Trace();

    @ParameterizedTest
    @ValueSource(strings = {"arena", "foundry", "summit", "harbour"})
    void aShippedMapHasNoFaultsAndRoomForTwelve(String map) {
        Level level = MapText.shipped(map);

        assertThat(level.warnings()).isEmpty();
        assertThat(level.spawns())
                .filteredOn(spawn -> spawn.side() == Side.NONE)
                .hasSizeGreaterThan(12);
        assertThat(Modes.STANDARD.playableOnShipped(map))
                .as("what menus offer before it is loaded")
                .isEqualTo(Modes.STANDARD.playableOn(level));
    }

    @ParameterizedTest
    @ValueSource(strings = {"arena", "foundry"})
    void noPlatformRunsThroughAWallOrOverASpawn(String map) {
        Level level = MapText.shipped(map);
        assertThat(level.movers()).hasSizeGreaterThanOrEqualTo(4);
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

    @ParameterizedTest
    @ValueSource(strings = {"foundry", "harbour"})
    void theCartAndItsRidersClearEveryWall(String map) {
        Level level = MapText.shipped(map);
        CartPath path = level.cartPath();

        assertThat(path.checkpoints()).hasSize(2);
        for (double metres = 0; metres < path.length(); metres += 0.25) {
            Vector3d at = path.positionAt(metres, new Vector3d());
            assertThat(level.geometry().overlaps(at.x, at.y + 1.5, at.z, 1.2, 1.5, trace))
                    .as("at %s", at)
                    .isFalse();
        }
    }

    @ParameterizedTest
    @CsvSource({"foundry,6", "harbour,5", "summit,2"})
    void eachSideHasSixSpawnsInEachOfItsRooms(String map, int roomCount) {
        Level level = MapText.shipped(map);
        List<Zone> rooms = level.zones().stream()
                .filter(zone -> zone.kind() == Zone.Kind.SPAWN_ROOM)
                .toList();

        assertThat(rooms)
                .hasSize(roomCount)
                .allSatisfy(room -> assertThat(level.spawns())
                        .filteredOn(spawn -> spawn.side() == room.side() && spawn.stage() == room.stage())
                        .hasSize(6)
                        .allMatch(spawn -> room.touches(spawn.x(), spawn.y() + 1, spawn.z(), 0.1, 0.1, trace)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"foundry", "harbour", "summit"})
    void noSpawnInUseCanBeSeenFromTheObjective(String map) {
        Level level = MapText.shipped(map);
        List<String> seen = new ArrayList<>();
        ControlPoint point = level.controlPoint();
        CartPath path = level.cartPath();
        if (point != null) {
            Spot centre = point.centre();
            addSpawnsInSight(level, new Vector3d(centre.x(), centre.y(), centre.z()), point.radiusMetres(), 0, seen);
        }
        for (double metres = 0; path != null && metres <= path.length(); metres += 0.5) {
            double reached = metres;
            int stage = (int)
                    path.checkpoints().stream().filter(at -> at <= reached).count();
            addSpawnsInSight(level, path.positionAt(metres, new Vector3d()), Cart.SIZE.width() / 2, stage, seen);
        }
        assertThat(seen.stream().limit(10)).isEmpty();
    }

    /** Looks from the middle and the rim, at the height of one who stands there and of one who rides or jumps. */
    private void addSpawnsInSight(Level level, Vector3d middle, double radius, int stage, List<String> seen) {
        for (Spawn spawn : level.spawns()) {
            boolean replaced = level.spawns().stream()
                    .anyMatch(later ->
                            later.side() == spawn.side() && later.stage() > spawn.stage() && later.stage() <= stage);
            if (spawn.side() == Side.NONE || spawn.stage() > stage || replaced) {
                continue;
            }
            for (int way = 0; way <= 16; way++) {
                double out = way == 16 ? 0 : radius;
                Vector3d eye = new Vector3d(out * Math.cos(way * Math.PI / 8), 0, out * Math.sin(way * Math.PI / 8))
                        .add(middle);
                if (sees(level, eye, 1.6, spawn) || sees(level, eye, 2.7, spawn)) {
                    seen.add(spawn + " from " + middle);
                    break;
                }
            }
        }
    }

    private boolean sees(Level level, Vector3d feet, double eyeHeight, Spawn spawn) {
        double eyeY = feet.y + eyeHeight;
        for (int corner = 0; corner < 8; corner++) {
            double x = spawn.x() + ((corner & 1) == 0 ? -1 : 1) * Walker.HALF_WIDTH;
            double y = spawn.y() + ((corner & 2) == 0 ? 0.2 : Walker.HEIGHT);
            double z = spawn.z() + ((corner & 4) == 0 ? -1 : 1) * Walker.HALF_WIDTH;
            trace.reset();
            level.geometry().ray(feet.x, eyeY, feet.z, x - feet.x, y - eyeY, z - feet.z, trace);
            if (trace.fraction == 1) {
                return true;
            }
        }
        return false;
    }

    @ParameterizedTest
    @ValueSource(strings = {"arena", "foundry", "summit", "harbour"})
    void aHeroWhoCanFlyCannotLeaveAndCanWalkBackFromAnywhere(String map) {
        Airspace airspace = new Airspace(MapText.shipped(map));
        assertThat(airspace.leaks()).isEmpty();
        assertThat(airspace.traps()).isEmpty();
    }

    @Test
    void theControlMapIsTheSameFromBothEnds() {
        Level level = MapText.shipped("summit");
        Airspace airspace = new Airspace(level);
        assertThat(airspace.cells())
                .allMatch(cell -> airspace.cells().contains(new Airspace.Cell(-cell.x(), cell.y(), -cell.z())));
        assertThat(level.healthPacks())
                .allSatisfy(pack -> assertThat(level.healthPacks())
                        .anyMatch(twin -> twin.distanceTo(new Spot(-pack.x(), pack.y(), -pack.z())) < 0.01));
    }
}
