package dev.hindsight.replay;

import static dev.hindsight.engine.ecs.Ticks.seconds;

import dev.hindsight.engine.GameDefinition;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.Ticks;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.event.Event;
import dev.hindsight.engine.input.View;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.engine.pose.Poses;
import dev.hindsight.engine.replay.Recording;
import dev.hindsight.engine.replay.Timeline;
import dev.hindsight.game.body.Teams;
import dev.hindsight.game.combat.Spawned;
import dev.hindsight.game.event.Blast;
import dev.hindsight.game.event.Death;
import dev.hindsight.game.event.Hit;
import dev.hindsight.game.event.Shot;
import dev.hindsight.game.kit.Ability;
import dev.hindsight.game.kit.Kits;
import dev.hindsight.game.movement.Gait;
import java.util.ArrayList;
import java.util.List;
import org.joml.Intersectiond;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** Answers "how did that hit me?" from a recording. */
public final class ShotInspector {

    private final Recording recording;
    private final Timeline timeline;
    private final View view = new View();

    public ShotInspector(GameDefinition game, Recording recording) {

        this.recording = recording;
        timeline = new Timeline(game, recording);
    }

    /** The shots of a span of ticks, both ends included, oldest first. */
    public List<ShotReport> between(int fromTick, int toTick) {
        List<ShotReport> reports = new ArrayList<>();
        for (int tick = Math.max(fromTick, recording.firstTick());
                tick <= Math.min(toTick, recording.lastTick());
                tick++) {
            timeline.reach(tick);
            World world = timeline.world(tick);

            for (int id = world.first(Shot.TYPE); id != Ids.NONE; id = world.next(Shot.TYPE, id)) {
                Event event = world.find(id, Event.TYPE);
                if (event != null && event.tick == tick && Ids.seatOf(id) != Ids.NONE) {
                    reports.add(report(world, Ids.seatOf(id), event, world.get(id, Shot.TYPE)));
                }
            }
            addBlasts(world, reports);
            addDeathsByTheLevel(world, reports);
        }
        return reports;
    }

    private ShotReport report(World world, int shooter, Event event, Shot shot) {
        ShotReport report = start(
                world, shot.bySummon ? ShotReport.Kind.MACHINE : ShotReport.Kind.RAY, shooter, event, shot.depthSteps);
        report.surface = shot.surface;
        report.origin.set(shot.originX, shot.originY, shot.originZ);
        report.end.set(shot.endX, shot.endY, shot.endZ);

        report.target = shot.target != Ids.NONE ? shot.target : nearestEnemy(world, report);
        locateTarget(world, report);
        return report;
    }

    /** A hit with no ray came of a blast of the same seat, ability and tick. */
    private void addBlasts(World world, List<ShotReport> reports) {
        for (int id = world.first(Hit.TYPE); id != Ids.NONE; id = world.next(Hit.TYPE, id)) {
            Hit hit = world.get(id, Hit.TYPE);
            Event event = world.find(id, Event.TYPE);
            Blast blast = event == null || event.tick != world.tick() ? null : blastOf(world, Ids.seatOf(id), event);
            if (event != null && blast != null && hit.damage > 0 && Ids.isAvatar(hit.target)) {
                boolean direct = blast.target == hit.target;
                ShotReport report = start(
                        world,
                        direct ? ShotReport.Kind.PROJECTILE : ShotReport.Kind.BLAST,
                        Ids.seatOf(id),
                        event,
                        blast.depthSteps);
                report.surface = hit.head ? Shot.Surface.HEAD : Shot.Surface.BODY;
                report.target = hit.target;
                locateTarget(world, report);
                report.origin.set(blast.x, blast.y, blast.z);
                report.end.set(report.origin);
                if (direct) {
                    findLaunch(report, event);
                } else if (report.seen != null) {
                    report.end.set(report.seen.x, report.seen.y + 1, report.seen.z);
                }
                reports.add(report);
            }
        }
    }

    private static @Nullable Blast blastOf(World world, int seat, Event hit) {
        for (int id = world.next(Blast.TYPE, Ids.avatar(seat));
                id != Ids.NONE && Ids.seatOf(id) == seat;
                id = world.next(Blast.TYPE, id)) {
            Event event = world.find(id, Event.TYPE);
            if (event != null && event.tick == hit.tick && event.ability == hit.ability) {
                return world.get(id, Blast.TYPE);
            }
        }
        return null;
    }

    /** The projectile is the one of that seat that has just gone. One that never got into a frame left from the eye. */
    private void findLaunch(ShotReport report, Event event) {
        Pose from = timeline.history.recordedPose(Ids.avatar(report.shooter), event.tick);
        if (from != null) {
            report.origin.set(from.x, from.y + Gait.EYE_HEIGHT, from.z);
        }
        for (int id = Ids.avatar(report.shooter) + Spawned.FIRST_PROJECTILE;
                id < Ids.predictedEnd(report.shooter);
                id++) {
            Pose last = timeline.history.recordedPose(id, event.tick - 1);
            Pose first = last == null
                    ? null
                    : timeline.history.recordedPose(id, Math.max(last.epochTick, event.tick - seconds(1.5)));
            if (first != null && timeline.history.recordedPose(id, event.tick) == null) {
                report.origin.set(first.x, first.y, first.z);
            }
        }
    }

    private void addDeathsByTheLevel(World world, List<ShotReport> reports) {
        for (int id = world.first(Death.TYPE); id != Ids.NONE; id = world.next(Death.TYPE, id)) {
            Event event = world.find(id, Event.TYPE);
            Pose pose = Ids.seatOf(id) == Ids.NONE ? null : world.find(Ids.avatar(Ids.seatOf(id)), Pose.TYPE);
            if (event != null && pose != null && event.tick == world.tick() && event.ability == Event.NO_ABILITY) {
                ShotReport report = start(world, ShotReport.Kind.LEVEL, Ids.seatOf(id), event, 0);
                report.surface = Shot.Surface.BODY;
                report.target = Ids.avatar(report.shooter);
                report.end.set(report.origin.set(pose.x, pose.y + 1, pose.z));
                locateTarget(world, report);
                reports.add(report);
            }
        }
    }

    /** It also sets the view that the target is looked for in. */
    private ShotReport start(World world, ShotReport.Kind kind, int shooter, Event event, int depthSteps) {
        ShotReport report = new ShotReport();
        Ability ability = Kits.ability(world, event.ability);
        report.kind = kind;
        report.tick = event.tick;
        report.shooter = shooter;
        report.ability = ability == null ? "" : ability.name;
        report.rewindMs = depthSteps * (double) Ticks.MS / View.STEPS;
        view.lookBack(event.tick, depthSteps);
        return report;
    }

    private void locateTarget(World world, ShotReport report) {
        Pose seen = new Pose();
        Pose actual = world.find(report.target, Pose.TYPE);
        if (actual != null && timeline.history.poseAt(report.target, view, seen)) {
            report.seen = seen;
            report.actual = new Pose();
            Poses.copy(actual, report.actual);
        }
    }

    private int nearestEnemy(World world, ShotReport report) {
        Vector3d from = report.origin;
        Vector3d to = report.end;
        Pose pose = new Pose();
        Vector3d closest = new Vector3d();
        int nearest = Ids.NONE;
        double least = Double.POSITIVE_INFINITY;
        for (int seat = 0; seat < Ids.SEATS; seat++) {
            int hero = Ids.avatar(seat);
            boolean enemy = Teams.sideOf(world, hero) != Teams.sideOf(world, Ids.avatar(report.shooter));
            if (enemy && timeline.history.poseAt(hero, view, pose) && pose.tangible) {
                Intersectiond.findClosestPointOnLineSegment(
                        from.x, from.y, from.z, to.x, to.y, to.z, pose.x, pose.y + 1, pose.z, closest);
                double distance = closest.distance(pose.x, pose.y + 1, pose.z);
                if (distance < least) {
                    least = distance;
                    nearest = hero;
                }
            }
        }
        return nearest;
    }
}
