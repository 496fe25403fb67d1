package dev.hindsight.level;

import static dev.hindsight.level.MapText.entity;
import static dev.hindsight.level.MapText.key;
import static dev.hindsight.level.MapText.load;
import static dev.hindsight.level.MapText.patch;
import static dev.hindsight.level.MapText.primitive;
import static dev.hindsight.level.MapText.ramp;
import static dev.hindsight.level.MapText.refusal;
import static dev.hindsight.level.MapText.room;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hindsight.level.check.Warning;
import dev.hindsight.level.geometry.Brush;
import dev.hindsight.level.geometry.Geometry;
import dev.hindsight.level.geometry.Trace;
import java.util.Collections;
import org.junit.jupiter.api.Test;

class Quake3ShapesTest {
    /** A hump 16 m long and 2 m high, whose height at x is exactly (64 - x * x) / 32 metres. */
    static final String HUMP = patch(
            "base/hump",
            "-256 -128 0, -256 0 0, -256 128 0",
            "0 -128 128, 0 0 128, 0 128 128",
            "256 -128 0, 256 0 0, 256 128 0");

    private final Trace trace = new Trace();

    @Test
    void aBrushPrimitiveIsTheSameBrush() {
        String ramp = ramp(0, 0, 0, 128, 64, 64);
        Level level = load(room(primitive(ramp).replace("brushDef\n{\n", "brushDef\n{\n" + key("group", "a"))));

        assertThat(level.geometryHash()).isEqualTo(load(room(ramp)).geometryHash());
        assertThat(level.warnings()).isEmpty();
    }

    @Test
    void aPatchStopsShotsAndHeroesOnItsCurveWithNoGaps() {
        Geometry world = load(room(HUMP)).geometry();

        for (double x = -7.5; x <= 7.5; x += 0.125) {
            double height = (64 - x * x) / 32;
            trace.reset();
            world.ray(x, 4, x / 3, 0, -4, 0, trace);
            assertThat(4 - 4 * trace.fraction).as("a shot at %s", x).isCloseTo(height, within(0.1));
            trace.reset();
            world.sweep(x, 4.5, 0, 0, -4, 0, 0.05, 0.5, trace);
            assertThat(4 - 4 * trace.fraction).as("feet at %s", x).isCloseTo(height, within(0.13));
            assertThat(trace.normal.y).isGreaterThan(Walker.WALKABLE_NORMAL_Y);
        }
    }

    @Test
    void aPatchIsDrawnFromItsFrontAndHidesNobody() {
        Geometry world = load(room(HUMP)).geometry();

        assertThat(world.faces())
                .filteredOn(face -> face.texture().equals("base/hump"))
                .hasSizeGreaterThan(3)
                .allMatch(face -> face.normalY() > 0.8);
        assertThat(world.brushes()).filteredOn(Brush::isOpaque).hasSize(1);
    }

    @Test
    void caulkAroundAPatchDoesNotHideIt() {
        Level level = load(room(HUMP, MapText.box(-300, -200, 0, 300, 200, 100, "common/caulk")));

        assertThat(level.geometry().faces()).anyMatch(face -> face.texture().equals("base/hump"));
    }

    @Test
    void aConeWhoseTipIsOnePointIsWholeAndARowOfPointsIsAWarning() {
        String tip = "0 0 128, 0 0 128, 0 0 128";
        Level cone = load(room(patch("a/b", "64 0 0, 64 64 0, 0 64 0", "32 0 64, 32 32 64, 0 32 64", tip)));
        cone.geometry().ray(0.3, 5, -0.3, 0, -5, 0, trace);

        assertThat(cone.warnings()).isEmpty();
        assertThat(5 - 5 * trace.fraction).isBetween(2.9, 3.4);
        assertThat(load(room(patch("a/b", tip, tip, tip))).warnings())
                .containsExactly(new Warning(11, "patch has no area and is left out; delete it or redraw it"));
    }

    @Test
    void aSaddleOfStraightLinesIsCurved() {
        String saddle = patch(
                "a/b", "0 0 0, 0 64 64, 0 128 128", "64 0 64, 64 64 64, 64 128 64", "128 0 128, 128 64 64, 128 128 0");
        load(room(saddle)).geometry().ray(2, 5, -2, 0, -5, 0, trace);

        assertThat(5 - 5 * trace.fraction).isCloseTo(2, within(0.15));
    }

    @Test
    void aPatchMovesWithItsLift() {
        Level level = load(room(), entity("func_plat", HUMP));

        assertThat(level.warnings()).isEmpty();
        assertThat(level.movers().get(0).geometry().bounds().maxY()).isCloseTo(2, within(0.12));
    }

    @Test
    void patchesPastALimitAreRefused() {
        assertThat(refusal(room(HUMP.replace("( 3 3 ", "( 101 3 "))).describe())
                .isEqualTo("line 15: a patch needs an odd number of points each way, from 3 to 99");
        assertThat(refusal(room(HUMP.replace("( 3 3 ", "( 3 4 ")))).hasMessageContaining("odd number");
        assertThat(refusal(room(HUMP.replace("256 128 0", "20000 128 0")))).hasMessageContaining("16384");

        String bulge = patch("a/b", "0 0 0, 0 9 0, 0 18 0", "9 0 0, 9 9 9000, 9 18 0", "18 0 0, 18 9 0, 18 18 0");
        assertThat(refusal(room(String.join("", Collections.nCopies(513, bulge)))))
                .hasMessageContaining("32768 cells of patches");
    }
}
