package dev.hindsight.level;

import static dev.hindsight.level.MapText.FLOOR;
import static dev.hindsight.level.MapText.box;
import static dev.hindsight.level.MapText.entity;
import static dev.hindsight.level.MapText.face;
import static dev.hindsight.level.MapText.key;
import static dev.hindsight.level.MapText.load;
import static dev.hindsight.level.MapText.ramp;
import static dev.hindsight.level.MapText.refusal;
import static dev.hindsight.level.MapText.room;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hindsight.engine.math.Decimals;
import dev.hindsight.level.check.MapException;
import dev.hindsight.level.check.MapLimits;
import dev.hindsight.level.check.Warning;
import java.util.Arrays;
import java.util.Locale;
import java.util.Random;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MapFormatTest {
    private static final String PLAIN = room(ramp(0, 0, 0, 128, 64, 64));
    private static final String HASH = load(PLAIN).geometryHash();

    @ParameterizedTest
    @ValueSource(
            strings = {
                "0 0 0 1 1 0 0 0",
                "[ 1 0 0 0 ] [ 0 -1 0 0 ] 0 1 1",
                "[1 0 2.2e-16 0] [0 -1 -0 0] 0 1 1 134217728 0 0",
                "0 0 0 1 1 // note",
                "0 0 0 1 1 ; note"
            })
    void everyAlignmentGivesTheSameGeometry(String alignment) {
        assertSameGeometry(PLAIN.replace("0 0 0 1 1\n", alignment + "\n").getBytes(UTF_8));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{fence",
                "a*b",
                "}x",
                "it\"s",
                "\"two words\"",
                "\"open",
                "(paren)",
                "[0]",
                ";x",
                "a//b",
                "STONE",
                "caf\u00e9"
            })
    void anyTextureNameGivesTheSameGeometry(String name) {
        assertSameGeometry(PLAIN.replace("stone", name).getBytes(ISO_8859_1));
    }

    @Test
    void spellingsOfNumbersGiveTheSameGeometry() {
        assertSameGeometry(PLAIN.replace(" 128 ", " 1.28e2 ")
                .replace("( 0 ", "( -0 ")
                .replace(" 64 )", " +6.400000000000000000000E+01 )")
                .getBytes(UTF_8));
    }

    @Test
    void encodingsLineEndsAndLetterCaseGiveTheSameGeometry() {
        assertSameGeometry(
                ("\ufeff// Game: Quake\n; old\n" + PLAIN).replace("\n", "\r\n").getBytes(UTF_8));
        assertSameGeometry(PLAIN.replace('\n', '\r').getBytes(UTF_8));
        assertSameGeometry(PLAIN.replace('\n', ' ').getBytes(UTF_8));
        assertSameGeometry(PLAIN.getBytes(UTF_16));
        assertSameGeometry(PLAIN.toUpperCase(Locale.ROOT).getBytes(UTF_8));
    }

    @Test
    void valuesMayHoldBracesQuotesAndWindowsPaths() {
        String keys = key("message", "{ // \\\"hi\\\" }") + key("wad", "c:\\quake\\") + key("note", "two\nlines");
        assertSameGeometry(
                PLAIN.replace("\"worldspawn\"\n", "\"worldspawn\"\n" + keys).getBytes(UTF_8));
    }

    @Test
    void aMovedBrushChangesTheHash() {
        assertThat(load(room(ramp(1, 0, 0, 129, 64, 64))).geometryHash()).isNotEqualTo(HASH);
    }

    @Test
    void aDuplicatePlaneWarnsWithItsLine() {
        String side = face(0, 0, 0, 0, 0, 1, 1, 0, 0, "stone");
        Level level = load(PLAIN.replace(side, side + side));

        assertThat(level.geometryHash()).isEqualTo(HASH);
        assertThat(level.warnings()).singleElement().satisfies(warning -> {
            assertThat(warning.line()).isEqualTo(13);
            assertThat(warning.message()).contains("duplicate plane");
        });
    }

    @Test
    void flatInsideOutAndOpenBrushesWarnAndTheRestLoads() {
        String open = box(0, 0, 0, 8, 8, 8, "a").replace(face(8, 8, 8, 8, 9, 8, 9, 8, 8, "a"), "");
        Level level =
                load(room(box(0, 0, 8, 8, 8, 8, "a"), box(8, 8, 8, 0, 0, 0, "a"), open, ramp(0, 0, 0, 128, 64, 64)));

        assertThat(level.geometryHash()).isEqualTo(HASH);
        assertThat(level.brushCount()).isEqualTo(5);
        assertThat(level.warnings()).extracting(Warning::line).containsExactly(11, 19, 27);
    }

    @Test
    void otherFormatsAreNamed() {
        assertThat(refusal(room("{\nbrushDef3\n{\n}\n}\n")).describe()).startsWith("line 12: Doom 3 brushes");
        assertThat(refusal("IBSP.\0\0\0")).hasMessageContaining(".bsp");
        assertThat(refusal("\035\0\0\0\1\2")).hasMessageContaining(".bsp");
        assertThat(refusal("versioninfo\n{")).hasMessageContaining("VMF");
    }

    @Test
    void aFaultNamesItsLineAndCause() {
        assertThat(refusal(PLAIN.replace("( 128 64 64 )", "( 128 x 64 )")).describe())
                .isEqualTo("line 15: expected a number, but found 'x'");
        assertThat(refusal(PLAIN.replace("worldspawn\"", "worldspawn")).describe())
                .startsWith("line 2: a quote is not closed");
        assertThat(refusal(entity("worldspawn", FLOOR))).hasMessageContaining("no spawn point");
        assertThat(refusal("")).hasMessageContaining("empty");
    }

    @Test
    void aMapPastALimitIsRefused() {
        assertThat(refusal(room(box(0, 0, 0, 16_400, 8, 8, "a"))).describe())
                .startsWith("line 11")
                .contains("16384");
        assertThat(refusal(room("{}".repeat(MapLimits.BRUSHES)))).hasMessageContaining("32768 brushes");
        assertThat(refusal(" ".repeat(MapLimits.FILE_BYTES + 1))).hasMessageContaining("24 MB");
    }

    @Test
    void decimalsAgreeWithTheJdk() {
        Random random = new Random(7);
        for (int i = 0; i < 5000; i++) {
            double value = (random.nextDouble() - 0.5) * Math.pow(10, random.nextInt(24) - 16);
            byte[] text = Double.toString(value).getBytes(UTF_8);
            assertThat(Decimals.parse(text, 0, text.length))
                    .as("seed 7")
                    .isCloseTo(value, within(Math.abs(value) * 1e-13));
        }
    }

    @Test
    void aMutatedMapLoadsOrIsRefusedWithAMessage() {
        byte[] original = MapEntitiesTest.everyEntity().getBytes(UTF_8);
        byte[] telling = "{}()[]\"\\/;-+.e \n0123456789".getBytes(UTF_8);
        int loaded = 0;
        for (int seed = 0; seed < 3000; seed++) {
            Random random = new Random(seed);
            byte[] mutated =
                    Arrays.copyOf(original, seed % 10 == 0 ? 1 + random.nextInt(original.length) : original.length);
            for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
                mutated[random.nextInt(mutated.length)] =
                        seed % 4 == 0 ? (byte) random.nextInt() : telling[random.nextInt(telling.length)];
            }
            try {
                Level level = Level.load("mutant", mutated);
                assertThat(level.geometry().faces()).as("seed %d", seed).allMatch(face -> face.triangleCount() > 0);
                level.movers()
                        .forEach(mover -> assertThat(
                                        mover.positionAt(99, new Vector3d()).isFinite())
                                .isTrue());
                loaded++;
            } catch (MapException e) {
                assertThat(e.getMessage()).as("seed %d", seed).matches("[ -~]+");
            } catch (RuntimeException e) {
                throw new AssertionError("seed " + seed, e);
            }
        }
        assertThat(loaded).isBetween(100, 2900);
    }

    private static void assertSameGeometry(byte[] source) {
        Level level = load(source);
        assertThat(level.geometryHash()).isEqualTo(HASH);
        assertThat(level.warnings()).isEmpty();
    }
}
