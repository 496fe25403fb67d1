package dev.hindsight.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hindsight.lab.scene.Scenes;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The lab's element, worked as a reader would. What each scene teaches is tested in the shared module. */
class LabIT extends BrowserTest {
    private static final String STEP = "for (let tick = 0; tick < arguments[0]; tick++) game.step();";

    private Tab open(String query) {
        return chromium.newTab().go(server.url + "lab.html?" + query).await("stats.frames > 0");
    }

    @ParameterizedTest
    @ValueSource(strings = {"wasm", "js"})
    void everySceneOpensAndRuns(String backend) {
        Tab tab = open("backend=" + backend);
        assertThat(tab.get("stats.backend")).isEqualTo(backend);
        for (String scene : Scenes.IDS) {
            tab.run("part(`nav [value=${arguments[0]}]`).click(); game.pause();", scene);
            tab.run(STEP, 200);
            tab.awaitFrames(1);
            assertThat(tab.get("stats.scene")).isEqualTo(scene);
            assertThat(tab.get("part('article:not([hidden])').dataset.scenes")).isEqualTo(scene);
            assertThat(tab.number("stats.clientTicks")).isGreaterThan(300);
        }
    }

    @Test
    void aSwitchChangesTheOutcomeAndTheLinkBringsItBack() {
        Tab tab = open("scene=rewind").click(".pause").awaitState("paused");
        double tick = tab.number("stats.tick");
        tab.click(".step").await("stats.tick === " + (tick + 1));
        tab.run(STEP, 400);
        assertThat(tab.number("stats.agreedHits")).isPositive();
        assertThat(tab.number("stats.disagreements")).isZero();

        tab.click("[name=rewind]").choose("[name=target-loss]", 7).choose("[name=link]", "tcp");
        tab.run(STEP, 400);
        tab.await(
                "stats.disagreements > 0 && part('[data-count=disagreements]').textContent === String(stats.disagreements)");

        tab.go((String) tab.get("part('.link').value")).await("stats.frames > 0");
        assertThat(
                        tab.get(
                                "[stats.scene, part('[name=rewind]').checked, part('[name=target-loss]').value, part('[name=loss]').value, part('[name=link]').value]"))
                .isEqualTo(List.of("rewind", false, "7", "0", "tcp"));
    }

    @Test
    void anOutageStarvesTheServerAndSpeedsTheClientUp() {
        Tab tab = open("scene=prediction").click(".pause").click(".outage");
        tab.run(STEP, 120);
        assertThat(tab.number("stats.starvedTicks")).isBetween(15.0, 22.0);
        assertThat(tab.number("stats.minTickMs")).isEqualTo(15.2);
    }

    @Test
    void theVisitorTakesControlOfTheShooter() {
        Tab tab = open("scene=prediction").click(".take").await("game.shadowRoot.pointerLockElement");
        tab.await("part('.shooter').classList.contains('aiming')").button("left", true);
        tab.await("stats.shots > 0").button("left", false);
    }

    @Test
    void onAPhoneThreeButtonsPlayTheShooter() {
        Tab tab = chromium.newTab().withTouchScreen().go(server.url + "lab.html?scene=prediction");
        tab.await("stats.frames > 0").click(".take");
        tab.touch(".pad [value='0']").await("stats.agreedHits > 0").liftFingers();

        for (String way : List.of("-1", "1")) {
            tab.run("game.pause();");
            tab.run(STEP, 40);
            double resting = tab.number("stats.meanSpeed");
            tab.touch(".pad [value='" + way + "']").run(STEP, 30);
            assertThat(tab.liftFingers().number("stats.meanSpeed")).isGreaterThan(resting);
        }
    }

    @Test
    void aBadAttributeIsASentence() {
        Tab tab =
                chromium.newTab().go(server.url + "lab.html?scene=%3Cb%3Enope").awaitState("error");
        assertThat(tab.text(".message")).contains("scene must be one of prediction, rollback", "<b>nope");
    }

    @Test
    void fiveLabsShareAPageWithOneContextEachAndOnlyThoseOnScreenRun() {
        Tab tab = chromium.newTab().beforeEachPage("""
                window.contexts = [];
                const getContext = HTMLCanvasElement.prototype.getContext;
                HTMLCanvasElement.prototype.getContext = function (kind, options) {
                  const context = getContext.call(this, kind, options);
                  if (kind === 'webgl2' && context) contexts.push(context);
                  return context;
                };
                """).go(server.url + "lab.html?controls=none&captions=none");
        tab.run("""
                window.labs = [game];
                for (const scene of ['rollback', 'loss', 'rewind', 'cover']) {
                  const lab = Object.assign(document.createElement('hindsight-lab'), {style: 'margin-top: 200vh; width: 360px'});
                  lab.setAttribute('scene', scene);
                  lab.setAttribute('autoplay', '');
                  labs.push(document.body.appendChild(lab));
                }
                """);
        tab.await("labs.every((lab) => lab.stats.frames > 0)").await("labs[4].stats.state === 'paused'");
        assertThat(tab.number("contexts.filter((context) => !context.isContextLost()).length"))
                .isEqualTo(5);
        assertThat(tab.get("[shown('.stage'), shown('nav'), shown('.knobs'), shown('article:not([hidden])')]"))
                .isEqualTo(List.of(true, false, false, false));
        assertThat(tab.get("labs[4].scrollWidth <= 360")).as("it fits a phone").isEqualTo(true);

        double stood = tab.number("labs[4].stats.tick");
        tab.awaitTicks(10);
        assertThat(tab.number("labs[4].stats.tick")).isEqualTo(stood);
        tab.run("labs[4].scrollIntoView();");
        tab.await("labs[4].stats.tick > " + stood);
    }
}
