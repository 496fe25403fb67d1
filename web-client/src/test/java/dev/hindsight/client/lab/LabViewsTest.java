package dev.hindsight.client.lab;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hindsight.engine.ecs.Ticks;
import dev.hindsight.lab.scene.Experiment;
import dev.hindsight.lab.scene.Setting;
import dev.hindsight.level.Level;
import dev.hindsight.room.LoadedMap;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** What only the lab's views can show. What happens in each scene is tested in the shared module. */
class LabViewsTest {
    private static Playhead open(Map<String, String> attributes) throws Exception {
        try (var map = Experiment.class.getResourceAsStream("/maps/yard.map")) {
            LoadedMap yard = LoadedMap.of(Level.load("yard", map.readAllBytes()));
            return new Playhead(new Triptych(new Experiment(yard, new Setting(attributes::get))), () -> {});
        }
    }

    private static Moment after(int ms, Map<String, String> attributes) throws Exception {
        Playhead playhead = open(attributes);
        playhead.play(ms);
        return playhead.shown();
    }

    private static int count(Moment moment, String key) {
        return (Integer) moment.figures().get(key);
    }

    @Test
    void withoutTheContactRulesEveryImpactHasItsEffectAndMarksPileUp() throws Exception {
        Moment with = after(5000, Map.of("scene", "contacts"));
        Moment without = after(5000, Map.of("scene", "contacts", "contacts", "off"));

        assertThat(count(with, "contacts")).isGreaterThan(40);
        assertThat(count(with, "contactEffects")).isLessThan(count(with, "contacts") * 3 / 4);
        assertThat(count(without, "contactEffects")).isEqualTo(count(without, "contacts"));
        assertThat(count(without, "marks")).isGreaterThan(2 * count(with, "marks"));
    }

    @Test
    void theWallhackLosesAnEnemyWhoIsCulled() throws Exception {
        assertThat(after(300, Map.of("scene", "culling")).stills().get(0).sketches())
                .anyMatch(sketch -> sketch.overlay().equals("wallhack"));
        assertThat(after(300, Map.of("scene", "culling", "off", ""))
                        .stills()
                        .get(0)
                        .sketches())
                .isEmpty();
    }

    @Test
    void steppingBackShowsTheSameMomentsAndLeavesTheRunAsItWas() throws Exception {
        Playhead playhead = open(Map.of("scene", "loss"));
        playhead.play(6000);
        Moment earlier = playhead.shown();
        playhead.play(10 * Ticks.MS);

        for (int step = 0; step < 10; step++) {
            playhead.stepBack();
        }
        assertThat(playhead.shown()).isSameAs(earlier);
        for (int step = 0; step < 400; step++) {
            playhead.stepBack();
        }
        assertThat(playhead.canStepBack()).isFalse();

        playhead.play((Playhead.KEPT_TICKS - 1) * Ticks.MS + 1840);
        assertThat(playhead.shown().figures())
                .isEqualTo(after(8000, Map.of("scene", "loss")).figures());
    }
}
