package dev.hindsight.server.directory;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hindsight.server.Waits;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What every room directory does. */
abstract class DirectoryContract {
    static final Duration LONG = Duration.ofMinutes(5);
    static final NodeEntry A = new NodeEntry("a", "https://a.example/", "1", true, List.of("arena"));
    static final NodeEntry B = new NodeEntry("b", "https://b.example/play/", "2", false, List.of("arena", "caf\u00e9"));

    abstract RoomDirectory directory();

    static Listing room(String code, String node, int players) {
        return new Listing(
                code,
                node,
                new RoomPlan(
                        "arena",
                        "deathmatch",
                        3,
                        "hard",
                        "balanced",
                        false,
                        true,
                        true,
                        new RoomPlan.Event("Cup", 5, 60, List.of("arena"), 0, true, false),
                        new RoomPlan.Voting(true)),
                players,
                true,
                true,
                true,
                new Listing.Keys("a", "b"));
    }

    @Test
    void listsEachNodeWithItsOwnRooms() {
        directory().announce(A, LONG);
        directory().announce(B, LONG);
        directory().put("a", List.of(room("ONE", "a", 1), room("TWO", "a", 2)));
        directory().put("b", List.of());

        assertThat(directory().nodes()).containsExactlyInAnyOrder(A, B);
        assertThat(directory().roomsOf("a")).containsExactlyInAnyOrder(room("ONE", "a", 1), room("TWO", "a", 2));
        assertThat(directory().roomsOf("b")).isEmpty();
    }

    @Test
    void replacesAndRemovesRoomsAndKeepsThemAcrossARenewal() {
        directory().announce(A, LONG);
        directory().put("a", List.of(room("ONE", "a", 1), room("TWO", "a", 2)));
        directory().put("a", List.of(room("ONE", "a", 5)));
        directory().remove("a", List.of("TWO", "UNKNOWN"));
        directory().remove("a", List.of());
        directory().announce(A, LONG);

        assertThat(directory().roomsOf("a")).containsExactly(room("ONE", "a", 5));
    }

    @Test
    void forgetsANodeAndItsRoomsWhenItsLeaseEnds() {
        directory().announce(A, LONG);
        directory().announce(B, LONG);
        directory().put("a", List.of(room("ONE", "a", 1)));
        directory().announce(A, Duration.ofMillis(50));

        Waits.until("the lease ends", () -> directory().roomsOf("a").isEmpty());
        assertThat(directory().nodes()).containsExactly(B);
    }

    @Test
    void keepsNoRoomForANodeThatHasWithdrawn() {
        directory().announce(A, LONG);
        directory().put("a", List.of(room("ONE", "a", 1)));
        directory().withdraw("a");
        directory().put("a", List.of(room("TWO", "a", 1)));

        assertThat(directory().nodes()).isEmpty();
        assertThat(directory().roomsOf("a")).isEmpty();
    }
}
