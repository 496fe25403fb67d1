package dev.hindsight.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Plays a match in the page to its end. That takes minutes on a busy machine, so {@code verify} leaves it out. Run it with
 * {@code mvn verify -Dit.test=WholeMatchCheck -Dhindsight.patience=600}. It leaves pictures and replays in {@code target/screenshots}.
 */
class WholeMatchCheck extends BrowserTest {
    @ParameterizedTest
    @ValueSource(strings = {"payload", "deathmatch"})
    void aMatchInThePageEndsOnItsBestPlayAndOffersAReplayThatOpens(String mode) throws IOException {
        Tab tab = chromium.newTab()
                .beforeEachPage(ADJUSTABLE_CLOCK)
                .go(server.url + "?" + SMALL + "&mode=" + mode)
                .playInPage();
        tab.resize(1280, 720, 1);
        tab.run("""
                game.addEventListener('matchend', (event) => { timeScale = 1; window.winner = event.detail.winner; });
                URL.createObjectURL = (blob) => { window.saved = blob; return '#'; };
                HTMLAnchorElement.prototype.click = () => {};
                // It slows down near the end, so that some frame is sure to fall in the play of the match.
                const ending = () => /Best 2[3-9]/.test(part('.standing').textContent) || /^0:[01]/.test(part('.clock').textContent)
                  || part('.standing').textContent.startsWith('To beat') || part('.task').textContent === 'Overtime' || part('.track').style.getPropertyValue('--share') > 0.95;
                setInterval(() => timeScale = window.winner !== undefined ? 1 : ending() ? 10 : 40, 4);
                """);
        tab.await(
                "window.winner !== undefined && part('.caption small').textContent === 'Play of the match' && stats.worlds === 2");
        tab.screenshot(mode + "-best-play");
        tab.awaitWhile("shown('.scoreboard.result')", () -> tab.press("Space"));
        tab.screenshot(mode + "-result");
        boolean attacked = (Boolean) tab.get("part('.track').classList.contains('friend')");
        Object winner = tab.get("winner");
        String ownSide = attacked ? "attackers" : "defenders";
        assertThat(tab.text(".scoreboard h2"))
                .isEqualTo(winner == null ? "Draw" : winner.equals(ownSide) ? "Victory" : "Defeat");

        tab.press("Escape")
                .click("[data-panel=pause] .save-replay")
                .await("window.saved")
                .run("""
                const dataTransfer = new DataTransfer();
                dataTransfer.items.add(new File([saved], 'practice.hsreplay'));
                part('.frame').dispatchEvent(new DragEvent('drop', {dataTransfer}));
                """);
        tab.await("stats.state === 'replay' && part('.kill-marks').children.length > 25");
        Object file = tab.run("return new Uint8Array(await saved.arrayBuffer()).toBase64();");
        Files.write(
                Path.of("target/screenshots", mode + ".hsreplay"),
                Base64.getDecoder().decode((String) file));
    }
}
