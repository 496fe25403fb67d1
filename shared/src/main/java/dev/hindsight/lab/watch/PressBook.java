package dev.hindsight.lab.watch;

import dev.hindsight.engine.input.PackedInput;
import java.util.ArrayList;
import java.util.List;

/** Follows each button press from the client that made it to the tick on which the simulation saw it. */
final class PressBook {
    private record Press(int seat, int tick, int button) {}

    int made;
    int lost;
    int doubled;

    private final List<Press> unseen = new ArrayList<>();

    void made(int seat, PackedInput input) {
        for (int rest = input.pressed; rest != 0; rest &= rest - 1) {
            made++;
            unseen.add(new Press(seat, input.tick, Integer.lowestOneBit(rest)));
        }
    }

    void seen(int seat, PackedInput input) {
        for (int rest = input.pressed; rest != 0; rest &= rest - 1) {
            doubled += tickOff(seat, input.tick, Integer.lowestOneBit(rest)) ? 0 : 1;
        }
    }

    void closeBefore(int tick) {
        int before = unseen.size();
        unseen.removeIf(press -> press.tick() < tick);
        lost += before - unseen.size();
    }

    private boolean tickOff(int seat, int tick, int button) {
        for (int index = 0; index < unseen.size(); index++) {
            Press press = unseen.get(index);
            if (press.seat() == seat && press.tick() == tick && press.button() == button) {
                unseen.remove(index);
                return true;
            }
        }
        return false;
    }
}
