package dev.hindsight.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hindsight.client.ArithmeticCheck;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The netcode gives the JVM's answers in a browser, and works over a real socket. */
class NetcodeIT extends BrowserTest {
    private static final String MODULE = "const module = await import('./hindsight.js');";

    /** A software GPU stalls the page, and that adds to the lag. Beyond the usual cap, no hit would be predicted. */
    @Override
    String[] serverOptions() {
        return new String[] {"--max-rewind", System.getProperty("hindsight.maxRewind", "700")};
    }

    @ParameterizedTest
    @ValueSource(strings = {"wasm", "js"})
    void nestedExpressionsGiveTheSameBitsAsOnTheJvm(String backend) {
        Object checked = examplePage().run(MODULE + "return module.checkArithmetic(arguments[0]);", backend);
        assertThat(checked).isEqualTo(Map.of("backend", backend, "hash", ArithmeticCheck.hash()));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "scenario=roam rtt=100 jitter=20 loss=10",
                "scenario=range rtt=20,80,180 link=tcp loss=1",
                "scenario=match mode=deathmatch rtt=80",
                "scenario=match mode=payload rtt=80"
            })
    void simulateGivesTheSameReportOnAllThreeTargets(String given) throws Exception {
        Map<String, String> options = new HashMap<>(Map.of("clients", "4", "seconds", "10"));
        Stream.of(given.split(" ", -1))
                .map(option -> option.split("=", 2))
                .forEach(option -> options.put(option[0], option[1]));
        List<String> command = new ArrayList<>(List.of("simulate"));
        options.forEach((name, value) -> command.addAll(List.of("--" + name, value)));
        Map<String, Object> onJvm = PackagedJar.report(command.toArray(String[]::new));
        assertThat(((Number) onJvm.get("meanSpeed")).doubleValue()).isPositive();

        Tab tab = examplePage();
        for (String backend : List.of("wasm", "js")) {
            Object inBrowser = tab.run(
                    MODULE + "return module.simulate({...arguments[0], backend: arguments[1]});", options, backend);
            assertThat(withDoubles(inBrowser)).as(backend).isEqualTo(withDoubles(onJvm));
        }
    }

    @Test
    void simulateRefusesABadOptionByName() {
        Object why =
                examplePage().run(MODULE + "return module.simulate({clients: 99}).catch((error) => error.message);");
        assertThat((String) why).contains("clients", "1 to 12");
    }

    @Test
    void at150MsPredictedHitsOnMovingBotsAreConfirmed() throws Exception {
        String room =
                server.createRoom("{\"mode\": \"deathmatch\", \"bots\": 11, \"skill\": \"easy\", \"private\": true}");
        Tab tab = play(room, "hero=vault&lag=150").takeControl().press("F3");
        // It plays from the HUD alone: it turns to where damage comes from, with the trigger down.
        tab.run("""
                const send = (target, event) => part(target).dispatchEvent(event);
                send('canvas.view', new MouseEvent('mousedown', {button: 0}));
                (async () => {
                  while (!window.enough) {
                    const frames = game.stats.frames;
                    await until(() => game.stats.frames > frames);
                    const radians = Number(part('.hurt:not([hidden])')?.style.getPropertyValue('--turn') ?? 0.2);
                    const movementX = Math.atan2(Math.sin(radians), Math.cos(radians)) / 0.0022 / 5;
                    for (let step = 0; step < 5; step++) send('canvas.view', new MouseEvent('mousemove', {movementX}));
                    send('.frame', new KeyboardEvent(game.stats.state === 'playing' ? 'keyup' : 'keydown', {code: 'Space'}));
                  }
                  window.dispatchEvent(new MouseEvent('mouseup'));
                })();
                """);
        tab.await("stats.hitsConfirmed >= 10").run("window.enough = true;");
        tab.awaitTicks(60);

        System.out.println(
                "At 150 ms: " + tab.get("`${stats.hitsConfirmed} of ${stats.hitsPredicted} predicted hits confirmed`"));
        // Not all: a machine that stalls sends an input late, and a bot may blink away.
        assertThat(tab.number("stats.hitsConfirmed")).isGreaterThanOrEqualTo(tab.number("stats.hitsPredicted") * 0.5);
        tab.await(
                "part('.net-graph').textContent.includes(`${stats.hitsConfirmed} of ${stats.hitsPredicted} predicted`)");
    }

    private Tab examplePage() {
        return chromium.open(server.url + "example.html");
    }

    /** JSON does not tell 2 from 2.0. */
    private static Object withDoubles(Object value) {
        if (value instanceof Map<?, ?> map) {
            Map<Object, Object> copy = new TreeMap<>();
            map.forEach((key, inner) -> copy.put(key, withDoubles(inner)));
            return copy;
        }
        return value instanceof Number number ? (Object) number.doubleValue() : value;
    }
}
