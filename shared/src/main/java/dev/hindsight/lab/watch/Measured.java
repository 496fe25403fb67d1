package dev.hindsight.lab.watch;

import dev.hindsight.engine.ecs.Difference;
import dev.hindsight.engine.ecs.Frame;
import dev.hindsight.engine.ecs.Ticks;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.input.PackedInput;
import dev.hindsight.engine.input.View;
import dev.hindsight.engine.math.Hashes;
import dev.hindsight.engine.math.Numbers;
import dev.hindsight.engine.net.Probe;
import dev.hindsight.engine.net.ProbePair;
import dev.hindsight.engine.net.link.Conditions;
import dev.hindsight.game.Game;
import dev.hindsight.game.body.Stages;
import dev.hindsight.game.kit.Kits;
import dev.hindsight.game.match.Match;
import dev.hindsight.game.match.Matches;
import dev.hindsight.game.match.ModeHud;
import dev.hindsight.lab.Participant;
import dev.hindsight.lab.RoomStepper;
import dev.hindsight.level.Level;
import dev.hindsight.room.RoomSetup;
import dev.hindsight.room.protocol.Hello;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** A stepper whose room and clients are watched, so that it can give a report at any moment. */
public final class Measured {
    public final RoomStepper stepper;

    private final Tally tally = new Tally();
    private final ServerWatch server;
    private final Level level;
    private final List<ClientWatch> watches = new ArrayList<>();
    private final List<TraceRows> traceRows = new ArrayList<>();
    private @Nullable Consumer<String> trace;
    private int ticks;
    private int stateHash;
    private Traffic trafficAtStart = Traffic.NONE;
    private @Nullable Traffic trafficAtStop;
    private double objectiveProgress;
    private @Nullable String winner;
    private final IntFunction<String> nameOfSeat = this::nameOf;
    private Consumer<Frame> afterTick = frame -> {};

    /** Counting starts this many ticks in, once clocks have settled. The setup's own probe is still told of all. */
    public Measured(RoomSetup setup, int warmUpTicks) {
        tally.firstTick = setup.firstTick + warmUpTicks + 1;
        server = new ServerWatch(tally, setup.game);
        setup.probe = new ProbePair(new ProbePair(setup.probe, server), new Probe() {
            @Override
            public void commandGiven(
                    int seat, PackedInput current, PackedInput presses, boolean guessed, int buffered) {
                for (int index = 0; index < watches.size(); index++) {
                    watches.get(index).commandGiven(seat, current, presses, guessed, buffered);
                }
            }
        });
        stepper = new RoomStepper(setup);
        stepper.onTick = this::tick;
        level = Stages.level(stepper.world());
    }

    public Participant join(Hello hello, Conditions conditions, Probe probe) {
        return join(stepper.setup.game, hello, conditions, probe);
    }

    /** A game other than the room's makes it a modified client. */
    public Participant join(Game game, Hello hello, Conditions conditions, Probe probe) {
        ClientWatch watch = new ClientWatch(tally, level, stepper);
        Participant participant = stepper.join(game, hello, conditions, new ProbePair(probe, watch), 1);
        watch.attach(participant);
        watches.add(watch);
        traceRows.add(new TraceRows(watches.size(), participant, watch));
        return participant;
    }

    /** Hands over the lines of a CSV: its header at once, and then a row for each client and counted tick. */
    public void traceTo(Consumer<String> lines) {
        trace = lines;
        lines.accept(TraceRows.HEADER);
    }

    /** Read it only. */
    public Feel feelOf(Participant participant) {
        return watches.get(stepper.participants.indexOf(participant)).feel;
    }

    public void afterEachTick(Consumer<Frame> listener) {
        afterTick = listener;
    }

    private void tick(Frame frame) {
        World world = stepper.world();
        server.afterTick(world);
        if (frame.tick() <= tally.lastTick) {
            ticks++;
            stateHash = frame.hash(stateHash);
            ModeHud.Objective objective = Matches.objective(world);
            objectiveProgress = objective == null ? 0 : objective.progress();
            winner = Matches.winnerName(world, world.single(Match.TYPE), nameOfSeat);
            if (frame.tick() == tally.firstTick - 1) {
                trafficAtStart = Traffic.of(stepper.participants);
            }
        }
        for (int index = 0; trace != null && index < traceRows.size(); index++) {
            String row = traceRows.get(index).next(frame.tick());
            if (tally.counts(frame.tick())) {
                trace.accept(row);
            }
        }
        afterTick.accept(frame);
    }

    /** Starts counting with the first tick that no client has made yet. */
    public void countFromNow() {
        tally.firstTick = newestTick() + 2;
    }

    private int newestTick() {
        int newest = stepper.world().tick();
        for (Participant participant : stepper.participants) {
            newest = Math.max(newest, participant.client.stats.tick);
        }
        return newest;
    }

    /** Says in advance on which tick counting will stop at the latest. */
    public void countUntil(int tick) {
        tally.lastTick = tick;
    }

    /** Counts nothing after the present tick. Run on afterwards, so that what is in flight can arrive. */
    public void stopCounting() {
        tally.lastTick = stepper.world().tick();
        tally.lastInputTick = newestTick();
        trafficAtStop = Traffic.of(stepper.participants);
    }

    private String nameOf(int seat) {
        return stepper.room.lobby().nameOf(seat);
    }

    /** The first difference that the sync test found, or null. */
    public @Nullable Difference firstDesync() {
        return tally.firstDesync;
    }

    /** Rays that hit the same part of the same hero on both sides. */
    public int agreedHits() {
        return tally.rays.agreedHits;
    }

    /** The report's keys in order. A value is an Integer, a Double, a String, null, or a map of counts. */
    public Map<String, @Nullable Object> report() {
        Map<String, @Nullable Object> report = new LinkedHashMap<>();
        report.put("ticks", ticks);
        report.put("clientTicks", server.clientTicks);
        report.put("stateHash", Hashes.hex(stateHash));
        reportTiming(report);
        reportFeel(report);
        reportShots(report);
        report.put("withheldShare", ratio(tally.withheld, tally.outOfSight));
        report.put("sightings", tally.sightings);
        report.put("popIns", tally.popIns);
        reportBytes(report);
        reportPlay(report);
        report.put("desyncs", tally.desyncs);
        report.put("firstDesync", tally.firstDesync == null ? null : tally.firstDesync.describe());
        return report;
    }

    private void reportTiming(Map<String, @Nullable Object> report) {
        report.put("mispredictions", tally.mispredictions);
        report.put("starvedTicks", server.starvedTicks);
        report.put("presses", tally.presses.made);
        report.put("pressesLost", tally.presses.lost);
        report.put("pressesDoubled", tally.presses.doubled);
        report.put("minTickMs", tally.minTickMs);
        report.put("maxTickMs", tally.maxTickMs);
        report.put("bufferTicksMax", ratio(server.bufferTicksMax, 1));
        report.put("bufferTicksEnd", ratio(server.bufferTicksEnd, 1));
    }

    private void reportFeel(Map<String, @Nullable Object> report) {
        Feel all = new Feel();
        for (ClientWatch watch : watches) {
            all = all.plus(watch.feel);
        }
        report.put("inputDelayMs", all.inputDelayMs());
        report.put("stutter", all.stutter());
        report.put("correctionMetres", all.correctionMetres());
    }

    private void reportShots(Map<String, @Nullable Object> report) {
        report.put("shots", tally.rays.shots);
        report.put("clientHits", tally.rays.clientHits);
        report.put("serverHits", tally.rays.serverHits);
        report.put("disagreements", tally.rays.disagreements);
        Map<String, Integer> byCause = new LinkedHashMap<>();
        for (Cause cause : Cause.values()) {
            byCause.put(cause.key, tally.rays.byCause[cause.ordinal()]);
        }
        report.put("disagreementsByCause", byCause);
        report.put("projectileHits", tally.projectiles.hits);
        report.put("projectileDisagreements", tally.projectiles.disagreements());
        report.put("blockedByMovers", server.blockedByMovers);
        report.put("rewoundPerShot", ratio(server.rewound, server.serverRays));
        report.put("maxRewindMs", ratio(server.maxRewindSteps * Ticks.MS, View.STEPS));
        report.put("extrapolatedTicks", tally.extrapolatedTicks);
    }

    private void reportBytes(Map<String, @Nullable Object> report) {
        Traffic counted =
                (trafficAtStop != null ? trafficAtStop : Traffic.of(stepper.participants)).since(trafficAtStart);
        report.put("downBytesPerTick", ratio(counted.downBytes(), server.clientTicks));
        report.put("upBytesPerTick", ratio(counted.upBytes(), server.clientTicks));
        report.put("reelBytesPerTick", ratio(counted.reelBytes(), server.clientTicks));
        int largest = 0;
        for (Participant participant : stepper.participants) {
            largest = Math.max(
                    largest, Math.max(participant.link.up.largestDatagram(), participant.link.down.largestDatagram()));
        }
        report.put("largestDatagram", largest);
    }

    private void reportPlay(Map<String, @Nullable Object> report) {
        Map<String, Integer> uses = new LinkedHashMap<>();
        for (int number = 1; number < server.uses.length; number++) {
            uses.put(Objects.requireNonNull(Kits.ability(stepper.world(), number)).name, server.uses[number]);
        }
        report.put("ridingTicks", server.ridingTicks);
        report.put("meanSpeed", ratio(server.speedSum, server.livingTicks));
        report.put("kills", server.kills);
        report.put("killCams", tally.killCams);
        report.put("winner", winner);
        report.put("payloadProgress", ratio(objectiveProgress, 1));
        report.put("abilityUses", uses);
        report.put("stuck", server.stuck.count);
        report.put("escaped", server.escaped);
    }

    /** To three decimals; 0 when there is nothing to divide by. */
    static double ratio(double amount, double per) {
        return per == 0 ? 0 : Numbers.round(amount / per * 1000) / 1000.0;
    }
}
