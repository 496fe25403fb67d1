package dev.hindsight.level;

import static dev.hindsight.level.MapText.FLOOR;
import static dev.hindsight.level.MapText.SPAWN;
import static dev.hindsight.level.MapText.box;
import static dev.hindsight.level.MapText.entity;
import static dev.hindsight.level.MapText.key;
import static dev.hindsight.level.MapText.load;
import static dev.hindsight.level.MapText.refusal;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hindsight.level.check.Warning;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A mapper's slip is reported on the line where it was made. */
class MistakesTest {
    /** Lines 4 to 11 are the floor, 12 to 19 a cube, 20 to 30 a primitive, and 31 to 42 a patch. Line 43 closes the world. */
    private static final String MAP = entity(
                    "worldspawn",
                    key("message", "hi"),
                    FLOOR,
                    box(0, 0, 0, 64, 64, 64, "stone"),
                    MapText.primitive(box(0, 0, 64, 64, 64, 96, "stone")),
                    Quake3ShapesTest.HUMP)
            + SPAWN;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            14 | ( 0 0 0 ) ( 0 0 1 )                                       | 14
            14 | ( 0 0 0 ) ( 0 0 1 ) ( 1 0                                 | 14
            14 | ( 0 0 0 ) ( 0 0 1 ) ( 1 0 0                               | 14
            14 | ( 0 0 0 ) ( 0 0 1 ) ( 1 0 0 )                             | 14
            14 | ( 0 0 0 ) ( 0 0 1 ) ( 1 0 0 ) stone [ 1 0 0 0 ] [ 0 1     | 14
            14 | ( 0 0 0 ) ( 0 0 1 ) ( 1 0 0 ) stone [ 1 0 0 0             | 14
            14 | ( 0 0 0 ) ( 0 0 1 ) stone 0 0 0 1 1                       | 14
            14 | 0 0 0 ) ( 0 0 1 ) ( 1 0 0 ) stone 0 0 0 1 1               | 14
            14 | oops                                                      | 14
            18 | ( 64 64 64 ) ( 64 64 65 )                                 | 18
            18 | ( 64 64 64 ) ( 64 64 65 ) ( 64 65 64 )                    | 18
            11 | // The brush is not closed.                               | 10
            11 | } }                                                       | 11
            12 | // The brush is not opened.                               | 13
            2  | "classname"                                               | 2
            24 | ( 0 0 64 ) ( 0 0 65 ) ( 1 0 64 ) ( ( 1 0 0 ) ( 0 1 0 )    | 24
            37 | ( ( 0 0 0 0 0 ) ( 0 1 0 0 0 ) )                           | 37
            37 | ( ( 0 0 0 0 0 ) ( 0 1 0 0 0 ) ( 0 2 0 0 0 )               | 37
            37 | ( ( 0 0 0 0 0 ) ( 0 1 0 0 ) ( 0 2 0 0 0 ) )               | 37
            43 | // The entity is not closed.                              | 42
            """)
    void aRefusalNamesTheLineOfTheMistake(int line, String replacement, int blamed) {
        var fault = refusal(withLine(line, replacement));

        assertThat(fault).isNotNull();
        assertThat(fault.line()).as(fault.getMessage()).isEqualTo(blamed);
    }

    @Test
    void aFaceWhosePointsAreInTheWrongOrderIsNamed() {
        Level level = load(withLine(14, "( 0 0 0 ) ( 1 0 0 ) ( 0 0 1 ) stone 0 0 0 1 1"));

        assertThat(level.warnings())
                .containsExactly(
                        new Warning(14, "face points inward, so its brush is left out; swap two of its points"));
    }

    @Test
    void twoKeysWithNoValueAreNotSilentlyOne() {
        assertThat(load(withLine(3, "\"message\"\n\"wad\"")).warnings())
                .extracting(Warning::line)
                .containsExactly(3);
    }

    @Test
    void aFaceMayStillRunOverTwoLines() {
        assertThat(load(withLine(14, "( 0 0 0 ) ( 0 0 1 )\n( 1 0 0 )\nstone 0 0 0\n1 1"))
                        .geometryHash())
                .isEqualTo(load(MAP).geometryHash());
    }

    private static String withLine(int line, String replacement) {
        List<String> lines = new ArrayList<>(MAP.lines().toList());
        lines.set(line - 1, replacement);
        return String.join("\n", lines);
    }
}
