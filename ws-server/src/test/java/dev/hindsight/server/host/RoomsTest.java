package dev.hindsight.server.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hindsight.engine.net.link.Packet;
import dev.hindsight.game.Game;
import dev.hindsight.room.protocol.Hello;
import dev.hindsight.server.Waits;
import dev.hindsight.server.directory.MemoryDirectory;
import dev.hindsight.server.directory.RoomDirectory;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Rooms on real tick threads, with a clock of the test's own for how long they have been empty. */
class RoomsTest {
    private static MapLibrary maps;

    private final AtomicLong nanos = new AtomicLong();
    private final TickThreads ticks = new TickThreads(1, new Metrics());
    private final RoomDirectory directory = new MemoryDirectory();
    private final Rooms rooms = newRooms();
    private final Matchmaker matchmaker = join(rooms, "1");

    @BeforeAll
    static void loadMaps() throws IOException {
        maps = new MapLibrary(null);
    }

    @AfterEach
    void stop() {
        ticks.close();
    }

    @Test
    void anEmptyPublicRoomLastsFiveMinutesAndAPrivateOneTwelveHours() throws Refusal {
        String listed = create("{}");
        String hidden = create("{\"private\": true}");

        pass(Duration.ofSeconds(299));
        assertThat(rooms.find(listed)).isNotNull();
        pass(Duration.ofSeconds(1));
        assertThat(rooms.find(listed)).isNull();
        pass(Duration.ofMinutes(714));
        assertThat(rooms.find(hidden)).isNotNull();
        pass(Duration.ofMinutes(1));
        assertThat(rooms.find(hidden)).isNull();
    }

    @Test
    void sleepingLinksDoNotUseUpTheLimitOnRooms() throws Refusal {
        String old = create("{\"private\": true}");
        create("{\"private\": true}");
        assertThatThrownBy(() -> create("{}")).hasMessageContaining("no space");

        pass(Duration.ofMinutes(5));
        create("{}");
        create("{}");
        assertThatThrownBy(() -> rooms.admit(rooms.find(old), new FakeLink())).hasMessageContaining("no space");
    }

    @Test
    void anExceptionEndsThatRoomAloneOnASharedThread() throws Refusal {
        String doomed = create("{}");
        FakeLink cause = admit(doomed);
        FakeLink bystander = admit(doomed);
        FakeLink elsewhere = admit(create("{}"));
        Waits.until("all are seated", () -> bystander.sent.get() > 0 && elsewhere.sent.get() > 0);

        cause.failing = true;

        Waits.until("the room is gone", () -> rooms.find(doomed) == null);
        assertThat(bystander.isOpen()).isFalse();
        int polls = elsewhere.polls.get();
        Waits.until("the other room ticks on", () -> elsewhere.polls.get() > polls + 5);
        assertThat(rooms.areTicking()).isTrue();
    }

    @Test
    void aClientIsToldToReloadFromANodeOfAnotherVersion() throws Refusal {
        String code = create("{\"private\": true}");

        assertThat(join(newRooms(), "1").find(code))
                .isEqualTo(new Destination.Elsewhere("https://v1.example/?room=" + code, true));
        assertThat(join(newRooms(), "2").find(code))
                .isEqualTo(new Destination.Elsewhere("https://v1.example/?room=" + code, false));
    }

    private Rooms newRooms() {
        return new Rooms(new RoomServices(new RoomRules(2, 288, 60, 90), maps, ticks, new Metrics(), null, nanos::get));
    }

    private Matchmaker join(Rooms node, String version) {
        Cluster cluster = new Cluster(directory, node, "https://v" + version + ".example/", version);
        cluster.heartbeat();
        return new Matchmaker(node, cluster);
    }

    private String create(String json) throws Refusal {
        return matchmaker.create(RoomRequest.fromJson(json), () -> {}).code();
    }

    private FakeLink admit(String code) throws Refusal {
        FakeLink link = new FakeLink();
        rooms.admit(rooms.find(code), link);
        return link;
    }

    private void pass(Duration time) {
        nanos.addAndGet(time.toNanos());
        rooms.sweep();
    }

    private static final class FakeLink implements PlayerLink {
        final AtomicInteger polls = new AtomicInteger();
        final AtomicInteger sent = new AtomicInteger();
        volatile boolean failing;
        private volatile boolean open = true;

        @Override
        public Packet poll() {
            if (failing) {
                throw new IllegalStateException("A fault that the test planted");
            }
            return polls.getAndIncrement() == 0
                    ? new Packet(Hello.player("", "").toBytes(Game.STANDARD), 0)
                    : null;
        }

        @Override
        public void send(byte[] bytes, int length, boolean reliable) {
            sent.incrementAndGet();
        }

        @Override
        public boolean isReliable() {
            return true;
        }

        @Override
        public boolean isOpen() {
            return open;
        }

        @Override
        public void close(String reason) {
            open = false;
        }

        @Override
        public void refuse(Refusal refusal) {
            open = false;
        }
    }
}
