package dev.hindsight.room;

import static dev.hindsight.ecs.Ticks.seconds;

import dev.hindsight.ecs.Frame;
import dev.hindsight.ecs.Ids;
import dev.hindsight.ecs.World;
import dev.hindsight.game.body.Statuses;
import dev.hindsight.game.match.Referee;
import dev.hindsight.net.Link;
import dev.hindsight.wire.BitWriter;
import java.util.Objects;

/** A match and its people. {@link #tick} is the order in which all happens on a server. */
public final class Room {
    /** A dropped player's seat and score are kept this long. */
    public static final int HOLD_TICKS = seconds(30);

    private final RoomSetup setup;
    private final Members members;
    private final LobbyBoard board;
    private final Entrance entrance;
    private final Inbox inbox;
    private final Attendance attendance = new Attendance();
    private final BitWriter out = new BitWriter();
    private RoomSettings settings;
    private Session session;

    /** The setup must have a venue for its settings. */
    public Room(RoomSetup setup) {
        this.setup = setup;
        settings = setup.settings;
        Venue venue = Objects.requireNonNull(setup.venueFor(settings), "no such map for that mode");
        session = new Session(setup, venue, settings, setup.firstTick);
        members = new Members(setup.hosted);
        board = new LobbyBoard(setup, members);
        entrance = new Entrance(setup, members, board);
        inbox = new Inbox(this, members, new Requests(this, members, board));
    }

    /** The link's first message must be a {@link Hello}. */
    public void accept(Link link) {
        entrance.accept(link, session.world.tick());
    }

    /** Runs one tick, and returns its frame. The time is when it was due, on the clock that stamps the packets. */
    public Frame tick(double nowMs) {
        entrance.greetNewcomers(session, settings.locked());
        inbox.readAll(nowMs);
        if (board.isStale(session)) {
            session.seats.fillWithBots();
            board.publish(session, settings);
        }
        session.seats.driveBots();
        Frame frame = session.authority.runTick();
        session.footage.record(session.world, frame, members.all);
        for (int index = members.all.size() - 1; index >= 0; index--) {
            Member member = members.all.get(index);
            Goodbye goodbye = attendance.check(session.world, member);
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
        session.disconnect(member);
        member.link = null;
        member.droppedTick = session.world.tick();
        board.markChanged();
    }

    /** Returns false, and changes nothing, if there is no such map for that mode. */
    boolean changeSettings(RoomSettings wanted) {
        Venue venue = setup.venueFor(wanted);
        if (venue == null) {
            return false;
        }
        boolean sameMatch = wanted.map().equals(settings.map()) && wanted.mode() == settings.mode();
        boolean startsToWait = wanted.waitForHost() && !settings.waitForHost();
        settings = wanted;
        if (sameMatch) {
            session.apply(wanted);
            session.world.single(Referee.TYPE).holdStart |= startsToWait;
            return true;
        }
        session.footage.finish();
        members.all.forEach(session::disconnect);
        session = new Session(setup, venue, wanted, session.world.tick());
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
        board.markChanged();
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
        entrance.turnAllAway(goodbye);
        members.all.forEach(member -> member.sayGoodbye(goodbye));
        members.all.clear();
        session.footage.finish();
    }

    /** Ends the replay file here, and starts no other on this map. */
    public void stopRecording() {
        session.footage.stop();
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
        return members.all.isEmpty() && entrance.isEmpty();
    }

    /** The server's world. A change of map or mode replaces it. */
    public World world() {
        return session.world;
    }

    public Lobby lobby() {
        return board.lobby();
    }
}
