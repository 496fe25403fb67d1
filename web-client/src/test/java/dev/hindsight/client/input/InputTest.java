package dev.hindsight.client.input;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hindsight.client.settings.Action;
import dev.hindsight.client.settings.Option;
import dev.hindsight.client.settings.Settings;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class InputTest implements Intent.Listener {
    private final Settings settings = new Settings();
    private final Intent intent = new Intent(this, settings);
    private final List<String> acts = new ArrayList<>();
    private double forward;
    private double pitch;

    @Test
    void keyRepeatAndASecondDeviceMakeNoSecondPress() {
        intent.setEnabled(true);
        intent.set(Intent.Device.DESK, Action.JUMP, true);
        intent.set(Intent.Device.DESK, Action.JUMP, true);
        intent.set(Intent.Device.GAMEPAD, Action.JUMP, true);
        intent.set(Intent.Device.DESK, Action.JUMP, false);
        assertThat(acts).containsExactly("JUMP down");

        intent.set(Intent.Device.GAMEPAD, Action.JUMP, false);
        assertThat(acts).containsExactly("JUMP down", "JUMP up");
    }

    @Test
    void openingAMenuLetsGoOfEverything() {
        intent.setEnabled(true);
        intent.stick(Intent.Device.TOUCH, 0.5, 0);
        intent.set(Intent.Device.DESK, Action.PRIMARY, true);
        assertThat(forward).isEqualTo(0.5);

        intent.setEnabled(false);
        intent.set(Intent.Device.DESK, Action.FORWARD, true);
        assertThat(forward).isZero();
        assertThat(acts).containsExactly("PRIMARY down", "PRIMARY up");
    }

    @Test
    void lookingFollowsSensitivityAndInversion() {
        intent.setEnabled(true);
        intent.look(0, 0.1);
        assertThat(pitch).isEqualTo(-0.1);

        settings.set(Option.SENSITIVITY, 2);
        settings.set(Option.INVERT, 1);
        intent.look(0, 0.1);
        assertThat(pitch).isEqualTo(0.2);
    }

    @Test
    void oneWildDeltaIsDropped() {
        assertThat(filtered(3, 4, -1900, 5, 3)).isEqualTo(15);
        assertThat(filtered(3, 4, 1900, 5, 3)).isEqualTo(15);
    }

    @Test
    void aRealFlickPassesWhole() {
        assertThat(filtered(20, 110, 420, 900, 380, 40)).isEqualTo(1870);
        assertThat(filtered(0, 600, 500, 90)).isEqualTo(1190);
    }

    private static double filtered(double... deltas) {
        SpikeFilter filter = new SpikeFilter();
        double sum = 0;
        for (double delta : deltas) {
            filter.accept(delta, 0);
            sum += filter.x;
        }
        return sum;
    }

    @Override
    public void act(Action action, boolean down) {
        acts.add(action + (down ? " down" : " up"));
    }

    @Override
    public void move(double forward, double strafe) {
        this.forward = forward;
    }

    @Override
    public void turn(double yaw, double pitch) {
        this.pitch = pitch;
    }
}
