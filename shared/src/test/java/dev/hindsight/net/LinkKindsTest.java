package dev.hindsight.net;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hindsight.engine.ecs.Ticks;
import dev.hindsight.engine.net.link.Conditions;
import dev.hindsight.engine.net.link.LaggedLink;
import dev.hindsight.engine.net.link.Link;
import dev.hindsight.engine.net.link.Packet;
import dev.hindsight.engine.net.link.Pipe;
import dev.hindsight.engine.net.link.SimulatedLink;
import dev.hindsight.engine.wire.BitReader;
import dev.hindsight.engine.wire.MessageKind;
import dev.hindsight.engine.wire.SnapshotHeader;
import dev.hindsight.game.body.Stages;
import dev.hindsight.game.kit.Kit;
import dev.hindsight.room.protocol.ChatLine;
import dev.hindsight.room.protocol.Hello;
import dev.hindsight.room.protocol.Request;
import dev.hindsight.story.Actor;
import dev.hindsight.story.Story;
import dev.hindsight.story.Yards;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** One protocol on two kinds of link: one that drops and reorders, and one that stalls. */
class LinkKindsTest {
    private static final int MESSAGES = 100;

    private int nowMs;

    private static Conditions lossy(boolean tcp) {
        Conditions conditions = Story.link(100);
        conditions.lossPercent = 20;
        conditions.jitterMs = 30;
        conditions.tcp = tcp;
        return conditions;
    }

    /** Sends one numbered message each 10 ms. */
    private List<Packet> deliver(Link from, Link to, boolean reliable) {
        List<Packet> arrived = new ArrayList<>();
        for (nowMs = 0; nowMs < 2000; nowMs++) {
            if (nowMs % 10 == 0 && nowMs / 10 < MESSAGES) {
                from.send(new byte[] {(byte) (nowMs / 10)}, 1, reliable);
            }
            for (Packet packet = to.poll(); packet != null; packet = to.poll()) {
                arrived.add(packet);
            }
        }
        return arrived;
    }

    private static List<Integer> numbers(List<Packet> packets) {
        return packets.stream().map(packet -> (int) packet.bytes[0]).toList();
    }

    private static void assertAllCameInOrderAndSomeARoundTripLate(List<Packet> packets) {
        assertThat(numbers(packets)).hasSize(MESSAGES).isSorted();
        assertThat(packets).anyMatch(packet -> packet.arrivedMs - 10 * packet.bytes[0] >= 150);
    }

    @Test
    void datagramsAreDroppedAndReordered() {
        SimulatedLink link = new SimulatedLink(lossy(false), 1, () -> nowMs);

        List<Integer> arrived = numbers(deliver(link.clientEnd, link.serverEnd, false));

        assertThat(arrived)
                .hasSizeBetween(65, 95)
                .isNotEqualTo(arrived.stream().sorted().toList());
    }

    @ParameterizedTest
    @CsvSource({"true, false", "false, true"})
    void onTcpOrAReliableChannelALossIsAStall(boolean tcp, boolean reliable) {
        SimulatedLink link = new SimulatedLink(lossy(tcp), 1, () -> nowMs);

        assertAllCameInOrderAndSomeARoundTripLate(deliver(link.clientEnd, link.serverEnd, reliable));
    }

    @Test
    void onTcpAResendThatIsLostTooWaitsForTheTimeout() {
        Conditions conditions = Story.link(100);
        conditions.lossPercent = 100;
        Pipe pipe = new Pipe(conditions, 1);

        pipe.put(new byte[1], 0, true);

        assertThat(pipe.take(1000).arrivedMs)
                .as("the flight, a fast retransmit and a timeout")
                .isEqualTo(50 + 133 + 300);
    }

    @Test
    void onTcpALossShrinksTheWindowSoThatLaterMessagesWait() {
        Conditions conditions = Story.link(160);
        Pipe pipe = new Pipe(conditions, 1);
        List<Double> flightsMs = new ArrayList<>();
        pipe.watch((bytes, sentMs, arrivesMs, lost) -> flightsMs.add(arrivesMs - sentMs));

        for (int tick = 0; tick < 400; tick++) {
            conditions.lossPercent = tick == 50 ? 100 : 0;
            pipe.put(new byte[1], tick * Ticks.MS, true);
        }

        assertThat(flightsMs.subList(0, 50)).containsOnly(80.0);
        assertThat(flightsMs.subList(90, 110)).as("after the resend has come").anyMatch(ms -> ms > 80);
        assertThat(flightsMs.subList(350, 400)).containsOnly(80.0);
    }

    @Test
    void lossAddedToARealConnectionActsAsOnTcp() {
        Conditions webSocket = Story.link(0);
        webSocket.tcp = true;
        SimulatedLink real = new SimulatedLink(webSocket, 1, () -> nowMs);
        Link lagged = new LaggedLink(real.clientEnd, lossy(false), () -> nowMs);

        assertAllCameInOrderAndSomeARoundTripLate(deliver(real.serverEnd, lagged, false));
    }

    @ParameterizedTest
    @CsvSource({"true, 1, 1", "false, 10, 12"})
    void aDeltaIsAgainstTheLastFrameSentOnTcpAndTheLastAcknowledgedOtherwise(boolean tcp, int leastAge, int mostAge) {
        Story story = Story.on(Yards.FLAT);
        Conditions conditions = Story.link(10 * Ticks.MS);
        conditions.tcp = tcp;
        Actor flint = story.join(Hello.player("", "flint"), conditions);
        List<Integer> baseAges = new ArrayList<>();
        flint.participant.link.down.watch((bytes, sentMs, arrivesMs, lost) -> {
            BitReader in = new BitReader().reset(bytes);
            if (MessageKind.read(in) == MessageKind.SNAPSHOT) {
                SnapshotHeader header = new SnapshotHeader();
                header.code(in, story.world().tick());
                baseAges.add(header.baseAge);
            }
        });

        story.run(1000);

        assertThat(baseAges).hasSizeGreaterThan(60).allMatch(age -> age >= leastAge && age <= mostAge);
    }

    @Test
    void helloMapChoicesAndChatAllSurviveHeavyLoss() {
        Story story = Story.on(Yards.FLAT);
        Conditions conditions = Story.link(40);
        conditions.lossPercent = 100;
        Actor player = story.knock(Hello.player("", ""), conditions);

        player.request(Request.Kind.HERO, 3);
        player.client.request(Request.of(Request.Kind.CHAT_ALL, "anyone?"));
        story.run(2000);

        assertThat(player.client.stats.snapshots).isZero();
        assertThat(Stages.level(player.client.net().confirmedWorld()).source())
                .isEqualTo(Yards.FLAT.level().source());
        assertThat(player.onServer(Kit.TYPE).hero).isEqualTo(3);
        assertThat(player.chat()).extracting(ChatLine::text).containsExactly("anyone?");
    }
}
