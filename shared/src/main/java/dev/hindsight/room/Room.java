package dev.hindsight.room;

import static dev.hindsight.engine.ecs.Ticks.seconds;

import dev.hindsight.engine.ecs.Frame;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.net.MatchServer;
import dev.hindsight.engine.net.link.Link;
import dev.hindsight.engine.wire.BitWriter;
import dev.hindsight.game.body.Statuses;
import dev.hindsight.game.match.Match;
import dev.hindsight.game.match.MatchControl;
import dev.hindsight.room.people.Names;
import dev.hindsight.room.people.RoomMemory;
import dev.hindsight.room.protocol.Goodbye;
import dev.hindsight.room.protocol.Lobby;
import dev.hindsight.room.protocol.RoomSettings;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A match and its people. {@link #tick} is the order in which all happens on a server. */
public final class Room implements MatchServer {
    /** A dropped player's seat and role are held this long. Their score is kept until the match ends. */
    public static final int HOLD_TICKS = seconds(30);

    /** How long a match whose players have all dropped is worth keeping for them. */
    public static final int REMEMBER_TICKS = seconds(300);

    /** The seat is NONE for a spectator, and the link is null while their place is held. */
    public record Person(
            int id,
            String name,
            int seat,
            boolean host,
            int pingMs,
            @Nullable Link link) {}

    final RoomSetup setup;
    final Sessions sessions;
    final LobbyPublisher publisher;
    final Door door;
    final HostRole host;
    final Countdown countdown;
    final KickVote vote;
    final MapVote mapVote;
    RoomMemory memory;
    double nowMs;

    /** Unlike the world's count, it goes on in a pause. */
    int ticks;

    private final Members members;
    private final Handshakes handshakes;
    private final Inbox inbox;
    private final PresenceCheck presence;
    private final BitWriter out = new BitWriter();
    private RoomSettings settings;
    private Frame frame;
    private int lastResultMatch = -1;

    /** The setup must have a map for its settings. */
    public Room(RoomSetup setup) {
        this.setup = setup;
        settings = setup.settings;
        memory = setup.memory;
        frame = new Frame(setup.game.schema);
        members = new Members(new Names(setup.nameSkeleton));
        sessions = new Sessions(setup, members);
        host = new HostRole(setup.hosted, members);
        countdown = new Countdown(sessions, members);
        publisher = new LobbyPublisher(this, members);
        door = new Door(this, setup, members);
        vote = new KickVote(this, members);
        mapVote = new MapVote(setup, members);
        presence = new PresenceCheck(this);
        handshakes = new Handshakes(setup.game, door);
        inbox = new Inbox(this, members);
    }

    @Override
    public void accept(Link link) {
        accept(link, "");
    }

    /**
     * The link's first message must be a {@link Hello}.
     *
     * @param visitor stands for the address that it comes from. It limits held seats and guesses at the password, and all who
     *     share it have one vote. Give an empty one for a direct connection over loopback, whose votes count by player key
     */
    public void accept(Link link, String visitor) {
        handshakes.accept(link, visitor);
    }

    /** While the match is paused, it returns the last frame again. */
    @Override
    public Frame tick(double nowMs) {
        this.nowMs = nowMs;
        ticks++;
        handshakes.greetNewcomers();
        updateHost();
        inbox.readAll();
        updateHost();
        vote.expire();
        if (countdown.state().isPaused()) {
            publisher.publish();
            sessions.standStill();
        } else {
            play();
        }
        checkPresence();
        countdown.advance();
        return frame;
    }

    private void updateHost() {
        if (host.update(nowMs)) {
            publisher.markChanged();
        }
    }

    private void play() {
        RoomSettings next = sessions.dueChange(settings, mapVote);
        if (next != null) {
            settings = next;
            mapVote.close();
            sessions.begin(next, true);
            publisher.markChanged();
        }
        publisher.publish();
        frame = sessions.tick();
        Session session = sessions.current;
        boolean over = session.world.single(Match.TYPE).phase == Match.Phase.RESULT;
        if (over && session.matchNumber() != lastResultMatch) {
            lastResultMatch = session.matchNumber();
            memory = memory.withResult(MatchResults.of(session, setup, members, publisher.lobby()));
            session.world.single(MatchControl.TYPE).holdStart = settings.waitForHost();
            mapVote.open(settings);
            publisher.markChanged();
        } else if (!over && mapVote.isOpen()) {
            mapVote.close();
            publisher.markChanged();
        }
    }

    private void checkPresence() {
        for (int index = members.all.size() - 1; index >= 0; index--) {
            Member member = members.all.get(index);
            Goodbye goodbye = presence.check(member);
            if (goodbye != null) {
                door.dismiss(member, goodbye);
            } else {
                sendReelPiece(member);
            }
        }
    }

    private void sendReelPiece(Member member) {
        ReelSender reel = member.reel;
        if (reel != null && member.link != null) {
            reel.sendPiece(member.link, out);
            boolean respawned = !reel.isPlayOfTheMatch() && Statuses.isAlive(world(), member.entity);
            member.reel = reel.isDone() || respawned ? null : reel;
        }
    }

    /** Gives a member a seat, or takes it away. Returns the refusal, if there is one. */
    @Nullable
    String move(Member member, boolean wantsSeat) {
        if (wantsSeat == member.isSeated()) {
            return null;
        }
        if (wantsSeat ? freeSeats() == 0 : !sessions.hasPlace(false)) {
            return wantsSeat
                    ? "Every seat is taken. You can watch until one is free."
                    : "This room has no place for another spectator.";
        }
        sessions.move(member, wantsSeat);
        return null;
    }

    /** Returns the refusal, if there is one, and then changes nothing. */
    @Nullable
    String changeSettings(RoomSettings wanted) {
        LoadedMap wantedMap = setup.mapFor(wanted);
        if (wantedMap == null) {
            return "This server has no such map for that mode.";
        }
        for (String map : wanted.event().rotation()) {
            if (setup.mapNamed(map) == null) {
                return "The rotation names a map that this server does not have.";
            }
        }
        boolean sameMatch = wanted.map().equals(settings.map()) && wanted.mode().equals(settings.mode());
        if (!sameMatch && !setup.mayChangeTo.test(wantedMap)) {
            return "The map has been changed too often. Try again in a minute.";
        }
        boolean startsToWait = wanted.waitForHost() && !settings.waitForHost();
        settings = wanted;
        if (sameMatch) {
            sessions.current.apply(wanted);
            world().single(MatchControl.TYPE).holdStart |= startsToWait;
        } else {
            countdown.cancel();
            sessions.begin(wanted, false);
        }
        return null;
    }

    /** Shows everyone a line from the room. */
    public void notice(String text) {
        members.announce(text);
    }

    /** Removes somebody with this sentence, and keeps them out as a host's kick does. False if they are not here. */
    public boolean expel(int playerId, String sentence) {
        Member member = members.withId(playerId);
        if (member != null) {
            door.kick(member, "by the server's admin", sentence);
        }
        return member != null;
    }

    /** Ends the replay file, and sends everyone away with this sentence. */
    public void close(String why) {
        Goodbye goodbye = new Goodbye(Goodbye.Reason.ROOM_CLOSED, why);
        handshakes.turnAllAway(goodbye);
        members.all.forEach(member -> member.sayGoodbye(goodbye));
        members.all.clear();
        sessions.current.recorder.finish();
    }

    /** Ends the replay file here, and starts no other on this map. */
    public void stopRecording() {
        sessions.current.recorder.stop();
    }

    public RoomSettings settings() {
        return settings;
    }

    /** What to hand to the next room under this code. It is the same object until something in it changes. */
    public RoomMemory memory() {
        return memory;
    }

    public List<Person> people() {
        List<Person> people = new ArrayList<>();
        for (Member member : members.all) {
            int pingMs = member.peer == null ? 0 : member.peer.pingMs();
            people.add(new Person(member.id, member.name, member.seat, host.isHeldBy(member), pingMs, member.link));
        }
        return people;
    }

    /** The people who are connected, spectators included. */
    public int humans() {
        return members.connected();
    }

    /** Seats that are empty or hold a bot. */
    public int freeSeats() {
        return sessions.current.seats.freeForPeople();
    }

    /** Nobody is in it or on the way in, and no seat is held. */
    public boolean isEmpty() {
        return members.all.isEmpty() && handshakes.isEmpty();
    }

    /** The server's world. A change of map or mode replaces it. */
    public World world() {
        return sessions.current.world;
    }

    public Lobby lobby() {
        return publisher.lobby();
    }
}
