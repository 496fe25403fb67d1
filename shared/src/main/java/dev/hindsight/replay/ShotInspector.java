package dev.hindsight.replay;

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
import dev.hindsight.game.event.Shot;
import dev.hindsight.game.kit.Ability;
import dev.hindsight.game.kit.Kits;
import java.util.ArrayList;
import java.util.List;
import org.joml.Intersectiond;
import org.joml.Vector3d;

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
        }
        return reports;
    }

    private ShotReport report(World world, int shooter, Event event, Shot shot) {
        ShotReport report = new ShotReport();
        Ability ability = Kits.ability(world, event.ability);
        report.tick = event.tick;
        report.shooter = shooter;
        report.ability = ability == null ? "" : ability.name;
        report.surface = shot.surface;
        report.origin.set(shot.originX, shot.originY, shot.originZ);
        report.end.set(shot.endX, shot.endY, shot.endZ);
        report.rewindMs = shot.depthSteps * (double) Ticks.MS / View.STEPS;
        view.lookBack(event.tick, shot.depthSteps);
        report.target = shot.target != Ids.NONE ? shot.target : nearestEnemy(world, report);

        Pose seen = new Pose();
        Pose actual = world.find(report.target, Pose.TYPE);
        if (actual != null && timeline.history.poseAt(report.target, view, seen)) {
            report.seen = seen;
            report.actual = new Pose();
            Poses.copy(actual, report.actual);
        }
        return report;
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
