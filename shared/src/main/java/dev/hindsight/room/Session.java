package dev.hindsight.room;

import static dev.hindsight.engine.ecs.Ticks.seconds;

import dev.hindsight.engine.ecs.Frame;
import dev.hindsight.engine.ecs.Frames;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.math.Hashes;
import dev.hindsight.engine.net.RewindCap;
import dev.hindsight.engine.net.link.Link;
import dev.hindsight.engine.net.server.Authority;
import dev.hindsight.engine.net.server.DelayedStream;
import dev.hindsight.engine.net.server.Peer;
import dev.hindsight.engine.wire.BitWriter;
import dev.hindsight.engine.wire.MessageKind;
import dev.hindsight.game.body.Team;
import dev.hindsight.game.match.Match;
import dev.hindsight.game.match.MatchControl;
import dev.hindsight.game.match.Matches;
import dev.hindsight.game.match.Player;
import dev.hindsight.game.match.Players;
import dev.hindsight.game.match.Score;
import dev.hindsight.game.presence.Connection;
import dev.hindsight.game.presence.IdlePolicy;
import dev.hindsight.room.people.RespawnWaits;
import dev.hindsight.room.protocol.ChatLine;
import dev.hindsight.room.protocol.RoomSettings;
import dev.hindsight.room.protocol.Welcome;
import dev.hindsight.sight.Culling;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One map and mode in a room: its world, its seats and its recorder. A change of either makes a new one. */
final class Session {
    final Authority authority;
    final World world;
    final Seats seats;
    final MatchRecorder recorder;
    final List<Member> members = new ArrayList<>();

    private final RoomSetup setup;
    private final LoadedMap map;
    private final Culling culling;
    private final RespawnWaits waits = new RespawnWaits();
    private final int seed;
    private final int firstMatchNumber;
    private int delaySeconds;
    private @Nullable DelayedStream spectators;

    Session(RoomSetup setup, RoomSettings settings, int lastTick, int firstMatchNumber) {
        this.setup = setup;
        this.firstMatchNumber = firstMatchNumber;
        map = Objects.requireNonNull(setup.mapFor(settings), "no such map for that mode");
        seed = Hashes.mix(setup.seed, lastTick);
        authority = new Authority(
                setup.game.on(map.level(), seed),
                lastTick,
                new RewindCap(setup.maxRewindMs),
                setup.switches,
                setup.probe);
        world = authority.world;
        Matches.setMode(world, settings.mode());
        world.single(MatchControl.TYPE).holdStart = settings.waitForHost();
        seats = new Seats(world, map, setup.game, seed, settings);
        recorder = new MatchRecorder(setup, map);
        culling = Culling.live(map.level(), map.occluders());
        apply(settings);
    }

    /** Runs one tick, and records it. */
    Frame tick() {
        seats.driveBots();
        showSpectators(world.tick() + 1);
        Frame frame = authority.runTick();
        recorder.record(world, frame, members);
        return frame;
    }

    private void showSpectators(int presentTick) {
        Frame delayed = spectators == null ? null : recorder.recent.at(presentTick - delayTicks());
        if (spectators != null && delayed != null) {
            spectators.show(delayed);
        }
    }

    /** Differs for every match of the room. */
    int matchNumber() {
        return firstMatchNumber + world.single(Match.TYPE).round;
    }

    int delayTicks() {
        return seconds(delaySeconds);
    }

    boolean hasStarted() {
        return world.single(Match.TYPE).phase != Match.Phase.WAITING;
    }

    boolean isInWarmUp() {
        return !hasStarted() && world.single(MatchControl.TYPE).holdStart;
    }

    void apply(RoomSettings settings) {
        seats.apply(settings);
        MatchControl control = world.single(MatchControl.TYPE);
        control.holdStart &= settings.waitForHost();
        control.scoreLimit = settings.event().scoreLimit();
        control.timeLimitTicks = seconds(settings.event().timeLimitSeconds());
        applyIdlePolicy(settings.idleKick() ? seconds(setup.idleKickSeconds) : 0);
        if (settings.event().spectatorDelaySeconds() != delaySeconds) {
            delaySeconds = settings.event().spectatorDelaySeconds();
            recorder.setSpectatorDelay(delayTicks());
            spectators = null;
            for (Member member : members) {
                if (!member.isSeated()) {
                    connect(member);
                }
            }
        }
    }

    private void applyIdlePolicy(int removeTicks) {
        IdlePolicy policy = world.single(IdlePolicy.TYPE);
        if (removeTicks != policy.removeTicks) {
            members.forEach(this::noteActivity);
        }
        policy.warnTicks = seconds(setup.idleWarnSeconds);
        policy.removeTicks = removeTicks;
    }

    /** Gives a member a seat if they want one and there is one, and otherwise a place to watch from. */
    void place(Member member, boolean wantsSeat) {
        Member.FormerSeat former = member.former;
        int side = former == null ? Team.NONE : Matches.sideInLeg(world.single(Match.TYPE), former.firstLegSide());
        member.seat = wantsSeat ? seats.seatPerson(former == null ? Ids.NONE : former.seat(), side) : Ids.NONE;
        member.entity = member.isSeated() ? Ids.avatar(member.seat) : world.create(Ids.FIRST_LOCAL, Ids.CAPACITY);
        world.add(member.entity, Connection.TYPE);
        if (member.isSeated()) {
            Player player = world.get(member.entity, Player.TYPE);
            player.respawnTick = firstSpawnTick(member);
            player.earliestRespawnTick = player.respawnTick;
            Objects.requireNonNullElse(member.scoreIn(matchNumber()), Score.ZERO)
                    .giveTo(player);
            member.former = null;
        }
        members.add(member);
        chooseHero(member, member.hero);
        connect(member);
    }

    /** A second tab waits for whatever the first would have to, or it would be a way round that wait. */
    private int firstSpawnTick(Member member) {
        int tick = waits.untilTick(member.playerKey, member.visitor);
        for (Member other : members) {
            if (other.isSeated() && other.person().equals(member.person())) {
                tick = Math.max(tick, Players.earliestReturn(world, other.entity));
            }
        }
        return world.single(Match.TYPE).phase.isLive() ? tick : 0;
    }

    /** The member's {@code seat} still tells whether they had one. */
    void remove(Member member) {
        disconnect(member);
        members.remove(member);
        if (member.isSeated()) {
            Players.forfeit(world, member.entity);
            noteDeparture(member);
            member.former = new Member.FormerSeat(
                    member.seat,
                    Matches.sideInLeg(world.single(Match.TYPE), seats.teamOf(member.seat)),
                    matchNumber(),
                    Score.of(world.get(member.entity, Player.TYPE)));
            seats.vacate(member.seat);
        } else {
            Frames.erase(world, member.entity, member.entity + 1);
        }
    }

    /** For a member who gives up their seat, or loses their connection. */
    void noteDeparture(Member member) {
        if (member.isSeated()) {
            waits.add(member.playerKey, member.visitor, Players.earliestReturn(world, member.entity), world.tick());
        }
    }

    void chooseHero(Member member, int hero) {
        if (hero < 0 || hero >= setup.game.heroes.size()) {
            return;
        }
        member.hero = hero;
        Player player = world.find(member.entity, Player.TYPE);
        if (player != null) {
            player.wantedHero = hero;
            player.ready = true;
        }
    }

    /** It works once on a link, so a client cannot have a map sent over and over. */
    void sendMapsTo(Member member) {
        if (member.fetchesShippedMaps) {
            member.fetchesShippedMaps = false;
            member.level = null;
            connect(member);
        }
    }

    /** Starts the member's netcode afresh on their link, and tells their client. */
    void connect(Member member) {
        disconnect(member);
        noteActivity(member);
        if (member.link == null) {
            return;
        }
        member.peer = connectPeer(member, member.link);
        Welcome welcome = new Welcome();
        welcome.roomCode = setup.code;
        welcome.playerId = member.id;
        welcome.token = member.token;
        welcome.seat = member.seat;
        welcome.seed = seed;
        welcome.firstTick = member.peer.firstTick();
        welcome.maxRewindMs = setup.maxRewindMs;
        welcome.delayTicks = member.isSeated() ? 0 : delayTicks();
        welcome.mapName = map.level().name();
        boolean isHeld = map.level().equals(member.level);
        welcome.mapIsToBeFetched = !isHeld && map.isShipped() && member.fetchesShippedMaps;
        welcome.map = isHeld || welcome.mapIsToBeFetched ? new byte[0] : map.packedMap();
        member.level = map.level();
        BitWriter out = MessageKind.WELCOME.start(new BitWriter());
        welcome.code(out);
        member.send(out);
        if (welcome.delayTicks > 0 && member.toldOfDelaySeconds != delaySeconds) {
            ChatLine.notice("You are watching " + delaySeconds + " s behind the match.")
                    .code(MessageKind.CHAT.start(out));
            member.send(out);
        }
        member.toldOfDelaySeconds = member.isSeated() ? 0 : delaySeconds;
    }

    private Peer connectPeer(Member member, Link link) {
        if (member.isSeated() || delaySeconds == 0) {
            return authority.connect(
                    link, member.seat, member.entity, member.isSeated() ? culling.forPlayer(member.seat) : null);
        }
        DelayedStream stream = spectators;
        if (stream == null) {
            stream = new DelayedStream(setup.game.schema);
            spectators = stream;
            showSpectators(world.tick());
        }
        return authority.connect(link, member.entity, stream);
    }

    void disconnect(Member member) {
        if (member.peer != null) {
            authority.disconnect(member.peer);
        }
        member.peer = null;
        member.reel = null;
        member.warned = false;
    }

    void noteActivity(Member member) {
        Connection connection = world.get(member.entity, Connection.TYPE);
        connection.lastActiveTick = world.tick();
        connection.warned = false;
        connection.expired = false;
    }
}
