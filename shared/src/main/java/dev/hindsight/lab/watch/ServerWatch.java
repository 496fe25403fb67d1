package dev.hindsight.lab.watch;

import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.event.Event;
import dev.hindsight.engine.input.PackedInput;
import dev.hindsight.engine.math.Numbers;
import dev.hindsight.engine.net.Probe;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.engine.rewind.Rewind;
import dev.hindsight.game.Game;
import dev.hindsight.game.body.Statuses;
import dev.hindsight.game.event.Blast;
import dev.hindsight.game.event.Shot;
import dev.hindsight.game.event.Use;
import dev.hindsight.game.input.Command;
import dev.hindsight.game.input.Input;
import dev.hindsight.game.kit.Kits;
import dev.hindsight.game.movement.Gait;
import dev.hindsight.game.movement.Motion;
import dev.hindsight.game.movement.Sweeps;
import dev.hindsight.game.rewind.RewindCost;
import dev.hindsight.replay.Kill;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;

/** Takes the server's side of each figure. */
final class ServerWatch implements Probe {
    /** By then, a late press has been dropped, and a ray has had time to be fired on both sides. */
    private static final int SETTLE_TICKS = 80;

    private static final int SECOND_TICKS = 62;

    int clientTicks;
    int starvedTicks;
    double bufferTicksMax;
    double bufferTicksEnd;
    int blockedByMovers;
    int serverRays;
    int rewound;
    int maxRewindSteps;
    int ridingTicks;
    int livingTicks;
    double speedSum;
    int kills;
    int escaped;
    final StuckWatch stuck = new StuckWatch();
    /** By ability number. */
    final int[] uses;

    private final Tally tally;
    private final List<Kill> deaths = new ArrayList<>();
    private int bufferSum;
    private int bufferSamples;

    ServerWatch(Tally tally, Game game) {
        this.tally = tally;
        uses = new int[game.schema.catalog(Event.ABILITIES).size()];
    }

    @Override
    public void commandGiven(int seat, PackedInput current, PackedInput presses, boolean guessed, int buffered) {

        if (guessed || presses.tick != current.tick) {
            tally.rays.causes.noteLate(seat, current.tick);
        }
        if (tally.countsInput(presses.tick)) {
            tally.presses.seen(seat, presses);
        }
        if (tally.counts(current.tick)) {
            clientTicks++;
            starvedTicks += guessed || !tally.hasBegun[seat] ? 1 : 0;
            bufferSum += buffered;
            bufferSamples++;
        }
    }

    void afterTick(World world) {
        int tick = world.tick();
        for (int id = world.first(Event.TYPE); id != Ids.NONE; id = world.next(Event.TYPE, id)) {
            Event event = world.get(id, Event.TYPE);
            if (event.tick == tick && world.has(id, Blast.TYPE)) {
                tally.projectiles.judged(Ids.seatOf(id), event, world.get(id, Blast.TYPE));
            }
            if (event.tick == tick && tally.countsInput(event.inputTick)) {
                count(world, id, event);
            }
        }
        for (int seat = 0; seat < Ids.SEATS; seat++) {
            tally.rays.causes.server.note(world, seat);
        }
        tally.projectiles.settle(tick);
        tally.rays.closeBefore(tick - SETTLE_TICKS);
        tally.presses.closeBefore(tick - SETTLE_TICKS);
        if (!tally.counts(tick)) {
            return;
        }
        deaths.clear();
        Kill.collect(world, deaths);
        deaths.forEach(death -> kills += death.hasOtherKiller() ? 1 : 0);
        for (int seat = 0; seat < Ids.SEATS; seat++) {
            if (Statuses.isAlive(world, Ids.avatar(seat))) {
                watchHero(world, seat);
            }
        }
        if ((tick - tally.firstTick + 1) % SECOND_TICKS == 0 && bufferSamples > 0) {
            bufferTicksEnd = bufferSum / (double) bufferSamples;
            bufferTicksMax = Numbers.max(bufferTicksMax, bufferTicksEnd);
            bufferSum = 0;
            bufferSamples = 0;
        }
    }

    private void count(World world, int entity, Event event) {
        Shot shot = world.find(entity, Shot.TYPE);
        if (world.has(entity, Use.TYPE)) {
            uses[event.ability]++;
        } else if (shot != null && !shot.bySummon) {
            uses[event.ability] += event.ordinal == Kits.ordinal(world, event.ability, 0) ? 1 : 0;
            tally.rays.add(FiredRay.of(
                    Ids.seatOf(entity),
                    event,
                    shot,
                    eyeOf(world, Ids.avatar(Ids.seatOf(entity)), event),
                    shot.target,
                    shot.surface == Shot.Surface.HEAD,
                    null));
            serverRays++;
            rewound += world.get(entity, RewindCost.TYPE).entities;
            blockedByMovers += shot.surface == Shot.Surface.THING ? 1 : 0;
            maxRewindSteps = Math.max(maxRewindSteps, shot.depthSteps);
        }
    }

    /** A shot's own origin is rounded, and a millimetre can decide a hit. */
    private static Vector3d eyeOf(World world, int hero, Event event) {
        Command command = world.get(hero, Command.TYPE);
        Input input = command.presses.tick == event.inputTick ? command.presses : command.current;
        return Rewind.eye(world, hero, input.view, new Vector3d());
    }

    private void watchHero(World world, int seat) {
        int hero = Ids.avatar(seat);
        Motion motion = world.get(hero, Motion.TYPE);
        livingTicks++;
        speedSum += Numbers.length(motion.vx, motion.vz);
        ridingTicks += motion.carrier != Ids.NONE ? 1 : 0;
        escaped += Sweeps.isFree(world, motion.x, motion.y, motion.z, Gait.height(world.get(hero, Pose.TYPE))) ? 0 : 1;
        Command command = world.find(hero, Command.TYPE);
        if (command != null) {
            stuck.watch(seat, motion, command.current);
        }
    }
}
