package dev.hindsight.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Not part of the build: {@code scripts/sweep SEEDS targets} runs it, to compare the three targets at full size. */
class TargetSweep extends BrowserTest {
    @ParameterizedTest
    @ValueSource(strings = {"roam", "range", "match"})
    void allThreeTargetsGiveTheSameHash(String scenario) throws Exception {
        Tab tab = chromium.open(server.url + "example.html");
        for (int seed = 1; seed <= Integer.getInteger("seeds", 1); seed++) {
            Object onJvm = PackagedJar.report(
                            "simulate", "--scenario", scenario, "--rtt", "80", "--seed", String.valueOf(seed))
                    .get("stateHash");
            for (String backend : List.of("wasm", "js")) {
                Map<String, Object> options = Map.of("scenario", scenario, "rtt", 80, "seed", seed, "backend", backend);
                Object inBrowser = tab.run(
                        "return (await (await import('./hindsight.js')).simulate(arguments[0])).stateHash;", options);
                assertThat(inBrowser).as(options.toString()).isEqualTo(onJvm);
            }
            System.out.println(scenario + " seed " + seed + ": " + onJvm + " on all three");
        }
    }
}
