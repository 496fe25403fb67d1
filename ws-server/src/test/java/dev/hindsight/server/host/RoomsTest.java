package dev.hindsight.server.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.net.link.Packet;
import dev.hindsight.game.Game;
import dev.hindsight.game.mode.Modes;
import dev.hindsight.room.people.MatchResult;
import dev.hindsight.room.people.RoomMemory;
import dev.hindsight.room.protocol.Hello;
import dev.hindsight.room.protocol.RoomSettings;
import dev.hindsight.server.RawSocket;
import dev.hindsight.server.Waits;
import dev.hindsight.server.data.DataFolder;
import dev.hindsight.server.data.SavedRoom;
import dev.hindsight.server.data.Store;
import dev.hindsight.server.data.Stores;
import dev.hindsight.server.directory.MemoryDirectory;
import dev.hindsight.server.directory.RoomDirectory;
import dev.hindsight.server.directory.RoomPlan;
import dev.hindsight.server.host.tick.TickCost;
import dev.hindsight.server.host.tick.TickThreads;
import dev.hindsight.server.maps.MapLibrary;
import dev.hindsight.server.people.RoomSecrets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Rooms on real tick threads, with a clock of the test's own for how long they have been empty. */
class RoomsTest {
    private static final String EMPTY = "{\"private\": true, \"bots\": 0}";

    private static final long MEMORY_BYTES = 100_000;

    private static MapLibrary maps;

    private final AtomicLong nanos = new AtomicLong();
    private final TickThreads ticks = new TickThreads(1, (late, took) -> {});
    private final RoomDirectory directory = new MemoryDirectory();
    private Store<SavedRoom> store = Store.none();
    private Rooms rooms = newRooms();
    private Matchmaker matchmaker = join(rooms, "1");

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
    void onlyQuickPlayRoomsVoteAndTheyKeepWhatWasAskedForByName() throws Refusal {
        assertThat(RoomRequest.fromQuery(key -> "").plan(maps).voting()).isEqualTo(new RoomPlan.Voting(true));
        assertThat(RoomRequest.fromQuery(Map.of("mode", "payload")::get)
                        .plan(maps)
                        .voting())
                .isEqualTo(new RoomPlan.Voting(false));
        assertThat(RoomRequest.fromQuery(Map.of("map", "arena")::get).plan(maps).voting())
                .isNull();
        assertThat(RoomRequest.fromJson("{}").plan(maps).voting()).isNull();
    }

    @Test
    void amongEquallyFullRoomsQuickPlayTakesTheOneThatIsListedFirst() throws Refusal {
        create("{\"map\": \"foundry\"}");
        create("{\"map\": \"harbour\"}");
        HostedRoom first = rooms.find(matchmaker.publicRooms().get(0).code());

        Destination chosen = matchmaker.quickPlay(
                RoomRequest.fromQuery(key -> ""), () -> {}, new FakeLink(), new FakeVisitor(Visitor.EXEMPT, false));

        assertThat(chosen).isEqualTo(new Destination.Here(first));
    }

    @Test
    void sleepingLinksDoNotUseUpTheLimitOnRooms() throws Refusal {
        String old = create("{\"private\": true}");
        create("{\"private\": true}");
        assertThatThrownBy(() -> create("{}")).hasMessageContaining("no space");

        pass(Duration.ofMinutes(5));
        create("{}");
        create("{}");
        assertThatThrownBy(() -> admit(old)).hasMessageContaining("no space");
    }

    @Test
    void oneAddressKeepsAtMostAQuarterOfTheLinksAndNobodyElseLosesOne() throws Refusal {
        useServerWithSpaceFor(100);
        HostedRoom honest = joinAndDrop("192.0.2.2");
        List<HostedRoom> greedy = new ArrayList<>();
        for (int count = 0; count < 18; count++) {
            greedy.add(joinAndDrop("192.0.2.1"));
            pass(Rooms.PAUSED_MATCH_LIFE);
        }

        assertThat(rooms.all()).hasSize(17).contains(honest).containsAll(greedy.subList(2, 18));
    }

    @Test
    void oneAddressCannotHoldEveryPlaceWithRoomsThatItHasLeft() throws Refusal {
        rooms = newRooms(3, Long.MAX_VALUE);
        matchmaker = new Matchmaker(rooms, new Cluster(new MemoryDirectory(), rooms, "./", "1"));
        List<HostedRoom> left = List.of(joinAndDrop("192.0.2.1"), joinAndDrop("192.0.2.1"), joinAndDrop("192.0.2.1"));

        admit(create(EMPTY), new FakeVisitor("192.0.2.2", false));

        assertThatThrownBy(() -> {
                    for (HostedRoom room : left) {
                        admit(room.code());
                    }
                })
                .as("the limit still holds for rooms in play")
                .hasMessageContaining("no space");
    }

    @Test
    void roomsThatWereMadeBeforeTheServerGotBusyAreCheckedAsTheyWake() throws Exception {
        useServerWithSpaceFor(100);
        List<String> codes = new ArrayList<>();
        while (codes.size() < 9) {
            codes.add(create(EMPTY));
        }
        // With the thread held, no room is found to be cheap, however slowly this test runs.
        CompletableFuture<Boolean> held = new CompletableFuture<>();
        CompletableFuture<Boolean> holding = new CompletableFuture<>();
        ticks.add(dueMs -> holding.complete(true) && held.join(), new TickCost());
        holding.join();
        try {
            for (String code : codes.subList(0, 7)) {
                admit(code);
            }

            assertThatThrownBy(() -> admit(codes.get(8))).hasMessageContaining("too busy");
            assertThat(admit(codes.get(0)).isOpen())
                    .as("a match in play takes players")
                    .isTrue();
        } finally {
            held.complete(false);
        }
    }

    @Test
    void matchesStopAtTheirShareOfTheHeapAndSpectatorsKeepNoPlayerOut() throws Refusal {
        useServerWithSpaceFor(2);
        List<String> codes = List.of(create(EMPTY), create(EMPTY), create(EMPTY));
        admit(codes.get(0));
        admit(codes.get(1));

        assertThatThrownBy(() -> admit(codes.get(2))).hasMessageContaining("too busy");
        assertThatThrownBy(() -> create(EMPTY)).hasMessageContaining("no space");
        Visitor spectator = new FakeVisitor(Visitor.EXEMPT, true);
        assertThatThrownBy(() -> {
                    for (int count = 0; count < Ids.SEATS + 1; count++) {
                        rooms.admit(rooms.find(codes.get(0)), new FakeLink(true), spectator);
                    }
                })
                .hasMessageContaining("another spectator");
        assertThat(admit(codes.get(0)).isOpen()).isTrue();
    }

    @Test
    void theSecondHalfOfABudgetIsKeptForOtherAddresses() throws Refusal {
        useServerWithSpaceFor(4);
        Visitor greedy = new FakeVisitor("192.0.2.1", false);
        admit(create(EMPTY), greedy);
        admit(create(EMPTY), greedy);

        assertThatThrownBy(() -> admit(create(EMPTY), greedy)).hasMessageContaining("your address has many matches");
        admit(create(EMPTY), new FakeVisitor("192.0.2.2", false));
        assertThat(rooms.awakeCount()).isEqualTo(3);
    }

    @Test
    void anUnattendedMatchIsKeptWithoutTickingUntilNobodyCanComeBackToIt() throws Refusal {
        HostedRoom room = joinAndDrop("192.0.2.1");
        Waits.until("no thread has it", () -> ticks.budget().used() == 0);

        pass(Rooms.PAUSED_MATCH_LIFE.minusSeconds(1));
        assertThat(room.state()).isEqualTo(HostedRoom.State.PAUSED);
        pass(Duration.ofSeconds(1));
        assertThat(room.state()).isEqualTo(HostedRoom.State.ASLEEP);
    }

    @Test
    void pausedMatchesMakeWayForNewOnesAndThoseOfTheGreediestAddressGoFirst() throws Refusal {
        useServerWithSpaceFor(3);
        HostedRoom honest = joinAndDrop("192.0.2.1");
        pass(Duration.ofSeconds(1));
        HostedRoom first = joinAndDrop("192.0.2.2");
        pass(Duration.ofSeconds(1));
        HostedRoom second = joinAndDrop("192.0.2.2");

        admit(create(EMPTY));

        assertThat(List.of(honest.state(), first.state(), second.state()))
                .containsExactly(HostedRoom.State.PAUSED, HostedRoom.State.ASLEEP, HostedRoom.State.PAUSED);
    }

    @Test
    void whenRoomsRememberTooMuchTheGreediestAddressLosesOne() throws Refusal {
        useServerWithSpaceFor(3);
        List<HostedRoom> made = List.of(joinAndDrop("192.0.2.1"), joinAndDrop("192.0.2.2"), joinAndDrop("192.0.2.2"));
        pass(Rooms.PAUSED_MATCH_LIFE);
        RoomMemory large = new RoomMemory("", "", Collections.nCopies(400, "key"), List.of(), List.of());
        made.forEach(room -> room.note(RoomSettings.of("arena", Modes.STANDARD.fallback()), large));

        rooms.sweep();

        assertThat(rooms.find(made.get(0).code())).isNotNull();
        assertThat(made).filteredOn(room -> rooms.find(room.code()) != null).hasSize(2);
    }

    @Test
    void aRoomOrderedFromAnotherNodeGetsItsKeysWhichTheDirectoryHoldsOnlyAsDigests() throws Refusal {
        Rooms other = newRooms();
        Cluster otherCluster = new Cluster(directory, other, "https://other.example/", "1");
        otherCluster.heartbeat();
        create("{}");

        Matchmaker.Invite invite =
                matchmaker.create(RoomRequest.fromJson("{\"password\": \"Hunter2\", \"name\": \"Cup\"}"), () -> {});
        String hostKey = invite.hostUrl().replace(invite.url() + "#host=", "");
        assertThat(directory.roomsOf(other.node()).toString()).contains("Cup").doesNotContain("Hunter2", hostKey);
        otherCluster.heartbeat();

        RoomSecrets secrets = new RoomSecrets(invite.code());
        assertThat(other.find(invite.code()).memory())
                .isEqualTo(RoomMemory.of(secrets.digest(hostKey), secrets.digest("Hunter2")));
        assertThat(directory.roomsOf(other.node()))
                .singleElement()
                .matches(room -> room.keys() == null && room.needsPassword() && !room.open());
    }

    /** Hosts have files like this one, so it must stay readable. */
    @Test
    void aRoomOfFormatOneComesBackThoughItsMapIsGoneAndTheServerWasDownForLong(@TempDir Path data) throws Exception {
        try (DataFolder folder = DataFolder.open(data)) {
            store = Stores.in(folder).rooms();
            Path file = Files.writeString(data.resolve("rooms/ABCDEFGHJK.json"), """
                    {"code": "ABCDEFGHJK", "emptySinceMs": 1,
                     "plan": {"map": "gone", "mode": "deathmatch", "bots": 3, "skill": "hard", "teams": "together", "waits": true,
                       "isPrivate": true, "hosted": true, "event": {"name": "Cup", "scoreLimit": 5, "timeLimit": 60,
                       "rotation": ["gone", "foundry"], "spectatorDelay": 3, "idleKick": true, "locked": true}},
                     "memory": {"hostKey": "h", "password": "p", "members": ["m"], "kicks": [{"id": 1, "name": "K", "playerKey": "k"}],
                       "results": [{"map": "gone", "mode": "payload", "winner": "W", "endedAtMs": 9, "players": [{"name": "W",
                         "side": "s", "hero": "flint", "bot": true, "kills": 1, "deaths": 2, "assists": 3, "damage": 4, "healing": 5}]}]}}
                    """);
            useServerWithSpaceFor(1);
            rooms.restore();

            HostedRoom room = rooms.find("ABCDEFGHJK");
            assertThat(room.listing(false).plan())
                    .isEqualTo(new RoomPlan(
                            "arena",
                            "deathmatch",
                            3,
                            "hard",
                            "together",
                            true,
                            true,
                            true,
                            new RoomPlan.Event("Cup", 5, 60, List.of("foundry"), 3, true, true),
                            null));
            assertThat(room.memory())
                    .isEqualTo(new RoomMemory(
                            "h",
                            "p",
                            List.of("m"),
                            List.of(new RoomMemory.Kick(1, "K", "k")),
                            List.of(new MatchResult(
                                    "gone",
                                    "payload",
                                    "W",
                                    9,
                                    List.of(new MatchResult.Line("W", "s", "flint", true, 1, 2, 3, 4, 5))))));
            pass(Rooms.LEAST_LIFE_AFTER_A_RESTART.minusSeconds(1));
            assertThat(rooms.find("ABCDEFGHJK")).isNotNull();
            pass(Duration.ofSeconds(1));
            Waits.until("its file is removed", () -> !Files.exists(file));
        }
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
        return newRooms(2, Long.MAX_VALUE);
    }

    private void useServerWithSpaceFor(int matches) {
        rooms = newRooms(100, matches * Admission.MATCH_BYTES);
        Cluster alone = new Cluster(new MemoryDirectory(), rooms, "./", "1");
        matchmaker = new Matchmaker(rooms, alone);
    }

    private Rooms newRooms(int maxRooms, long matchBytes) {
        return new Rooms(new RoomServices(
                new RoomRules(maxRooms, 2, 288, 60, 90),
                maps,
                matchBytes,
                MEMORY_BYTES,
                ticks,
                new Metrics(),
                null,
                store,
                nanos::get));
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
        return admit(code, new FakeVisitor(Visitor.EXEMPT, false));
    }

    private FakeLink admit(String code, Visitor visitor) throws Refusal {
        FakeLink link = new FakeLink();
        rooms.admit(rooms.find(code), link, visitor);
        return link;
    }

    /** Gives the room, paused. */
    private HostedRoom joinAndDrop(String address) throws Refusal {
        HostedRoom room = rooms.find(create(EMPTY));
        FakeLink link = admit(room.code(), new FakeVisitor(address, false));
        Waits.until("it is seated", () -> link.sent.get() > 0);
        link.close("");
        Waits.until("the match is paused", () -> room.state() == HostedRoom.State.PAUSED);
        return room;
    }

    private record FakeVisitor(String address, boolean spectates) implements Visitor {
        @Override
        public boolean isKeptOutBy(String roomCode, RoomMemory memory) {
            return false;
        }

        @Override
        public void checkMapDownload(int bytes) {}
    }

    private void pass(Duration time) {
        nanos.addAndGet(time.toNanos());
        rooms.sweep();
    }

    private static final class FakeLink implements PlayerLink {
        final AtomicInteger polls = new AtomicInteger();
        final AtomicInteger sent = new AtomicInteger();
        volatile boolean failing;
        private final boolean spectates;
        private volatile boolean open = true;

        FakeLink() {
            this(false);
        }

        FakeLink(boolean spectates) {
            this.spectates = spectates;
        }

        @Override
        public Packet poll() {
            if (failing) {
                throw new IllegalStateException("A fault that the test planted");
            }
            return switch (polls.getAndIncrement()) {
                case 0 -> new Packet(new Hello("", "", spectates, "").toBytes(Game.STANDARD), 0);
                case 1 -> new Packet(RawSocket.gamePing(), 0);
                default -> null;
            };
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
