package dev.hindsight.client.lab;

import dev.hindsight.client.scene.SavedList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** All that the lab shows of one instant: the three views, and the figures. */
record Moment(double nowMs, int tick, List<Still> stills, Map<String, @Nullable Object> figures) {
    /** The note is one line on what that machine knows. */
    record Still(SavedList list, List<Sketch> sketches, String note, boolean firstPerson) {}
}
