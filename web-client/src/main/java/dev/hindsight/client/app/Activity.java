package dev.hindsight.client.app;

import dev.hindsight.client.browser.JsRecord;
import dev.hindsight.client.input.Intent;
import dev.hindsight.client.settings.Action;

/** What the element is doing: showing the menu's backdrop, playing a match, or viewing a replay. */
interface Activity extends Intent.Listener {
    /** One of the states that {@code stats} gives. */
    String state();

    /** Runs between frames too, and while the tab is hidden. */
    default void update() {}

    void draw(double seconds);

    /** True while a menu is open or the element is out of sight. */
    default void setPaused(boolean paused) {}

    default void addStats(JsRecord stats) {}

    default void close() {}

    @Override
    default void act(Action action, boolean down) {}

    @Override
    default void move(double forward, double strafe) {}

    @Override
    default void turn(double yaw, double pitch) {}
}
