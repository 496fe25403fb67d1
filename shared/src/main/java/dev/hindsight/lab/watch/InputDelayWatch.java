package dev.hindsight.lab.watch;

import dev.hindsight.engine.input.PackedInput;
import dev.hindsight.engine.input.View;
import dev.hindsight.engine.picture.Picture;
import dev.hindsight.lab.KeyReader;
import java.util.ArrayList;
import java.util.List;

/** Times each key from the frame after which it went down to the first frame that draws the tick which it acts on. */
final class InputDelayWatch {
    /** A key that has shown no effect by then, as when the link is dead, is not counted. */
    private static final double GIVE_UP_MS = 5000;

    private record Key(int tick, double downMs) {}

    private final Feel feel;
    private final KeyReader keys = new KeyReader();
    private final List<Key> waiting = new ArrayList<>();

    /** A driver acts on the first frame after a tick is made. */
    private double actedMs;

    private boolean hasActed;

    InputDelayWatch(Feel feel) {
        this.feel = feel;
    }

    void inputMade(PackedInput input, boolean counts) {
        if (keys.keyIn(input) != null && counts) {
            waiting.add(new Key(input.tick, actedMs));
        }
        hasActed = false;
    }

    /** Without prediction a key shows only once the server has run it, so each guess in its place adds a tick. */
    void guessed(int tick) {
        for (int index = 0; index < waiting.size(); index++) {
            Key key = waiting.get(index);
            waiting.set(index, key.tick() == tick ? new Key(tick + 1, key.downMs()) : key);
        }
    }

    void drawn(Picture picture, double nowMs) {
        double ownMoment = picture.view.eyeTick + picture.view.eyeFraction / (double) View.STEPS;
        while (!waiting.isEmpty()
                && (ownMoment > waiting.get(0).tick() - 1
                        || nowMs - waiting.get(0).downMs() > GIVE_UP_MS)) {
            double delayMs = nowMs - waiting.remove(0).downMs();
            if (picture.firstPerson && delayMs <= GIVE_UP_MS) {
                feel.keys++;
                feel.keyDelayMs += delayMs;
            }
        }
        actedMs = hasActed ? actedMs : nowMs;
        hasActed = true;
    }
}
