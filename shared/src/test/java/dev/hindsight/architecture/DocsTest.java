package dev.hindsight.architecture;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The pages that guide a reader through the source name only what is there. */
class DocsTest {
    /** A class in back quotes, perhaps with a member. */
    private static final Pattern NAME = Pattern.compile("`([A-Z][a-z]\\w*)(?:\\.(\\w+))?`");

    private static final Pattern EXAMPLE = Pattern.compile("```java\n(.*?)```", Pattern.DOTALL);

    /** By class name. Classes of one name in two modules are joined. */
    private static final Map<String, String> SOURCES = new HashMap<>();

    @BeforeAll
    static void readSources() throws IOException {
        for (String module :
                List.of("examples", "engine", "engine-browser", "engine-jetty", "shared", "web-client", "ws-server")) {
            try (Stream<Path> files = Files.walk(Path.of("..", module, "src"))) {
                for (Path file :
                        files.filter(each -> each.toString().endsWith(".java")).toList()) {
                    SOURCES.merge(
                            file.getFileName().toString().replace(".java", ""), Files.readString(file), String::concat);
                }
            }
        }
    }

    private static Stream<MatchResult> find(Pattern pattern, String page) throws IOException {
        return pattern.matcher(Files.readString(Path.of("../docs", page))).results();
    }

    private static boolean exists(MatchResult name) {
        String source = SOURCES.get(name.group(1));
        return source != null
                && (name.group(2) == null
                        || Pattern.compile(" " + name.group(2) + "( =|\\()")
                                .matcher(source)
                                .find());
    }

    @ParameterizedTest
    @ValueSource(strings = {"architecture.md", "ecs.md"})
    void everyClassAndTestThatIsNamedExists(String page) throws IOException {
        List<MatchResult> names = find(NAME, page).toList();

        assertThat(names).hasSizeGreaterThan(40);
        assertThat(names.stream().filter(name -> !exists(name)).map(MatchResult::group))
                .as("named in docs/" + page + ", but not in the source")
                .isEmpty();
    }

    @Test
    void everyClassThatTheGuideToModesNamesExists() throws IOException {
        assertThat(find(NAME, "modes.md")).isNotEmpty().allMatch(DocsTest::exists);
    }

    @ParameterizedTest
    @ValueSource(strings = {"ecs.md", "your-own-game.md"})
    void everyExampleIsInTheSource(String page) throws IOException {
        String source = String.join("", SOURCES.values()).replaceAll("\\s", "");

        assertThat(find(EXAMPLE, page).map(example -> example.group(1)))
                .isNotEmpty()
                .allMatch(example -> source.contains(example.replaceAll("\\s", "")));
    }
}
