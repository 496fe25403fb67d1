package dev.hindsight.client.input;

import dev.hindsight.client.settings.Action;
import dev.hindsight.client.settings.Option;
import dev.hindsight.client.settings.Settings;
import dev.hindsight.engine.math.Numbers;

/** What the player wants, from all devices together. Each press reaches the listener once, however short it is. */
public final class Intent {
    /** Receives input the moment that it happens. */
    public interface Listener {
        void act(Action action, boolean down);

        /** Each axis runs from -1 to 1. Strafe is positive to the right. */
        void move(double forward, double strafe);

        /** In radians, to the left and upward. */
        void turn(double yaw, double pitch);
    }

    enum Device {
        DESK,
        GAMEPAD,
        TOUCH
    }

    private static final int DEVICES = Device.values().length;

    private final Listener listener;
    private final Settings settings;
    private final int[] held = new int[DEVICES];
    private final double[] forward = new double[DEVICES];
    private final double[] strafe = new double[DEVICES];
    private boolean enabled;

    public Intent(Listener listener, Settings settings) {
        this.listener = listener;
        this.settings = settings;
    }

    /** False while a menu is open. */
    public boolean isEnabled() {
        return enabled;
    }

    public void setEnabled(boolean enabled) {
        if (!enabled) {
            releaseAll();
        }
        this.enabled = enabled;
    }

    public boolean isDown(Action action) {
        return ((held[0] | held[1] | held[2]) & (1 << action.ordinal())) != 0;
    }

    /** For when the focus is lost, and the key-up events go to somebody else. */
    public void releaseAll() {
        for (Device device : Device.values()) {
            for (Action action : Action.values()) {
                set(device, action, false);
            }
            stick(device, 0, 0);
        }
    }

    void set(Device device, Action action, boolean down) {
        boolean before = isDown(action);
        int bit = 1 << action.ordinal();
        held[device.ordinal()] = down && enabled ? held[device.ordinal()] | bit : held[device.ordinal()] & ~bit;
        if (isDown(action) != before) {
            reportMove();
            listener.act(action, !before);
        }
    }

    void stick(Device device, double toFront, double toRight) {
        if (enabled && (forward[device.ordinal()] != toFront || strafe[device.ordinal()] != toRight)) {
            forward[device.ordinal()] = toFront;
            strafe[device.ordinal()] = toRight;
            reportMove();
        }
    }

    /** Takes radians to the right and downward, as screens count, before the player's settings. */
    void look(double right, double down) {
        if (enabled && (right != 0 || down != 0)) {
            double sensitivity = settings.get(Option.SENSITIVITY);
            listener.turn(-right * sensitivity, (settings.isOn(Option.INVERT) ? down : -down) * sensitivity);
        }
    }

    private void reportMove() {
        listener.move(axis(Action.FORWARD, Action.BACK, forward), axis(Action.RIGHT, Action.LEFT, strafe));
    }

    private double axis(Action positive, Action negative, double[] sticks) {
        return Numbers.clamp((isDown(positive) ? 1 : 0) - (isDown(negative) ? 1 : 0) + sticks[1] + sticks[2], -1, 1);
    }
}
