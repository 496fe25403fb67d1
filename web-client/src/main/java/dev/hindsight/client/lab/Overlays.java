package dev.hindsight.client.lab;

import dev.hindsight.client.model.Ghosts;
import dev.hindsight.client.scene.DrawList;
import dev.hindsight.client.scene.Sprite;
import dev.hindsight.client.scene.Sprites;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.math.Angles;
import dev.hindsight.engine.math.Numbers;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.engine.pose.Poses;
import dev.hindsight.engine.rewind.History;
import dev.hindsight.engine.rewind.Rewind;
import dev.hindsight.engine.rewind.SweptBox;
import dev.hindsight.game.body.Shape;
import dev.hindsight.game.kit.Kit;
import dev.hindsight.game.kit.Kits;
import dev.hindsight.lab.Participant;
import dev.hindsight.lab.scene.Experiment;
import dev.hindsight.lab.scene.Verdict;
import java.util.List;
import java.util.Objects;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** Draws what the netcode knows and a player never sees: ghosts, swept boxes, rewound poses and the ray. */
final class Overlays {
    private static final double VERDICT_MS = 650;
    /** Two poses nearer than this need no ghost to tell them apart. */
    private static final double APART_METRES = 0.15;

    private static final double OVERHEAD = 2.15;

    boolean ghosts;
    boolean boxes;
    boolean rewound;

    /** On a client: where the newest snapshot has its own hero. */
    void onClient(Vantage vantage, Experiment experiment, Participant client, World drawn) {
        nameHeroes(vantage, experiment, drawn);
        World confirmed = Objects.requireNonNull(client.client.net()).confirmedWorld();
        if (ghosts && !vantage.firstPerson) {
            ghost(vantage, confirmed, drawn, client.hero(), Ink.SERVERS_WORD, "last snapshot");
        }
    }

    /** On the server: where each client has predicted itself, and how the last shot was judged. */
    void onServer(Vantage vantage, Experiment experiment, World drawn) {
        nameHeroes(vantage, experiment, drawn);
        for (Participant client : ghosts ? List.of(experiment.shooter, experiment.target) : List.<Participant>of()) {
            ghost(
                    vantage,
                    Objects.requireNonNull(client.client.net()).predictedWorld(),
                    drawn,
                    client.hero(),
                    Ink.PREDICTED,
                    "predicted");
        }
        Verdict verdict = experiment.verdict();
        Verdict fresh = verdict != null && experiment.nowMs() - verdict.atMs < VERDICT_MS ? verdict : null;
        if (boxes) {
            sweptBoxes(vantage.list, experiment, fresh);
        }
        if (rewound && fresh != null) {
            judgement(vantage, experiment, fresh);
        }
    }

    private static void nameHeroes(Vantage vantage, Experiment experiment, World drawn) {
        Pose shooter = drawn.find(experiment.shooter.hero(), Pose.TYPE);
        Pose target = drawn.find(experiment.target.hero(), Pose.TYPE);
        if (shooter != null && !vantage.firstPerson) {
            vantage.tags.add("shooter", Ink.SHOOTER, shooter.x, shooter.y, shooter.z + 1.3);
        }
        if (target != null && target.tangible) {
            vantage.tags.add("target", Ink.TARGET, target.x, target.y + OVERHEAD, target.z);
        }
    }

    private static void ghost(Vantage vantage, World source, World drawn, int hero, int colour, String label) {
        Pose pose = source.find(hero, Pose.TYPE);
        Pose shown = drawn.find(hero, Pose.TYPE);
        if (pose != null && shown != null && pose.tangible && Poses.distance(pose, shown) > APART_METRES) {
            Ghosts.draw(vantage.list, Kits.hero(source, source.get(hero, Kit.TYPE)).name, pose, colour, 0.5);
            boolean overhead = pose.z > 0;
            vantage.tags.add(
                    label, colour, pose.x, overhead ? pose.y + OVERHEAD : pose.y, overhead ? pose.z : pose.z + 1.3);
        }
    }

    private static void sweptBoxes(DrawList list, Experiment experiment, @Nullable Verdict verdict) {
        History poses = Rewind.history(experiment.world());
        for (int id = poses.trackedFrom(0); id != Ids.NONE; id = poses.trackedFrom(id + 1)) {
            SweptBox box = poses.sweptBox(id);
            if (box != null && id != experiment.shooter.hero()) {
                boolean met = verdict != null && verdict.rewound.containsKey(id);
                Vector3d min = box.min;
                Vector3d max = box.max;
                list.overlay
                        .style(Sprite.LINE, met ? Ink.REWOUND : Ink.IDLE_BOX, 0.9)
                        .wireBox(
                                (min.x + max.x) / 2,
                                min.y,
                                (min.z + max.z) / 2,
                                (max.x - min.x) / 2,
                                max.y - min.y,
                                (max.z - min.z) / 2,
                                0,
                                met ? 1.8 : 1.3);
            }
        }
    }

    private static void judgement(Vantage vantage, Experiment experiment, Verdict verdict) {
        World world = experiment.world();
        Sprites overlay = vantage.list.overlay;
        verdict.rewound.forEach((entity, pose) -> {
            Kit kit = world.find(entity, Kit.TYPE);
            Shape shape = world.find(entity, Shape.TYPE);
            if (kit != null) {
                Ghosts.draw(vantage.list, Kits.hero(world, kit).name, pose, Ink.REWOUND, 0.7);
            } else if (shape != null) {
                overlay.style(Sprite.LINE, Ink.SERVERS_WORD, 1)
                        .wireBox(
                                pose.x,
                                pose.y,
                                pose.z,
                                shape.halfWidth,
                                shape.height,
                                shape.halfDepth,
                                Angles.toRadians(pose.yaw),
                                2.2);
            }
        });
        Vector3d from = verdict.origin;
        Vector3d to = verdict.end;
        overlay.style(Sprite.LINE, Ink.RAY, 1).line(from.x, from.y, from.z, to.x, to.y, to.z, 2.4);
        String outcome = verdict.behindCover
                ? "hit in cover"
                : Ids.isAvatar(verdict.struck) ? "hit" : verdict.struck == Ids.NONE ? "miss" : "blocked";
        vantage.tags.add(
                outcome + ", " + Numbers.round(verdict.rewindMs) + " ms back",
                Ink.REWOUND,
                (from.x + to.x) / 2,
                0,
                Math.max(to.z, -3) + 1.6);
    }
}
