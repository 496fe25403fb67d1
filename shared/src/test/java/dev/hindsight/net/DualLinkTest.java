package dev.hindsight.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.Ticks;
import dev.hindsight.engine.event.Cue;
import dev.hindsight.engine.harness.Seeds;
import dev.hindsight.engine.net.link.Conditions;
import dev.hindsight.engine.net.link.DualLink;
import dev.hindsight.engine.net.link.Link;
import dev.hindsight.engine.net.link.Packet;
import dev.hindsight.engine.net.link.SimulatedLink;
import dev.hindsight.engine.picture.Picture;
import dev.hindsight.game.event.Shot;
import dev.hindsight.game.input.Buttons;
import dev.hindsight.lab.Hands;
import dev.hindsight.room.client.RoomClient;
import dev.hindsight.room.protocol.Hello;
import dev.hindsight.story.Story;
import dev.hindsight.story.Yards;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A real room and client, joined by a WebSocket and by a datagram path that can be cut in either direction. */
class DualLinkTest {
    private static final int ROUND_TRIP_MS = 150;

    private final Story story = Story.on(Yards.FLAT);
    private final Conditions tcp = Story.link(ROUND_TRIP_MS);
    private final Conditions udp = Story.link(ROUND_TRIP_MS);
    private final DualLink server;
    private final DualLink browser;
    private final RoomClient client;
    private boolean upCut;
    private boolean downCut;
    private int largestDatagram;
    private int gapMs;
    private int longestGapMs;
    private int cuedShots;

    DualLinkTest() {
        tcp.tcp = true;
        SimulatedLink webSocket = new SimulatedLink(tcp, 1, story.stepper::nowMs);
        server = new DualLink(webSocket.serverEnd, story.stepper::nowMs);
        browser = new DualLink(webSocket.clientEnd, story.stepper::nowMs);
        story.room().accept(server);
        client = new RoomClient(browser, Hello.player("", "flint"));
        run(1500);
    }

    @Test
    void playStartsOnTheWebSocketAndMovesOnceBothDirectionsWork() {
        assertThat(client.stats.snapshots).isGreaterThan(60);
        openPath(0);
        run(ROUND_TRIP_MS - 10);
        assertThat(browser.usesDatagrams() || server.usesDatagrams()).isFalse();
        run(600);

        assertThat(browser.usesDatagrams() && server.usesDatagrams()).isTrue();
        assertThat(longestGapMs).isLessThanOrEqualTo(Ticks.MS);
    }

    @ParameterizedTest
    @CsvSource({"true, false", "false, true", "true, true"})
    void aPathThatIsBlockedFromTheStartIsNeverUsed(boolean up, boolean down) {
        upCut = up;
        downCut = down;
        openPath(0);
        for (int ms = 0; ms < 3000; ms++) {
            run(1);
            assertThat(browser.usesDatagrams() || server.usesDatagrams()).isFalse();
        }
    }

    @ParameterizedTest
    @CsvSource({"true, false", "false, true", "true, true"})
    void aPathThatDiesIsLeftWithinASecondWithNoLostPressAndIsUsedAgainWhenItReturns(boolean up, boolean down) {
        openPath(0);
        run(1000);
        upCut = up;
        downCut = down;
        Hands.tap(client.controls, Buttons.PRIMARY);
        run(1000);
        assertThat(browser.usesDatagrams() || server.usesDatagrams()).isFalse();
        assertThat(longestGapMs).isLessThan(600);
        assertThat(story.happened(Shot.class)).hasSize(1);

        upCut = false;
        downCut = false;
        run(800);
        assertThat(browser.usesDatagrams() && server.usesDatagrams()).isTrue();
        assertThat(client.welcome().seat).isZero();
    }

    @Test
    void aPathWhoseQueueGrowsIsLeftAndIsNotUsedAgainWhileItIsSlow() {
        openPath(0);
        run(1000);
        for (; udp.roundTripMs < 3000; udp.roundTripMs += 10) {
            run(10);
        }
        for (int ms = 0; ms < 10_000; ms++) {
            run(1);
            assertThat(browser.usesDatagrams() || server.usesDatagrams()).isFalse();
        }
    }

    @Test
    void aSnapshotThatSatInAStalledWebSocketIsIgnoredWhenItComes() {
        openPath(0);
        tcp.outageFromMs = story.stepper.nowMs();
        tcp.outageUntilMs = tcp.outageFromMs + 12_000;
        run(1000);
        longestGapMs = 0;
        run(12_000);

        assertThat(client.goodbye()).isNull();
        assertThat(longestGapMs).isLessThanOrEqualTo(Ticks.MS);
        assertThat(client.stats.snapshotTick).isCloseTo(story.world().tick(), within(6));
    }

    @Test
    void howeverThePathComesAndGoesEveryPressRunsOnceAndEveryShotPlaysOnce() {
        Seeds.forEach(8, dice -> {
            DualLinkTest test = new DualLinkTest();
            test.openPath(5);
            int presses = 0;
            for (; presses < 25; presses++) {
                test.upCut = dice.chance(0.3);
                test.downCut = dice.chance(0.3);
                test.run(dice.below(700));
                test.client.controls.move(dice.between(-1, 1), dice.between(-1, 1));
                Hands.tap(test.client.controls, Buttons.PRIMARY);
                // Long enough for a late press and the next to be a cooldown apart.
                test.run(900);
            }
            test.run(1000);
            assertThat(test.client.goodbye()).isNull();
            assertThat(test.story.happened(Shot.class)).hasSize(presses);
            assertThat(test.cuedShots).isEqualTo(presses);
        });
    }

    @Test
    void aMessageThatIsTooLongForADatagramGoesByTheWebSocket() {
        openPath(0);
        run(1000);
        downCut = true;
        server.send(new byte[Link.MAX_DATAGRAM_BYTES + 1], Link.MAX_DATAGRAM_BYTES + 1, false);
        story.run(ROUND_TRIP_MS);

        assertThat(browser.poll().bytes).hasSize(Link.MAX_DATAGRAM_BYTES + 1);
        assertThat(largestDatagram).isBetween(1, Link.MAX_DATAGRAM_BYTES);
    }

    private void openPath(int lossPercent) {

        udp.lossPercent = lossPercent;
        SimulatedLink path = new SimulatedLink(udp, 2, story.stepper::nowMs);
        server.attach(cuttable(path.serverEnd, () -> downCut));
        browser.attach(cuttable(path.clientEnd, () -> upCut));
        longestGapMs = 0;
    }

    private void run(int ms) {
        for (int step = 0; step < ms; step++) {
            story.run(1);
            int before = client.stats.snapshotTick;
            client.update(story.stepper.nowMs());
            longestGapMs = Math.max(longestGapMs, ++gapMs);
            gapMs = client.stats.snapshotTick == before ? gapMs : 0;
            Picture picture = story.stepper.nowMs() % 10 == 0 ? client.draw(story.stepper.nowMs()) : null;
            for (int id = Ids.FIRST_LOCAL; picture != null && picture.world.has(id, Cue.TYPE); id++) {
                cuedShots += picture.world.has(id, Shot.TYPE) && picture.world.get(id, Cue.TYPE).start ? 1 : 0;
            }
        }
    }

    private Link cuttable(Link link, BooleanSupplier cut) {
        return new Link() {
            @Override
            public boolean isReliable() {
                return false;
            }

            @Override
            public void send(byte[] bytes, int length, boolean reliable) {
                largestDatagram = Math.max(largestDatagram, length);
                if (!cut.getAsBoolean()) {
                    link.send(bytes, length, false);
                }
            }

            @Override
            public Packet poll() {
                return link.poll();
            }

            @Override
            public boolean isOpen() {
                return link.isOpen();
            }

            @Override
            public void close(String reason) {
                link.close(reason);
            }
        };
    }
}
