package dev.hindsight.client.lab;

import dev.hindsight.client.scene.DrawList;
import java.util.function.BiConsumer;

/**
 * Something drawn over a view. It holds copies of what it shows, so it can be drawn again later.
 *
 * @param overlay the overlay that shows it, or {@link #ALWAYS}
 */
record Sketch(String overlay, BiConsumer<DrawList, Tags> drawing) {
    static final String ALWAYS = "";
}
