package dev.hindsight.browser;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import java.util.TreeMap;
import org.junit.jupiter.params.provider.ValueSource;
import static org.assertj.core.api.Assertions.assertThat;
import dev.hindsight.client.ArithmeticCheck;

/** The netcode gives the JVM's answers in a browser, and works over a real socket. */
class NetcodeIT extends BrowserTest {
    private static final String MODULE = "const module = await import('./hindsight.js');";

    @ParameterizedTest
    @ValueSource(strings = {"wasm", "js"})
    void nestedExpressionsGiveTheSameBitsAsOnTheJvm(String backend) {
        Object checked = examplePage().run(MODULE + "return module.checkArithmetic(arguments[0]);", backend);
        assertThat(checked).isEqualTo(Map.of("backend", backend, "hash", ArithmeticCheck.hash()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"scenario=roam rtt=100 jitter=20 loss=10", "scenario=range rtt=20,80,180 link=tcp loss=1", "scenario=match mode=deathmatch rtt=80", "scenario=match mode=payload rtt=80"})
    void simulateGivesTheSameReportOnAllThreeTargets(String given) throws Exception {
        Map<String, String> options = new HashMap<>(Map.of("clients", "4", "seconds", "10"));
        Stream.of(given.split(" ", -1)).map(option -> option.split("=", 2)).forEach(option -> options.put(option[0], option[1]));
        List<String> command = new ArrayList<>(List.of("simulate"));
        options.forEach((name, value) -> command.addAll(List.of("--" + name, value)));
        Map<String, Object> onJvm = PackagedJar.report(command.toArray(String[]::new));
        assertThat(((Number) onJvm.get("meanSpeed")).doubleValue()).isPositive();

        Tab tab = examplePage();
        for (String backend : List.of("wasm", "js")) {
            Object inBrowser = tab.run(MODULE + "return module.simulate({...arguments[0], backend: arguments[1]});", options, backend);
            assertThat(withDoubles(inBrowser)).as(backend).isEqualTo(withDoubles(onJvm));
        }
    }

    @Test
    void simulateRefusesABadOptionByName() {
        Object why = examplePage().run(MODULE + "return module.simulate({clients: 99}).catch((error) => error.message);");
        assertThat((String) why).contains("clients", "1 to 12");
    }

    @Test
    void at150MsPredictedHitsOnMovingBotsAreConfirmed() throws Exception {
        String room = server.createRoom("{\"mode\": \"deathmatch\", \"bots\": 11, \"skill\": \"easy\", \"private\": true}");
        Tab tab = play(room, "hero=flint&lag=150").takeControl().press("F3");
        // Turning on the spot with the trigger down sprays whoever runs by. Jumping cuts the wait after a death.
        tab.run("""
                const send = (target, event) => part(target).dispatchEvent(event);
                const key = (type, code) => send('.frame', new KeyboardEvent(type, {code}));
                send('canvas.view', new MouseEvent('mousedown', {button: 0}));
                window.spraying = setInterval(() => {
                  send('canvas.view', new MouseEvent('mousemove', {movementX: 14}));
                  key(game.stats.state === 'playing' ? 'keyup' : 'keydown', 'Space');
                }, 30);
                """);
        tab.await("stats.hitsPredicted >= 6").run("clearInterval(window.spraying); window.dispatchEvent(new MouseEvent('mouseup'));");
        tab.awaitTicks(60);

        assertThat(tab.number("stats.hitsConfirmed")).isGreaterThanOrEqualTo(tab.number("stats.hitsPredicted") * 0.6);
        tab.await("part('.net-graph').textContent.includes(`${stats.hitsConfirmed} of ${stats.hitsPredicted} predicted`)");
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
