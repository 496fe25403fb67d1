package dev.hindsight.server.host;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TimetableTest {
    private final Timetable timetable = new Timetable(0);

    @Test
    void roomsGoInRunsOfFiveAndTheRunsAreFarApart() {
        assertThat(dueMs(5)).containsExactly(0.0, 0.16, 0.32, 0.48, 0.64);
        assertThat(dueMs(5)).containsExactly(8.0, 8.16, 8.32, 8.48, 8.64);
        assertThat(dueMs(2)).containsExactly(4.0, 4.16);
    }

    @Test
    void theEightRunsOfFortyRoomsShareTheTickEvenly() {
        assertThat(dueMs(40))
                .containsExactlyInAnyOrderElementsOf(IntStream.range(0, 40)
                        .mapToObj(room -> (room / 5 * 200 + room % 5 * 16) / 100.0)
                        .toList());
    }

    @Test
    void aNewRoomFillsTheGapThatAnotherLeft() {
        dueMs(7);
        timetable.free(2);
        assertThat(dueMs(2)).containsExactly(0.32, 8.32);
    }

    @Test
    void aPlaceIsNextDueWithinOneTick() {
        assertThat(timetable.dueNanos(5, 169_000_000)).isEqualTo(184_000_000);
        assertThat(timetable.dueNanos(5, -9_000_000)).isEqualTo(-8_000_000);
    }

    private List<Double> dueMs(int rooms) {
        return IntStream.range(0, rooms)
                .mapToObj(room -> timetable.dueNanos(timetable.take(), 0) / 1e6)
                .toList();
    }
}
