package dev.hindsight.room;

import dev.hindsight.engine.net.link.Packet;
import dev.hindsight.engine.net.server.Authority;
import dev.hindsight.engine.wire.BitReader;
import dev.hindsight.engine.wire.MalformedException;
import dev.hindsight.engine.wire.MessageKind;
import dev.hindsight.game.mode.Modes;
import dev.hindsight.room.protocol.Goodbye;
import dev.hindsight.room.protocol.Request;

/** Reads what members have sent: inputs and pings go to the {@link Authority}, and the rest to {@link Requests}. */
final class Inbox {
    /** Enough for the backlog of a stall to clear in a few ticks. The rest waits in the link. */
    private static final int MAX_MESSAGES_PER_TICK = 32;

    private final Room room;
    private final Members members;
    private final Requests requests;
    private final Modes modes;
    private final BitReader in = new BitReader();

    Inbox(Room room, Members members, Requests requests, Modes modes) {
        this.modes = modes;
        this.room = room;
        this.members = members;
        this.requests = requests;
    }

    void readAll(double nowMs) {
        // A message may remove its sender or, as a kick, anyone else.
        for (int index = members.all.size() - 1; index >= 0; index = Math.min(index, members.all.size()) - 1) {
            read(members.all.get(index), nowMs);
        }
    }

    private void read(Member member, double nowMs) {
        for (int count = 0; count < MAX_MESSAGES_PER_TICK && member.link != null && member.peer != null; count++) {
            // Asked first, so that a last message is not missed if the link closes between the two calls.
            boolean open = member.link.isOpen();
            Packet packet = member.link.poll();
            if (packet == null) {
                if (!open) {
                    room.holdSeat(member);
                }
                return;
            }
            // The last message may have changed the map, and with it the authority.
            Authority authority = room.session().authority;
            try {
                switch (MessageKind.read(in.reset(packet.bytes))) {
                    case INPUTS -> authority.receiveInputs(member.peer, in, packet.arrivedMs, nowMs);
                    case PING -> {
                        authority.receivePing(member.peer, in, packet.arrivedMs, nowMs);
                        member.hasAnswered = true;
                    }
                    case REQUEST -> requests.handle(member, Request.read(in, modes));
                    default -> throw new MalformedException("a client may not send that kind of message");
                }
            } catch (MalformedException fault) {
                room.dismiss(member, Goodbye.forMalformed(fault));
            }
        }
    }
}
