package dev.hindsight.room;

import static dev.hindsight.engine.ecs.Ticks.seconds;

import dev.hindsight.engine.ecs.Frame;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.net.MatchServer;
import dev.hindsight.engine.net.link.Link;
import dev.hindsight.engine.wire.BitWriter;
import dev.hindsight.game.body.Statuses;
import dev.hindsight.game.match.MatchControl;
import dev.hindsight.room.protocol.ChatLine;
import dev.hindsight.room.protocol.Goodbye;
import dev.hindsight.room.protocol.Hello;
import dev.hindsight.room.protocol.Lobby;
import dev.hindsight.room.protocol.RoomSettings;
import java.util.Objects;

/** A match and its people. {@link #tick} is the order in which all happens on a server. */
public final class Room implements MatchServer {
    /** A dropped player's seat and score are kept this long. */
    public static final int HOLD_TICKS = seconds(30);

    private final RoomSetup setup;
    private final Members members;
    private final LobbyPublisher publisher;
    private final Handshakes handshakes;
    private final Inbox inbox;
    private final PresenceCheck presence = new PresenceCheck();
    private final BitWriter out = new BitWriter();
    private RoomSettings settings;
    private Session session;

    /** The setup must have a loadedMap for its settings. */
    public Room(RoomSetup setup) {
        this.setup = setup;
        settings = setup.settings;
        LoadedMap loadedMap = Objects.requireNonNull(setup.mapFor(settings), "no such map for that mode");
        session = new Session(setup, loadedMap, settings, setup.firstTick);
        members = new Members(setup.hosted);
        publisher = new LobbyPublisher(setup, members);
        handshakes = new Handshakes(setup, members, publisher);
        inbox = new Inbox(this, members, new Requests(this, members, publisher), setup.game.modes);
    }

    /** The link's first message must be a {@link Hello}. */
    @Override
    public void accept(Link link) {
        handshakes.accept(link, session.world.tick());
    }

    @Override
    public Frame tick(double nowMs) {
        handshakes.greetNewcomers(session, settings.locked());
        inbox.readAll(nowMs);
        if (publisher.isStale(session)) {
            session.seats.fillWithBots();
            publisher.publish(session, settings);
        }
        Frame frame = session.tick(members.all);
        for (int index = members.all.size() - 1; index >= 0; index--) {
            Member member = members.all.get(index);
            Goodbye goodbye = presence.check(session.world, member);
            if (goodbye != null) {
                dismiss(member, goodbye);
            } else {
                sendReelPiece(member);
            }
        }
        return frame;
    }

    private void sendReelPiece(Member member) {
        ReelSender reel = member.reel;
        if (reel != null && member.link != null) {
            reel.sendPiece(member.link, out);
            boolean respawned = !reel.isPlayOfTheMatch() && Statuses.isAlive(session.world, member.entity);
            member.reel = reel.isDone() || respawned ? null : reel;
        }
    }

    void holdSeat(Member member) {
        session.noteDeparture(member);
        session.disconnect(member);
        member.link = null;
        member.droppedTick = session.world.tick();
        publisher.markChanged();
    }

    /** Returns false, and changes nothing, if there is no such map for that mode. */
    boolean changeSettings(RoomSettings wanted) {
        LoadedMap loadedMap = setup.mapFor(wanted);
        if (loadedMap == null) {
            return false;
        }
        boolean sameMatch = wanted.map().equals(settings.map()) && wanted.mode().equals(settings.mode());
        boolean startsToWait = wanted.waitForHost() && !settings.waitForHost();
        settings = wanted;
        if (sameMatch) {
            session.apply(wanted);
            session.world.single(MatchControl.TYPE).holdStart |= startsToWait;
            return true;
        }
        session.recorder.finish();
        members.all.forEach(session::disconnect);
        session = new Session(setup, loadedMap, wanted, session.world.tick());
        members.all.forEach(member -> session.place(member, member.seat != Ids.NONE));
        return true;
    }

    void dismiss(Member member, Goodbye goodbye) {
        member.sayGoodbye(goodbye);
        session.remove(member);
        members.all.remove(member);
        // A lock must not outlast everyone who could open it.
        if (members.all.isEmpty()) {
            settings = settings.unlocked();
        }
        publisher.markChanged();
    }

    Session session() {
        return session;
    }

    /** Shows everyone a line from the room. */
    public void notice(String text) {
        members.tellAll(ChatLine.notice(text));
    }

    /** Ends the replay file, and sends everyone away with this sentence. */
    public void close(String why) {
        Goodbye goodbye = new Goodbye(Goodbye.Reason.ROOM_CLOSED, why);
        handshakes.turnAllAway(goodbye);
        members.all.forEach(member -> member.sayGoodbye(goodbye));
        members.all.clear();
        session.recorder.finish();
    }

    /** Ends the replay file here, and starts no other on this map. */
    public void stopRecording() {
        session.recorder.stop();
    }

    public RoomSettings settings() {
        return settings;
    }

    /** The people who are connected, spectators included. */
    public int humans() {
        return members.connected();
    }

    /** Seats that are empty or hold a bot. */
    public int freeSeats() {
        return session.seats.freeForPeople();
    }

    /** Nobody is in it or on the way in, and no seat is held. */
    public boolean isEmpty() {
        return members.all.isEmpty() && handshakes.isEmpty();
    }

    /** The server's world. A change of map or mode replaces it. */
    public World world() {
        return session.world;
    }

    public Lobby lobby() {
        return publisher.lobby();
    }
}
