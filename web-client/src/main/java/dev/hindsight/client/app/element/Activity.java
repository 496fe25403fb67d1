package dev.hindsight.client.app.element;

import dev.hindsight.client.browser.JsRecord;
import dev.hindsight.client.input.Intent;
import dev.hindsight.client.settings.Action;

/** What the element is doing: showing the menu's backdrop, playing a match, or viewing a replay. */
public interface Activity extends Intent.Listener {
    /** One of the states that {@code stats} gives. */
    String state();

    /** Runs between frames too, and while the tab is hidden. */
    default void update() {}

    void draw(double seconds);

    /** True while a menu is open or the element is out of sight. */
    default void setPaused(boolean paused) {}

    /** Whether the mouse turns the view only while a button is held, leaving the pointer free for controls. */
    default boolean looksByDragging() {
        return false;
    }

    /** Sends a chat message, where there is a room to send it to. */
    default void say(String text, boolean teamOnly) {}

    default void addStats(JsRecord stats) {}

    default void close() {}

    @Override
    default void act(Action action, boolean down) {}

    @Override
    default void move(double forward, double strafe) {}

    @Override
    default void turn(double yaw, double pitch) {}
}
