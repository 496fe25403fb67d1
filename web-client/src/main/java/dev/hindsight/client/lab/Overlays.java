package dev.hindsight.client.lab;

import dev.hindsight.client.model.Ghosts;
import dev.hindsight.client.scene.DrawList;
import dev.hindsight.client.scene.Sprite;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.math.Angles;
import dev.hindsight.engine.math.Numbers;
import dev.hindsight.engine.net.Mechanism;
import dev.hindsight.engine.net.client.NetClient;
import dev.hindsight.engine.picture.Picture;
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
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** Sketches what the netcode knows and a player never sees: ghosts, swept boxes, rewound poses and the ray. */
final class Overlays {
    private static final double VERDICT_MS = 650;

    /** Two poses nearer than this need no ghost to tell them apart. */
    private static final double APART_METRES = 0.15;

    private static final double OVERHEAD = 2.15;

    private final Experiment experiment;
    private final World drawn;
    private final List<Sketch> sketches = new ArrayList<>();

    private Overlays(Experiment experiment, World drawn) {
        this.experiment = experiment;
        this.drawn = drawn;
    }

    /** Where the newest snapshot has each hero, and what a wallhack could mark. */
    static List<Sketch> onClient(Experiment experiment, Participant client, Picture picture, boolean firstPerson) {
        Overlays overlays = new Overlays(experiment, picture.world);
        World confirmed = Objects.requireNonNull(client.client.net()).confirmedWorld();
        int other = (client.equals(experiment.shooter) ? experiment.target : experiment.shooter).hero();
        if (!firstPerson) {
            overlays.nameHeroes();
            overlays.ghost("ghosts", confirmed, client.hero(), Ink.SERVERS_WORD, "last snapshot");
        }
        overlays.ghost("newest", confirmed, other, Ink.SERVERS_WORD, "newest snapshot");
        if (client.equals(experiment.shooter)) {
            overlays.wallhack(other);
        }
        return overlays.sketches;
    }

    /** Where each client has predicted itself, and how the last shot was judged. */
    static List<Sketch> onServer(Experiment experiment) {
        Overlays overlays = new Overlays(experiment, experiment.world());
        overlays.nameHeroes();
        for (Participant client : List.of(experiment.shooter, experiment.target)) {
            NetClient net = client.client.net();
            if (net != null && experiment.switches.isOn(Mechanism.PREDICTION)) {
                overlays.ghost("ghosts", net.predictedWorld(), client.hero(), Ink.PREDICTED, "predicted");
            }
        }
        Verdict verdict = experiment.verdict();
        Verdict fresh = verdict != null && experiment.nowMs() - verdict.atMs < VERDICT_MS ? verdict : null;
        if (experiment.switches.isOn(Mechanism.REWIND)) {
            overlays.sweptBoxes(fresh);
        }
        if (fresh != null) {
            fresh.rewound.forEach(overlays::rewoundPose);
            overlays.ray(fresh);
        }
        return overlays.sketches;
    }

    private void add(String overlay, BiConsumer<DrawList, Tags> drawing) {
        sketches.add(new Sketch(overlay, drawing));
    }

    /** Null if the hero is not in play in that world. */
    private static @Nullable Pose copyOfPose(World world, int hero) {
        if (!Poses.isTangible(world, hero)) {
            return null;
        }
        Pose copy = new Pose();
        Poses.copy(world.get(hero, Pose.TYPE), copy);
        return copy;
    }

    private void nameHeroes() {
        Pose shooter = copyOfPose(drawn, experiment.shooter.hero());
        Pose target = copyOfPose(drawn, experiment.target.hero());
        if (shooter != null) {
            add(Sketch.ALWAYS, (list, tags) -> tags.add("shooter", Ink.SHOOTER, shooter.x, shooter.y, shooter.z + 1.3));
        }
        if (target != null) {
            add(Sketch.ALWAYS, (list, tags) -> tags.add("target", Ink.TARGET, target.x, target.y + OVERHEAD, target.z));
        }
    }

    private void ghost(String overlay, World source, int hero, int colour, String label) {
        Pose pose = copyOfPose(source, hero);
        Pose shown = drawn.find(hero, Pose.TYPE);
        if (pose != null && shown != null && Poses.distance(pose, shown) > APART_METRES) {
            String name = Kits.hero(source, source.get(hero, Kit.TYPE)).name;
            boolean overhead = hero == experiment.shooter.hero();
            add(overlay, (list, tags) -> {
                Ghosts.draw(list, name, pose, colour, 0.5);
                tags.add(
                        label, colour, pose.x, overhead ? pose.y + OVERHEAD : pose.y, overhead ? pose.z : pose.z + 0.7);
            });
        }
    }

    /** A cheat can mark whoever its client holds, and nobody else. */
    private void wallhack(int enemy) {
        Pose pose = copyOfPose(drawn, enemy);
        if (pose != null) {
            add("wallhack", (list, tags) -> {
                list.overlay.style(Sprite.LINE, Ink.RAY, 1).wireBox(pose.x, pose.y, pose.z, 0.45, 1.9, 0.45, 0, 2.4);
                tags.add("wallhack", Ink.RAY, pose.x, pose.y - 0.6, pose.z);
            });
        }
    }

    private void sweptBoxes(@Nullable Verdict verdict) {
        History poses = Rewind.history(drawn);
        for (int id = poses.trackedFrom(0); id != Ids.NONE; id = poses.trackedFrom(id + 1)) {
            SweptBox box = poses.sweptBox(id);
            if (box != null && id != experiment.shooter.hero()) {
                boolean met = verdict != null && verdict.rewound.containsKey(id);
                Vector3d min = new Vector3d(box.min);
                Vector3d size = new Vector3d(box.max).sub(min);
                add(
                        "boxes",
                        (list, tags) -> list.overlay
                                .style(Sprite.LINE, met ? Ink.REWOUND : Ink.IDLE_BOX, 0.9)
                                .wireBox(
                                        min.x + size.x / 2,
                                        min.y,
                                        min.z + size.z / 2,
                                        size.x / 2,
                                        size.y,
                                        size.z / 2,
                                        0,
                                        met ? 1.8 : 1.3));
            }
        }
    }

    private void rewoundPose(int entity, Pose pose) {
        Kit kit = drawn.find(entity, Kit.TYPE);
        Shape shape = drawn.find(entity, Shape.TYPE);
        if (kit != null) {
            String name = Kits.hero(drawn, kit).name;
            add("ray", (list, tags) -> Ghosts.draw(list, name, pose, Ink.REWOUND, 0.7));
        } else if (shape != null) {
            Vector3d size = new Vector3d(shape.halfWidth, shape.height, shape.halfDepth);
            add(
                    "ray",
                    (list, tags) -> list.overlay
                            .style(Sprite.LINE, Ink.SERVERS_WORD, 1)
                            .wireBox(pose.x, pose.y, pose.z, size.x, size.y, size.z, Angles.toRadians(pose.yaw), 2.2));
        }
    }

    private void ray(Verdict verdict) {
        Vector3d from = verdict.origin;
        Vector3d to = verdict.end;
        String outcome = verdict.behindCover
                ? "hit in cover"
                : Ids.isAvatar(verdict.struck) ? "hit" : verdict.struck == Ids.NONE ? "miss" : "blocked";
        String depth = verdict.rewindMs == 0 ? ", not rewound" : ", " + Numbers.round(verdict.rewindMs) + " ms back";
        add("ray", (list, tags) -> {
            list.overlay.style(Sprite.LINE, Ink.RAY, 1).line(from.x, from.y, from.z, to.x, to.y, to.z, 2.4);
            tags.add(outcome + depth, Ink.REWOUND, (from.x + to.x) / 2, 0, Math.max(to.z, -3) + 1.6);
        });
    }
}
