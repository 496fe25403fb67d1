package dev.hindsight.client.settings;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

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
    void aPlayerWhoAlreadyUsesQKeepsItAndTheUltimateGetsAFreeKey() {
        Map<Action, String> stored = Map.of(Action.FIRST_ABILITY, "KeyQ", Action.RELOAD, "KeyF", Action.CROUCH, "KeyX");

        settings.restoreKeys(action -> stored.getOrDefault(action, ""));

        stored.forEach((action, code) -> assertThat(settings.code(action)).isEqualTo(code));
        assertThat(settings.keyName(Action.ULTIMATE)).isEqualTo("Z");
        assertThat(settings.keyName(Action.PING)).isEqualTo("V");
        assertThat(settings.code(Action.JUMP)).isEqualTo("Space");
    }

    @Test
    void storedKeysThatClashStillLeaveEachActionOneOfItsOwn() {
        settings.restoreKeys(action -> "KeyQ");

        assertThat(Arrays.stream(Action.values()).map(settings::code))
                .doesNotHaveDuplicates()
                .doesNotContain("");
    }

    @Test
    void theZoomedSensitivityAppliesOnlyWhenZoomed() {
        settings.set(Option.ZOOM_SENSITIVITY, 0.5);

        assertThat(settings.turnScale(1)).isEqualTo(1);
        assertThat(settings.turnScale(2)).isEqualTo(0.25);
    }

    @Test
    void theWheelServesATapButNotAHoldAlsoWhenKeysAreSwapped() {
        assertThat(settings.bind(Action.FORWARD, "WheelUp")).isFalse();
        assertThat(settings.bind(Action.JUMP, "WheelUp")).isTrue();
        settings.bind(Action.JUMP, "KeyW");
        assertThat(settings.code(Action.FORWARD)).isEqualTo("KeyX");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            KeyW | W
            Digit4 | 4
            BracketLeft | [
            Semicolon | ;
            IntlBackslash | \\
            Backspace | Backspace
            NumpadAdd | Num +
            Numpad0 | Num 0
            NumpadEnter | Num Enter
            CapsLock | Caps Lock
            ShiftRight | Right Shift
            ArrowLeft | ←
            F11 | F11
            Mouse3 | Mouse back
            WheelDown | Wheel Down
            """)
    void aKeyIsNamedAsItIsPrinted(String code, String name) {
        assertThat(settings.keyNames.of(code)).isEqualTo(name);
    }

    @Test
    void anotherLayoutRenamesLettersAndSignsButNotDigitsOrSpace() {
        Map<String, String> azerty = Map.of("KeyW", "Z", "Semicolon", "M", "Digit1", "&", "Space", " ");
        azerty.forEach(settings.keyNames::learn);
        assertThat(Stream.of("KeyW", "Semicolon", "Digit1", "Space").map(settings.keyNames::of))
                .containsExactly("Z", "M", "1", "Space");
    }

    @Test
    void nothingIsOrCanBeBoundToCtrl() {
        assertThat(settings.bind(Action.CROUCH, "ControlLeft")).isFalse();
        assertThat(Action.values()).noneMatch(action -> settings.code(action).startsWith("Control"));
    }
}
