package dev.hindsight.engine.net.server;

import dev.hindsight.engine.GameDefinition;
import dev.hindsight.engine.interest.Disclosure;
import dev.hindsight.engine.interest.Interest;
import dev.hindsight.engine.math.Numbers;
import dev.hindsight.engine.net.RecentPeak;
import dev.hindsight.engine.net.link.Link;
import dev.hindsight.engine.wire.SnapshotHeader;
import org.jspecify.annotations.Nullable;

/** The server's side of one client. */
public final class Peer {
    /** NONE for a spectator. */
    public final int seat;
    /** The entity that its inputs drive. */
    public final int entity;

    public final Link link;
    /** The first tick of this peer. The client quotes it, which tells its messages from those for an earlier peer. */
    final int firstTick;

    final InputBuffer inputs;
    final @Nullable Interest interest;
    final Disclosure disclosure;
    final SentLog sent = new SentLog();
    final ViewCheck views = new ViewCheck(sent);
    final ArrivalLog arrivals = new ArrivalLog();
    final RecentPeak negatedRoundTripMs = new RecentPeak(1);
    /** Null unless it is a spectator who is kept behind. */
    @Nullable
    DelayedStream stream;

    /** Snapshots start with the first ping, when the client has loaded the map. */
    boolean listening;

    Peer(Link link, GameDefinition game, @Nullable Interest interest, int seat, int entity, int firstTick) {
        inputs = new InputBuffer(game.input());
        disclosure = new Disclosure(game.schema(), SnapshotHeader.MAX_BASE_AGE + 1);
        this.interest = interest;
        this.link = link;
        this.seat = seat;
        this.entity = entity;
        this.firstTick = firstTick;
    }

    public int firstTick() {
        return firstTick;
    }

    /** The best round trip of the last second, from a snapshot to its acknowledgement. */
    public int pingMs() {
        return negatedRoundTripMs.peak() == Double.NEGATIVE_INFINITY
                ? 0
                : Math.max(Numbers.round(-negatedRoundTripMs.peak()), 0);
    }
}
