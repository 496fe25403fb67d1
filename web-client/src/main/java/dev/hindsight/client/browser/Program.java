package dev.hindsight.client.browser;

/** What runs inside one element. */
public interface Program {
    /** One of play, pause, step, show (scrolled into view), hide and dispose. */
    void command(String command);

    JsRecord stats();
}
