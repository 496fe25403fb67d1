package dev.hindsight.sight;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hindsight.engine.harness.Seeds;
import dev.hindsight.engine.math.Dice;
import dev.hindsight.engine.math.Numbers;
import dev.hindsight.level.geometry.Brush;
import dev.hindsight.level.geometry.Geometry;
import dev.hindsight.level.geometry.Spot;
import dev.hindsight.level.geometry.Trace;
import dev.hindsight.room.LoadedMap;
import dev.hindsight.story.Yards;
import org.joml.Vector3d;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OcclusionTest {
    @ParameterizedTest
    @ValueSource(strings = {"arena", "foundry"})
    void boxesThatItSeparatesHaveNoClearRayBetweenThem(String name) {
        LoadedMap map = name.equals("arena") ? Yards.ARENA : Yards.FOUNDRY;
        Geometry opaque = new Geometry(map.level().geometry().brushes().stream()
                .filter(Brush::isOpaque)
                .toList());
        Occlusion occlusion = new Occlusion(map.occluders());
        Trace trace = new Trace();
        int[] separated = {0};
        Seeds.forEach(3000, dice -> {
            Box a = boxOn(map, dice);
            Box b = boxOn(map, dice);
            if (occlusion.separates(a, b, 32, new RecentBlocks())) {
                separated[0]++;
                for (int ray = 0; ray < 100; ray++) {
                    Vector3d from = pointIn(a, dice);
                    Vector3d way = pointIn(b, dice).sub(from);
                    trace.reset();
                    opaque.ray(from.x, from.y, from.z, way.x, way.y, way.z, trace);
                    // Blocks are half a millimetre larger than their brushes, to close the seams between them.
                    opaque.sweep(from.x, from.y, from.z, way.x, way.y, way.z, 0.0005, 0.0005, trace);
                    assertThat(trace.fraction).as("from %s along %s", from, way).isLessThan(1);
                }
            }
        });
        assertThat(separated[0]).isBetween(50, 2950);
    }

    private static Box boxOn(LoadedMap map, Dice dice) {
        Spot spot = map.graph().randomSpot(dice);
        return new Box()
                .around(
                        spot.x(),
                        spot.y() + 1,
                        spot.z(),
                        dice.between(0, 1.2),
                        dice.between(0, 0.9),
                        dice.between(0, 1.2));
    }

    /** Mostly on its edges, where a mistake would show. */
    private static Vector3d pointIn(Box box, Dice dice) {
        Vector3d point = new Vector3d();
        for (int axis = 0; axis < 3; axis++) {
            point.setComponent(
                    axis, Numbers.lerp(box.min[axis], box.max[axis], Numbers.clamp(dice.between(-1, 2), 0, 1)));
        }
        return point;
    }
}
