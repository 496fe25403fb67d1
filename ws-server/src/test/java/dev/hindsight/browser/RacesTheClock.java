package dev.hindsight.browser;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.Tag;

/**
 * Marks a test in which a real browser has to do something in time, so that a stalled machine can fail it. Only these get
 * a second try, which Maven prints under "Flakes". It is not public, so only a browser test can have it.
 */
@Tag("races-the-clock")
@Target(ElementType.METHOD)
@Retention(RetentionPolicy.RUNTIME)
@interface RacesTheClock {
    /** What the browser has to be in time for. */
    String value();
}
