package dev.hindsight.browser;

import dev.hindsight.game.Game;
import dev.hindsight.game.kit.Hero;
import dev.hindsight.lab.scene.Scenes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Not a test: {@code scripts/screenshots} runs it, to take pictures of every screen for judging by eye. Scenes of play
 * come from a seeded replay, so that they are the same each time.
 */
class Screenshots extends BrowserTest {
    private static final List<String> HEROES =
            Game.STANDARD.heroes.stream().map(hero -> hero.name).toList();

    /** A software GPU takes seconds over a full picture, so all frames but the one that is saved are tiny. */
    private static final String ONE_FULL_FRAME = """
            const askForFrame = requestAnimationFrame;
            let onDrawn;
            let held = Promise.resolve();
            window.drawOneAndHold = () => new Promise((drawn) => onDrawn = drawn);
            window.requestAnimationFrame = (draw) => askForFrame((time) => held.then(() => {
              draw(time);
              if (onDrawn) held = new Promise((release) => window.goOn = release);
              onDrawn?.();
              onDrawn = undefined;
            }));
            """;

    @Test
    void menus() throws Exception {
        Tab tab = open(1280, 720, "").await("stats.lit");
        for (int hero = 0; hero < HEROES.size(); hero++) {
            save(tab.click("[data-panel=main] .card:nth-of-type(" + (hero + 1) + ")"), "menu-" + HEROES.get(hero));
        }
        for (String button : List.of(".create", "[data-opens=join]", "[data-opens=settings]")) {
            tab.click("[data-panel=main] " + button);
            save(tab, "menu-" + tab.get("part('.menus').dataset.showing"));
            tab.press("Escape");
        }
        save(tab.drop("broken.map", new byte[] {'{', '('}).awaitState("error"), "failure");
    }

    @Test
    void match() throws Exception {
        String room = server.createRoom("{\"mode\": \"deathmatch\", \"skill\": \"hard\", \"private\": true}");
        Tab tab = open(1280, 720, "?autoplay&name=Ada&lag=80&room=" + room)
                .await("stats.lit")
                .takeControl()
                .press("F3");
        save(tab.awaitState("killcam"), "kill-cam");
        tab.press("F3").key("Tab", "Tab", true);
        save(tab, "scoreboard");
        tab.key("Tab", "Tab", false);
        save(tab.press("KeyH"), "hero-select");
        save(tab.press("Escape").press("Escape"), "pause");
    }

    @Test
    void abilities() throws Exception {
        for (String hero : HEROES) {
            // In the page, the match waits for slow frames.
            Tab tab = open(1280, 720, "?mode=deathmatch&bots=0&hero=" + hero).playInPage();
            for (String button : List.of("left", "right")) {
                tab.button(button, true);
                save(tab, hero + "-" + button + "-button");
                tab.button(button, false);
            }
            if (hero.equals("rime")) {
                // A wall rises where she looks.
                tab.moveMouse(0, 130);
            }
            save(tab.press("KeyE"), hero + "-e");
            save(tab.press("ShiftLeft"), hero + "-shift");
            closeTabs();
        }
    }

    @Test
    void ultimates() throws Exception {
        for (Hero hero : Game.STANDARD.heroes) {
            UltimateReel reel = UltimateReel.of(hero);
            Tab tab = open(960, 540, "")
                    .awaitState("menu")
                    .drop("match.hsreplay", reel.file().finished())
                    .awaitState("replay");
            tab.click(".toggle").await("stats.lit").choose(".speed", 0.5).run("part('.viewer').style.opacity = 0;");
            playFrom(tab, 1, reel.gearTick(), 30);
            save(tab, hero.name + "-seen");
            for (int seat = 0; seat < 2; seat++) {
                playFrom(tab, seat, reel.ultimateTick() - 4, 52);
                save(tab, hero.name + (seat == 0 ? "-ultimate-own" : "-ultimate-enemy"));
            }
            closeTabs();
        }
    }

    private static void playFrom(Tab tab, int seat, int tick, int ticks) {
        tab.choose(".seek", tick).choose(".eyes", seat).awaitFrames(2);
        tab.run("""
                const end = stats.tick + arguments[0];
                part('.toggle').click();
                await until(() => game.stats.tick >= end);
                part('.toggle').click();
                """, ticks);
    }

    @ParameterizedTest
    @ValueSource(strings = {"payload", "deathmatch"})
    void fights(String mode, @TempDir Path folder) throws Exception {
        Path file = folder.resolve("match.hsreplay");
        PackagedJar.run(
                "simulate",
                "--scenario",
                "match",
                "--mode",
                mode,
                "--rtt",
                "150",
                "--seconds",
                mode.equals("payload") ? "420" : "40",
                "--record",
                file.toString());
        replay(file, mode);
    }

    void replay(Path file, String mode) throws IOException {
        Tab tab = open(1280, 720, "")
                .awaitState("menu")
                .drop("match.hsreplay", Files.readAllBytes(file))
                .awaitState("replay");
        tab.click(".toggle").await("stats.lit").choose(".speed", 0.5);
        int kills = (int) tab.number("part('.kill-marks').children.length") - 1;
        int pictures = Integer.getInteger("hindsight.pictures", 6);
        for (int picture = 0; picture < pictures; picture++) {
            // A mark leads in by three seconds. This stops just short of the kill.
            tab.run("part(`.kill-marks button:nth-of-type(${arguments[0]})`).click();", 1 + picture * kills / pictures);
            tab.awaitFrames(1);
            tab.choose(".seek", tab.number("Number(part('.seek').value)") + 160).awaitFrames(1);
            tab.run("""
                    const end = stats.tick + 24;
                    part('.toggle').click();
                    await until(() => game.stats.tick >= end);
                    part('.toggle').click();
                    part('.viewer').style.opacity = 0;
                    part('.hud').style.setProperty('--deck', '0em');
                    """);
            save(tab, mode + "-" + picture);
        }
        tab.run("part('.viewer').style.opacity = 1; part('.hud').style.removeProperty('--deck');");
        save(tab.click(".earlier-shot"), mode + "-inspector");
        save(tab.choose(".seek", 1e9), mode + "-end");
    }

    @Test
    void phone() throws Exception {
        Tab tab = open(390, 780, "").withTouchScreen();
        save(go(tab, "").await("stats.lit"), "phone-menu");
        tab.resize(844, 390, 1);
        save(tab, "phone-menu-wide");
        save(go(tab, "?autoplay&mode=deathmatch&bots=3").awaitState("playing").await("stats.lit"), "phone-play-wide");
        tab.resize(390, 780, 1);
        save(tab.tap("[data-action=SECOND_ABILITY]"), "phone-play");
        save(tab.tap(".open-chat").type("On my way"), "phone-chat");
    }

    @Test
    void lab() throws Exception {
        Tab tab = chromium.newTab();
        tab.resize(1280, 720, 1);
        for (String scene : Scenes.IDS) {
            tab.go(server.url + "lab.html?scene=" + scene + "&tick=" + (scene.equals("killcam") ? 330 : 290));
            tab.await("stats.tick > 0").awaitFrames(3);
            tab.screenshot("lab-" + scene);
        }
        tab.go(server.url + "lab.html?scene=loss&follow=300&tick=400").await("stats.tick > 0");
        for (int[] size : new int[][] {{1280, 2000}, {1920, 1080}, {390, 2600}}) {
            tab.resize(size[0], size[1], 1);
            tab.awaitFrames(3);
            tab.screenshot("lab-" + size[0] + "-wide");
        }
    }

    private Tab open(int width, int height, String page) {
        Tab tab = chromium.newTab()
                .beforeEachPage(ONE_FULL_FRAME)
                .beforeEachPage("localStorage.setItem('hindsight.settings', '{\"version\": 1, \"quality\": 2}');");
        tab.resize(width, height, 1);
        return go(tab, page);
    }

    private Tab go(Tab tab, String page) {
        return tab.go(server.url + page + (page.contains("?") ? "&" : "?") + "scale=0.1");
    }

    private static void save(Tab tab, String name) throws IOException {
        tab.awaitFrames(2);
        tab.run("game.setAttribute('scale', 1); await drawOneAndHold();");
        tab.screenshot(name);
        tab.run("game.setAttribute('scale', 0.1); goOn();");
    }
}
