package dev.hindsight.client.settings;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class SettingsTest {
    private final Settings settings = new Settings();

    @Test
    void aValueOutOfRangeFallsBackToTheUsualOne() {
        for (double rubbish : new double[] {-1, 1e9, Double.NaN}) {
            settings.set(Option.FIELD_OF_VIEW, 80);
            settings.set(Option.FIELD_OF_VIEW, rubbish);
            assertThat(settings.get(Option.FIELD_OF_VIEW)).isEqualTo(100);
        }
    }

    @Test
    void bindingATakenKeySwapsTheTwo() {
        assertThat(settings.bind(Action.JUMP, "KeyE")).isTrue();
        assertThat(settings.actionOf("KeyE")).isEqualTo(Action.JUMP);
        assertThat(settings.actionOf("Space")).isEqualTo(Action.SECOND_ABILITY);
    }

    @Test
    void nothingIsOrCanBeBoundToCtrl() {
        assertThat(settings.bind(Action.CROUCH, "ControlLeft")).isFalse();
        assertThat(Action.values()).noneMatch(action -> settings.code(action).startsWith("Control"));
    }
}
