package dev.hindsight.room;

import static dev.hindsight.engine.ecs.Ticks.seconds;

import dev.hindsight.engine.ecs.Frame;
import dev.hindsight.engine.ecs.Frames;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.math.Hashes;
import dev.hindsight.engine.net.RewindCap;
import dev.hindsight.engine.net.server.Authority;
import dev.hindsight.engine.net.server.DelayedStream;
import dev.hindsight.engine.wire.BitWriter;
import dev.hindsight.engine.wire.MessageKind;
import dev.hindsight.game.match.MatchControl;
import dev.hindsight.game.match.Matches;
import dev.hindsight.game.match.Player;
import dev.hindsight.game.match.Players;
import dev.hindsight.game.presence.Connection;
import dev.hindsight.game.presence.IdlePolicy;
import dev.hindsight.level.Level;
import dev.hindsight.replay.RecentFrames;
import dev.hindsight.room.protocol.ChatLine;
import dev.hindsight.room.protocol.RoomSettings;
import dev.hindsight.room.protocol.Welcome;
import dev.hindsight.sight.Culling;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One map and mode in a room: its world, its seats and its recorder. A change of either makes a new one. */
final class Session {
    final Authority authority;
    final World world;
    final Seats seats;
    final MatchRecorder recorder;

    private final Culling culling;
    private final int delayTicks;
    private @Nullable DelayedStream spectators;
    private final RoomSetup setup;
    private final Level level;
    private final byte[] packedMap;
    private final int seed;

    /** There are no accounts, so whoever comes next may be the one who has just left, and inherits their wait. */
    private int nextSpawnTick;

    Session(RoomSetup setup, LoadedMap loadedMap, RoomSettings settings, int lastTick) {
        this.setup = setup;
        delayTicks = Math.min(seconds(setup.spectatorDelaySeconds), RecentFrames.MAX_DELAY_TICKS);
        level = loadedMap.level();
        packedMap = loadedMap.packedMap();
        seed = Hashes.mix(setup.seed, lastTick);
        authority = new Authority(
                setup.game.on(level, seed), lastTick, new RewindCap(setup.maxRewindMs), setup.switches, setup.probe);
        world = authority.world;
        Matches.setMode(world, settings.mode());
        world.single(MatchControl.TYPE).holdStart = settings.waitForHost();
        seats = new Seats(world, loadedMap, setup.game, seed, settings);
        recorder = new MatchRecorder(setup, loadedMap, delayTicks);
        culling = new Culling(level, loadedMap.occluders());
        apply(settings);
    }

    /** Runs one tick, and records it. */
    Frame tick(List<Member> members) {
        seats.driveBots();
        Frame delayed = spectators == null ? null : recorder.recent.at(world.tick() + 1 - delayTicks);
        if (spectators != null && delayed != null) {
            spectators.show(delayed);
        }
        Frame frame = authority.runTick();
        recorder.record(world, frame, members);
        return frame;
    }

    void apply(RoomSettings settings) {
        seats.apply(settings);
        world.single(MatchControl.TYPE).holdStart &= settings.waitForHost();
        IdlePolicy policy = world.single(IdlePolicy.TYPE);
        int removeTicks = settings.idleKick() ? seconds(setup.idleKickSeconds) : 0;
        for (int id = world.first(Connection.TYPE);
                id != Ids.NONE && removeTicks != policy.removeTicks;
                id = world.next(Connection.TYPE, id)) {
            world.get(id, Connection.TYPE).lastActiveTick = world.tick();
        }
        policy.warnTicks = seconds(setup.idleWarnSeconds);
        policy.removeTicks = removeTicks;
    }

    /** Gives a member a seat if they want one and there is one, and otherwise a place to watch from. */
    void place(Member member, boolean wantsSeat) {
        member.seat = wantsSeat ? seats.seatPerson() : Ids.NONE;
        member.entity = member.seat != Ids.NONE ? Ids.avatar(member.seat) : world.create(Ids.FIRST_LOCAL, Ids.CAPACITY);
        world.add(member.entity, Connection.TYPE);
        Player player = world.find(member.entity, Player.TYPE);
        if (player != null) {
            player.earliestRespawnTick = nextSpawnTick;
            player.respawnTick = nextSpawnTick;
            nextSpawnTick = 0;
        }
        chooseHero(member, member.hero);
        connect(member);
    }

    void remove(Member member) {
        disconnect(member);
        if (member.seat != Ids.NONE) {
            noteDeparture(member);
            seats.vacate(member.seat);
        } else {
            Frames.erase(world, member.entity, member.entity + 1);
        }
    }

    /** For a member who gives up their seat, or loses their connection. */
    void noteDeparture(Member member) {
        if (member.seat != Ids.NONE) {
            nextSpawnTick = Math.max(nextSpawnTick, Players.earliestReturn(world, member.entity));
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

    /** Starts the member's netcode afresh on their link, and tells their client. */
    void connect(Member member) {
        disconnect(member);
        noteActivity(member);
        if (member.link == null) {
            return;
        }
        Welcome welcome = new Welcome();
        if (member.seat == Ids.NONE && delayTicks > 0) {
            spectators = spectators == null ? new DelayedStream(setup.game.schema) : spectators;
            member.peer = authority.connect(member.link, member.entity, spectators);
            welcome.delayTicks = delayTicks;
        } else {
            member.peer = authority.connect(
                    member.link,
                    member.seat,
                    member.entity,
                    member.seat == Ids.NONE ? null : culling.forPlayer(member.seat));
        }
        welcome.roomCode = setup.code;
        welcome.playerId = member.id;
        welcome.token = member.token;
        welcome.seat = member.seat;
        welcome.seed = seed;
        welcome.firstTick = member.peer.firstTick();
        welcome.maxRewindMs = setup.maxRewindMs;
        welcome.mapName = level.name();
        welcome.map = level.equals(member.level) ? new byte[0] : packedMap;
        member.level = level;
        BitWriter out = MessageKind.WELCOME.start(new BitWriter());
        welcome.code(out);
        member.send(out);
        if (welcome.delayTicks > 0) {
            ChatLine.notice("You are watching " + setup.spectatorDelaySeconds + " s behind the match.")
                    .code(MessageKind.CHAT.start(out));
            member.send(out);
        }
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
        world.get(member.entity, Connection.TYPE).lastActiveTick = world.tick();
    }
}
