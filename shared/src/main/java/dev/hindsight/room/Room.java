package dev.hindsight.room;

import static dev.hindsight.ecs.Ticks.seconds;

import dev.hindsight.ecs.Frame;
import dev.hindsight.ecs.Ids;
import dev.hindsight.ecs.World;
import dev.hindsight.game.body.Statuses;
import dev.hindsight.game.match.Mode;
import dev.hindsight.game.match.Player;
import dev.hindsight.game.match.Referee;
import dev.hindsight.game.presence.Connection;
import dev.hindsight.game.presence.IdlePolicy;
import dev.hindsight.net.Link;
import dev.hindsight.net.Packet;
import dev.hindsight.wire.BitReader;
import dev.hindsight.wire.BitWriter;
import dev.hindsight.wire.MalformedException;
import dev.hindsight.wire.MessageKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A room: it admits people, reads their messages and runs the match, one {@link #tick} at a time. */
public final class Room {
    /** A dropped player's seat and score are kept this long. */
    public static final int HOLD_TICKS = seconds(30);

    private static final int HELLO_TICKS = seconds(10);
    /** Enough for the backlog of a stall to clear in a few ticks. The rest waits in the link. */
    private static final int MAX_MESSAGES_PER_TICK = 32;

    private record Newcomer(Link link, int sinceTick) {}

    private final RoomSetup setup;
    private final Members members = new Members();
    private final Requests requests = new Requests(this, members);
    private final List<Newcomer> newcomers = new ArrayList<>();
    private final BitReader in = new BitReader();
    private final BitWriter out = new BitWriter();
    private RoomSettings settings;
    private Session session;
    private Lobby lobby = new Lobby();
    private boolean lobbyChanged = true;

    /** The setup must have a venue for its settings. */
    public Room(RoomSetup setup) {
        this.setup = setup;
        settings = setup.settings;
        session = new Session(
                setup,
                Objects.requireNonNull(setup.venueFor(settings), "no such map for that mode"),
                settings,
                setup.firstTick);
    }

    /** The link's first message must be a {@link Hello}. */
    public void accept(Link link) {
        newcomers.add(new Newcomer(link, session.world.tick()));
    }

    /** Runs one tick, and returns its frame. The time is when it was due, on the clock that stamps the packets. */
    public Frame tick(double nowMs) {
        if (!newcomers.isEmpty()) {
            newcomers.removeIf(this::greet);
        }
        for (int index = members.all.size() - 1; index >= 0; index = Math.min(index, members.all.size()) - 1) {
            listenTo(members.all.get(index), nowMs);
        }
        if (lobbyChanged || !session.footage.replayUrl().equals(lobby.replayUrl)) {
            publishLobby();
        }
        session.seats.driveBots();
        Frame frame = session.authority.runTick();
        session.footage.record(session.world, frame, members.all);
        for (int index = members.all.size() - 1; index >= 0; index--) {
            lookAfter(members.all.get(index));
        }
        return frame;
    }

    /** Returns whether the newcomer has been dealt with. */
    private boolean greet(Newcomer newcomer) {
        Link link = newcomer.link();
        Packet packet = link.poll();
        if (packet == null) {
            if (session.world.tick() - newcomer.sinceTick() > HELLO_TICKS) {
                new Goodbye(Goodbye.Reason.REFUSED, "No hello came within 10 seconds.").sayTo(link);
            }
            return !link.isOpen();
        }
        try {
            Goodbye refusal = admit(link, Hello.read(packet.bytes, setup.game));
            if (refusal != null) {
                refusal.sayTo(link);
            }
        } catch (MalformedException fault) {
            malformed(fault).sayTo(link);
        }
        return true;
    }

    private @Nullable Goodbye admit(Link link, @Nullable Hello hello) {
        if (hello == null) {
            return new Goodbye(
                    Goodbye.Reason.WRONG_VERSION, "The server runs another version of the game. Reload the page.");
        }
        Member member = members.withToken(hello.token());
        if (member != null) {
            if (member.link != null) {
                new Goodbye(Goodbye.Reason.REPLACED, "You joined this room from somewhere else.").sayTo(member.link);
            }
            member.link = link;
            member.level = null;
            session.connect(member);
        } else if (settings.locked()) {
            return new Goodbye(Goodbye.Reason.LOCKED, "The host has locked this room. Ask them to unlock it.");
        } else if (members.all.size() >= Members.MAX) {
            return new Goodbye(Goodbye.Reason.FULL, "This room is full. Try again later, or join another.");
        } else {
            member = members.add(hello.name(), setup.tokens.get());
            member.link = link;
            member.hero = setup.game.heroIndex(hello.hero());
            session.place(member, !hello.spectate());
        }
        lobbyChanged = true;
        return null;
    }

    private void listenTo(Member member, double nowMs) {
        for (int count = 0; count < MAX_MESSAGES_PER_TICK && member.link != null && member.peer != null; count++) {
            // Asked first, so that a last message is not missed if the link closes between the two calls.
            boolean open = member.link.isOpen();
            Packet packet = member.link.poll();
            if (packet == null) {
                if (!open) {
                    holdSeat(member);
                }
                return;
            }
            try {
                switch (MessageKind.read(in.reset(packet.bytes))) {
                    case INPUTS -> session.authority.receiveInputs(member.peer, in, packet.arrivedMs, nowMs);
                    case PING -> {
                        session.authority.receivePing(member.peer, in, packet.arrivedMs, nowMs);
                        member.hasAnswered = true;
                    }
                    case REQUEST -> requests.handle(member, Request.read(in));
                    default -> throw new MalformedException("a client may not send that kind of message");
                }
            } catch (MalformedException fault) {
                dismiss(member, malformed(fault));
            }
        }
    }

    private void holdSeat(Member member) {
        session.disconnect(member);
        member.link = null;
        member.droppedTick = session.world.tick();
        lobbyChanged = true;
    }

    private void lookAfter(Member member) {
        World world = session.world;
        Connection connection = world.get(member.entity, Connection.TYPE);
        if (member.link == null || member.peer == null) {
            if (member.token.isEmpty() || !member.hasAnswered || world.tick() - member.droppedTick > HOLD_TICKS) {
                dismiss(member, new Goodbye(Goodbye.Reason.LOST, ""));
            }
            return;
        }
        if (connection.expired) {
            dismiss(member, new Goodbye(Goodbye.Reason.IDLE, "You were removed for being idle."));
            return;
        }
        if (connection.warned != member.warned) {
            member.warned = connection.warned;
            int removalTick = connection.lastActiveTick + world.single(IdlePolicy.TYPE).removeTicks;
            MessageKind.IDLE_WARNING.start(out).ranged(member.warned ? removalTick : 0, 0, Integer.MAX_VALUE);
            member.send(out);
        }
        Player player = world.find(member.entity, Player.TYPE);
        if (player != null && world.tick() % seconds(1) == 0) {
            player.pingMs = member.peer.pingMs();
        }
        ReelSender reel = member.reel;
        if (reel != null) {
            reel.sendPiece(member.link, out);
            member.reel =
                    reel.isDone() || (!reel.isPlayOfTheMatch() && Statuses.isAlive(world, member.entity)) ? null : reel;
        }
    }

    private void publishLobby() {
        lobbyChanged = false;
        session.seats.fillWithBots();
        lobby = new Lobby();
        lobby.settings = settings;
        lobby.replayUrl = session.footage.replayUrl();
        for (Member member : members.all) {
            lobby.entries.add(
                    new Lobby.Entry(member.id, member.name, member.seat, isHost(member), member.link != null));
        }
        List<String> names = new ArrayList<>();
        for (int seat = 0; seat < Ids.SEATS; seat++) {
            if (!session.seats.botName(seat).isEmpty()) {
                lobby.entries.add(new Lobby.Entry(0, session.seats.botName(seat), seat, false, true));
            }
            names.add(lobby.nameOf(seat));
        }
        for (Venue venue : setup.hosted ? setup.venues : List.<Venue>of()) {
            lobby.maps.add(new Lobby.MapChoice(venue.level().name(), Mode.PAYLOAD.canPlayOn(venue.level())));
        }
        session.footage.name(names);
        members.sendToAll(lobby);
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
        if (member.link != null) {
            goodbye.sayTo(member.link);
        }
        member.link = null;
        session.remove(member);
        members.all.remove(member);
        // A lock must not outlast everyone who could open it.
        if (members.all.isEmpty()) {
            settings = settings.withRules(settings.waitForHost(), settings.idleKick(), false);
        }
        lobbyChanged = true;
    }

    boolean isHost(Member member) {
        return setup.hosted && member.equals(members.senior());
    }

    void lobbyChanged() {
        lobbyChanged = true;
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
        newcomers.forEach(newcomer -> goodbye.sayTo(newcomer.link()));
        newcomers.clear();
        for (Member member : members.all) {
            if (member.link != null) {
                goodbye.sayTo(member.link);
            }
        }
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
        return members.all.isEmpty() && newcomers.isEmpty();
    }

    /** The server's world. A change of map or mode replaces it. */
    public World world() {
        return session.world;
    }

    public Lobby lobby() {
        return lobby;
    }

    private static Goodbye malformed(MalformedException fault) {
        return new Goodbye(Goodbye.Reason.MALFORMED, "Malformed message: " + fault.getMessage() + ".");
    }
}
