package dev.hindsight.server.host;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TimetableTest {
    private final Timetable timetable = new Timetable(0);

    @Test
    void roomsGoInRunsOfFiveAndTheRunsAreFarApart() {
        assertThat(dueMs(12)).containsExactly(0.0, 0.1, 0.2, 0.3, 0.4, 8.0, 8.1, 8.2, 8.3, 8.4, 4.0, 4.1);
    }

    @Test
    void theEightRunsOfFortyRoomsShareTheTickEvenly() {
        assertThat(dueMs(40))
                .containsExactlyInAnyOrderElementsOf(IntStream.range(0, 40)
                        .mapToObj(room -> (room / 5 * 20 + room % 5) / 10.0)
                        .toList());
    }

    @Test
    void aNewRoomFillsTheGapThatAnotherLeft() {
        dueMs(7);
        timetable.free(2);
        assertThat(dueMs(2)).containsExactly(0.2, 8.2);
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
