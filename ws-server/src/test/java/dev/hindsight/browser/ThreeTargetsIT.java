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

/** The simulation gives the JVM's answers in a browser. */
class ThreeTargetsIT extends BrowserTest {
    private static final String MODULE = "const module = await import('./hindsight.js');";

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
