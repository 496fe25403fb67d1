package dev.hindsight.server.host;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TimetableTest {
    private final Timetable timetable = new Timetable(0);

    @Test
    void roomsGoInRunsOfTenAndTheRunsAreFarApart() {
        assertThat(dueMs(10)).containsExactly(0.0, 0.14, 0.28, 0.42, 0.56, 0.7, 0.84, 0.98, 1.12, 1.26);
        assertThat(dueMs(10)).startsWith(8.0, 8.14).endsWith(9.26);
        assertThat(dueMs(2)).containsExactly(4.0, 4.14);
    }

    @Test
    void theFourRunsOfFortyRoomsShareTheTickEvenly() {
        assertThat(dueMs(40))
                .containsExactlyInAnyOrderElementsOf(IntStream.range(0, 40)
                        .mapToObj(room -> (room / 10 * 400 + room % 10 * 14) / 100.0)
                        .toList());
    }

    @Test
    void aNewRoomFillsTheGapThatAnotherLeft() {
        dueMs(12);
        timetable.free(2);
        assertThat(dueMs(2)).containsExactly(0.28, 8.28);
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
