package dev.hindsight.browser;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/**
 * Plays a match in the page to its end. That takes minutes on a busy machine, so {@code verify} leaves it out. Run it with
 * {@code mvn verify -Dit.test=WholeMatchCheck -Dhindsight.patience=600}.
 */
class WholeMatchCheck extends BrowserTest {
    @Test
    void aMatchInThePageEndsOnItsBestPlayAndOffersAReplayThatOpens() {
        Tab tab = playInPage(chromium.newTab().beforeEachPage(ADJUSTABLE_CLOCK), "");
        tab.run("""
                game.addEventListener('matchend', (event) => { timeScale = 1; window.winner = event.detail.winner; });
                URL.createObjectURL = (blob) => { window.saved = blob; return '#'; };
                HTMLAnchorElement.prototype.click = () => {};
                // It slows down near the end, so that some frame is sure to fall in the play of the match.
                const ending = () => /Best 2[3-9]/.test(part('.standing').textContent) || /^0:[01]/.test(part('.clock').textContent);
                timeScale = 40;
                until(ending).then(() => timeScale = Math.min(timeScale, 10));
                """);
        tab.await(
                "window.winner !== undefined && part('.caption small').textContent === 'Play of the match' && stats.worlds === 2");
        tab.press("Space").await("shown('.scoreboard.result') && shown('.scoreboard .save-replay')");
        assertThat(tab.text(".scoreboard h2")).isEqualTo(tab.get("winner") == null ? "Draw" : "Defeat");

        tab.press("Escape")
                .click("[data-panel=pause] .save-replay")
                .await("window.saved")
                .run("""
                const dataTransfer = new DataTransfer();
                dataTransfer.items.add(new File([saved], 'practice.hsreplay'));
                part('.frame').dispatchEvent(new DragEvent('drop', {dataTransfer}));
                """);
        tab.await("stats.state === 'replay' && part('.kill-marks').children.length > 25");
    }
}
