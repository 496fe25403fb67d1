package dev.hindsight.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** The example game's own JAR, played from two tabs. */
class DuelIT {
    private static final String SCORES = "document.querySelector('output').textContent";

    @Test
    void twoTabsSeeEachOtherMoveAndScore() throws IOException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process server = new ProcessBuilder(java, "-jar", "../examples/target/duel.jar", "0")
                .redirectErrorStream(true)
                .start();
        try (Chromium chromium = new Chromium();
                BufferedReader output = server.inputReader()) {
            String url = output.readLine().replaceAll(".*(http:\\S+).*", "$1");
            Tab left = chromium.newFastTab().go(url).await(SCORES + " === 'You: 0'");
            Tab right = chromium.newFastTab().go(url).await(SCORES + " === 'Player 1: 0, You: 0'");

            // The right-hand player runs into a corner, where only a shot at the corner can hit.
            right.key("KeyD", "d", true);
            right.key("KeyW", "w", true);
            double x = left.number("document.querySelector('canvas').getBoundingClientRect().right") - 12;
            double y = left.number("document.querySelector('canvas').getBoundingClientRect().top") + 12;
            left.awaitWhile(SCORES + ".match(/^You: [1-9]/)", () -> left.clickAt(x, y));
            left.screenshot("duel");
            right.await(SCORES + ".match(/^Player 1: [1-9].*You: 0/)");

            right.go("about:blank");
            left.await("!" + SCORES + ".includes('Player 2')");
            assertThat(chromium.closeTabs()).isEmpty();
        } finally {
            server.destroy();
        }
    }
}
