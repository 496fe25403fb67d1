package dev.hindsight.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The build keeps the shooter's classes out of the engine. This keeps its ideas out. */
class KnowsNoGameTest {
    private static final Pattern GAME_WORD =
            Pattern.compile("(?i)hero|brush|(?<![a-z])modes?(?![a-z])|deathmatch|payload|flint|turret");

    @Test
    void theSourceNamesNoHeroModeOrBrush() throws IOException {
        try (Stream<Path> files = Files.walk(Path.of("src/main/java"))) {
            List<Path> sources = files.filter(Files::isRegularFile).toList();
            assertThat(sources).hasSizeGreaterThan(80);
            for (Path source : sources) {
                assertThat(Files.readAllLines(source)).as("%s", source).noneMatch(GAME_WORD.asPredicate());
            }
        }
    }
}
