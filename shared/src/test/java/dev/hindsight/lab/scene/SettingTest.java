package dev.hindsight.lab.scene;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hindsight.engine.math.Dice;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SettingTest {
    private static Setting of(String query) {
        Map<String, String> values = new HashMap<>();
        for (String pair : query.substring(1).split("&", -1)) {
            values.put(pair.substring(0, pair.indexOf('=')), pair.substring(pair.indexOf('=') + 1));
        }
        return new Setting(values::get);
    }

    @Test
    void aLinkRestoresEveryKnobAfterAnyChanges() {
        List<String> values = List.of(
                "0",
                "7",
                "2.5",
                "0.25",
                "133",
                "on",
                "off",
                "tcp",
                "datagram",
                "auto",
                "",
                "ray,ghosts",
                "rewind",
                "junk");
        for (int seed = 0; seed < 100; seed++) {
            Dice dice = new Dice(seed);
            Setting setting = of("?scene=" + Scenes.IDS.get(seed % Scenes.IDS.size()));
            for (int change = 0; change < 40; change++) {
                String knob = Knob.ALL.get(1 + dice.below(Knob.ALL.size() - 1)).name();
                Setting before = setting;
                setting = setting.with(knob, values.get(dice.below(values.size())));
                Setting opened = of(setting.query());
                assertThat(opened.ignored).as("seed %d", seed).isEmpty();
                for (Knob each : Knob.ALL) {
                    String name = each.name();
                    assertThat(opened.text(name)).as("seed %d, %s", seed, name).isEqualTo(setting.text(name));
                    if (!name.equals(knob) || !setting.ignored.isEmpty()) {
                        assertThat(setting.text(name))
                                .as("seed %d, %s stays", seed, name)
                                .isEqualTo(before.text(name));
                    }
                }
            }
        }
    }

    @Test
    void aValueBetweenTheStepsOfItsSliderIsKept() {
        assertThat(of("?scene=rewind&lag=133&loss=2.5").query()).isEqualTo("?scene=rewind&lag=133&loss=2.5");
    }

    @Test
    void jitterLossAndLinkAreBothClientsUnlessTheTargetHasItsOwn() {
        Setting setting = of("?scene=rewind&jitter=5&loss=3&link=tcp&target-loss=1");

        assertThat(setting.targetLink())
                .extracting(link -> link.jitterMs, link -> link.lossPercent, link -> link.tcp)
                .containsExactly(5.0, 1.0, true);
    }

    @Test
    void eachBadValueIsNamedAndTheRestApply() {
        Setting setting = of("?scene=nope&target-lag=soon&lag=70");

        assertThat(setting.scene.id).isEqualTo("authority");
        assertThat(setting.number("lag")).isEqualTo(70);
        assertThat(setting.ignored).hasSize(2).contains("target-lag must be a number from 0 to 1000, not \"soon\".");
    }

    @Test
    void aMomentThatALinkCannotHoldIsLeftOut() {
        Setting setting = of("?scene=loss");

        assertThat(setting.at(400, List.of(200), 0).query()).isEqualTo("?scene=loss&outages=200&tick=400");
        assertThat(setting.at(1_000_000, List.of(200), 0).query()).isEqualTo("?scene=loss");
    }
}
