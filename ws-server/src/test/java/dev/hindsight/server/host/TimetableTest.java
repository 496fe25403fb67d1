package dev.hindsight.server.host;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TimetableTest {
    private final Timetable timetable = new Timetable(0);

    @Test
    void roomsGoInRunsOfTenAndTheRunsAreFarApart() {
        assertThat(dueMs(10)).containsExactly(0.0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9);
        assertThat(dueMs(10)).startsWith(8.0, 8.1).endsWith(8.9);
        assertThat(dueMs(2)).containsExactly(4.0, 4.1);
    }

    @Test
    void theFourRunsOfFortyRoomsShareTheTickEvenly() {
        assertThat(dueMs(40))
                .containsExactlyInAnyOrderElementsOf(IntStream.range(0, 40)
                        .mapToObj(room -> (room / 10 * 40 + room % 10) / 10.0)
                        .toList());
    }

    @Test
    void aNewRoomFillsTheGapThatAnotherLeft() {
        dueMs(12);
        timetable.free(2);
        assertThat(dueMs(2)).containsExactly(0.2, 8.2);
    }

    @Test
    void aPlaceIsNextDueWithinOneTick() {
        assertThat(timetable.dueNanos(10, 169_000_000)).isEqualTo(184_000_000);
        assertThat(timetable.dueNanos(10, -9_000_000)).isEqualTo(-8_000_000);
    }

    private List<Double> dueMs(int rooms) {
        return IntStream.range(0, rooms)
                .mapToObj(room -> timetable.dueNanos(timetable.take(), 0) / 1e6)
                .toList();
    }
}
