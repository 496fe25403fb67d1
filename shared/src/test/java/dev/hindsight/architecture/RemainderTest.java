package dev.hindsight.architecture;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** WebAssembly has no remainder of doubles. It is an instruction and not a call, so ArchUnit cannot see it. */
class RemainderTest {
    private static final Pattern INSTRUCTION = Pattern.compile(": [df]rem\\b");

    private static final class Wrapping {
        private Wrapping() {}

        @SuppressWarnings("UnusedMethod") // Only its bytecode is read.
        static double wrap(double degrees) {
            return degrees % 360;
        }
    }

    /** The source files of those classes that hold the instruction. */
    private static List<String> offenders(Stream<Path> classFiles) {
        StringWriter code = new StringWriter();
        PrintWriter out = new PrintWriter(code);
        String[] arguments = Stream.concat(Stream.of("-p", "-c"), classFiles.map(Path::toString))
                .toArray(String[]::new);
        assertThat(ToolProvider.findFirst("javap").orElseThrow().run(out, out, arguments))
                .isZero();
        return Stream.of(code.toString().split("Compiled from ", -1))
                .filter(INSTRUCTION.asPredicate())
                .map(listing -> listing.substring(1, listing.indexOf('"', 1)))
                .toList();
    }

    @Test
    void onlyTheFixtureTakesOne() throws IOException {
        Path fixture = Path.of("target/test-classes", Wrapping.class.getName().replace('.', '/') + ".class");
        try (Stream<Path> game = Files.walk(Path.of("target/classes"));
                Stream<Path> engine = Files.walk(Path.of("../engine/target/classes"))) {
            Stream<Path> source =
                    Stream.concat(game, engine).filter(file -> file.toString().endsWith(".class"));

            assertThat(offenders(Stream.concat(source, Stream.of(fixture)))).containsExactly("RemainderTest.java");
        }
    }
}
