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

    private static final String ON_SCREEN = """
[stats.tick, stats.stateHash, part('.followed ol').textContent,
  ...[...game.shadowRoot.querySelectorAll('[data-knob]')].map((knob) => knob.value + knob.checked)]""";
    private static final String FITS = """
['.stage', '.under', 'article:not([hidden])'].map((selector) => part(selector).getBoundingClientRect())
  .every((box) => box.top >= 0 && box.bottom <= 720 && box.width > 1200)""";

    private Tab open(String query) {
        return blindTab().go(server.url + "lab.html?" + query).await("stats.frames > 0");
    }

    @ParameterizedTest
    @ValueSource(strings = {"wasm", "js"})
    void everySceneOpensAndRuns(String backend) {
        Tab tab = open("backend=" + backend);
        assertThat(tab.get("stats.backend")).isEqualTo(backend);
        for (String scene : Scenes.IDS) {
            tab.run("part(`nav [value=${arguments[0]}]`).click(); game.pause();", scene);
            tab.run(STEP, 100);
            tab.awaitFrames(1);
            assertThat(tab.get("stats.scene")).isEqualTo(scene);
            assertThat(tab.get("part('article:not([hidden])').dataset.scenes")).isEqualTo(scene);
            assertThat(tab.number("stats.clientTicks")).isGreaterThan(120);
        }
    }

    @Test
    void aSwitchChangesTheOutcomeAndTheLinkBringsBackTheVeryMoment() {
        Tab tab = open("scene=rewind&lag=183").click(".pause").awaitState("paused");
        double tick = tab.number("stats.tick");
        tab.click(".step").await("stats.tick === " + (tick + 1));
        tab.click(".back").await("stats.tick === " + tick);
        tab.run(STEP, 200);
        assertThat(tab.number("stats.agreedHits")).isPositive();
        assertThat(tab.number("stats.disagreements")).isZero();

        tab.click("article:not([hidden]) [name=rewind]")
                .choose("[name=target-loss]", 7)
                .choose("[name=link]", "tcp");
        tab.choose("[name=speed]", "0.25")
                .choose(".knobs [name=contacts]", false)
                .choose("[name=boxes]", false);
        tab.run(STEP, 60);
        tab.click(".outage").run(STEP, 140);
        tab.click(".follow")
                .await(
                        "stats.disagreements > 0 && part('[data-count=disagreements]').textContent === String(stats.disagreements)");
        tab.await("location.search.includes('follow=') && location.href === part('.link').value");
        tick = tab.number("stats.tick");
        tab.click(".back").click(".back").await("location.search.includes('tick=" + (int) (tick - 2) + "&')");
        Object shown = tab.get(ON_SCREEN);
        assertThat(tab.text(".followed")).contains("It reaches the server", "The snapshot of tick");

        tab.reload().await("stats.state === 'paused' && shown('.followed')");
        assertThat(tab.get(ON_SCREEN)).isEqualTo(shown);
        assertThat(tab.get("part('[type=number][data-knob=lag]').value")).isEqualTo("183");
    }

    @Test
    void theCourseIsWalkedWithNextAndTheBrowsersBackAndFitsAProjector() {
        Tab tab = open("backend=wasm");
        tab.resize(1280, 720, 1);
        for (String scene : Scenes.IDS) {
            assertThat(tab.get("stats.scene")).isEqualTo(scene);
            assertThat(tab.get(FITS)).as(scene).isEqualTo(true);
            assertThat((String) tab.get("await (await fetch(part('article:not([hidden]) a').href)).text()"))
                    .startsWith("package dev.hindsight");
            tab.run("part('.next').click(); game.pause();");
        }
        tab.click(".previous")
                .await("location.search.includes('scene=culling')")
                .back()
                .await("stats.scene === 'contacts'");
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
        Tab tab = blindTab().withTouchScreen().go(server.url + "lab.html?scene=prediction");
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
    void aBadLinkOpensAndSaysWhatItIgnored() {
        Tab tab = open("scene=%3Cb%3Enope&lagg=3&lag=70").awaitState("playing");

        assertThat(tab.text(".ignored"))
                .contains("scene must be one of authority, prediction", "<b>nope", "no setting lagg");
        tab.await("location.search === '?scene=authority&lag=70'");
    }

    @Test
    void fiveLabsShareAPageWithOneContextEachAndOnlyThoseOnScreenRun() {
        Tab tab = blindTab().beforeEachPage("""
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
