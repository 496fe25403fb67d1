package dev.hindsight.lab.scene;

import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.math.Angles;
import dev.hindsight.engine.picture.Picture;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.game.body.Status;
import dev.hindsight.game.input.Buttons;
import dev.hindsight.game.kit.Kit;
import dev.hindsight.game.match.Matches;
import dev.hindsight.lab.Hands;
import dev.hindsight.lab.Participant;
import java.util.Objects;

/** What the lab's heroes do. They work the same controls as a person. */
final class Parts {
    static final Scene.Part STAND = (experiment, self, beat) -> {};

    /** Holds the beam on the target until it freezes. */
    static final Scene.Part FREEZE = (experiment, self, beat) -> {
        boolean frozen = experiment.world().get(experiment.target.hero(), Status.TYPE).frozenUntil > 0;
        self.client.controls.setButton(Buttons.PRIMARY, aimAtTarget(experiment, self, 1) && beat > 20 && !frozen);
    };

    /** Leaps on the first tick of a freeze that this client has yet to hear of. The director tells it when that is. */
    static final Scene.Part LEAP_TOO_LATE = (experiment, self, beat) -> {
        World server = experiment.world();
        Status status = server.get(self.hero(), Status.TYPE);
        int freezeTick = server.get(experiment.shooter.hero(), Kit.TYPE).readyTicks[0];
        boolean aboutToFreeze = status.chill > Status.FREEZING_CHILL * 0.9 && self.client.stats.tick >= freezeTick;
        self.client.controls.setButton(Buttons.SHIFT, aboutToFreeze || server.tick() < status.frozenUntil);
    };

    /** Walks to and fro behind the cart, near enough to push it. */
    static final Scene.Part ESCORT = (experiment, self, beat) -> {
        World seen = Objects.requireNonNull(self.picture()).world;
        Pose cart = Matches.objectivePose(seen);
        if (cart != null) {
            double wanted = cart.x + 2.6 * Angles.sin(beat * 300);
            self.client.controls.move(0, 2 * (wanted - seen.get(self.hero(), Pose.TYPE).x));
        }
    };

    private Parts() {}

    static Scene.Part both(Scene.Part first, Scene.Part second) {
        return (experiment, self, beat) -> {
            first.play(experiment, self, beat);
            second.play(experiment, self, beat);
        };
    }

    /** Runs right, rests, runs left, rests. */
    static Scene.Part dashes(int runTicks, int restTicks) {
        int legTicks = runTicks + restTicks;
        return (experiment, self, beat) ->
                self.client.controls.move(0, beat % legTicks >= runTicks ? 0 : beat / legTicks % 2 == 0 ? 1 : -1);
    }

    static Scene.Part sprints(int ticks) {
        return (experiment, self, beat) -> self.client.controls.move(beat < ticks ? 1 : 0, 0);
    }

    /** A press that is over within its tick, so that only the press itself can fire. */
    static Scene.Part taps(int button, int everyTicks) {
        return (experiment, self, beat) -> {
            if (experiment.hasJustPassed(self, beat, everyTicks)) {
                Hands.tap(self.client.controls, button);
            }
        };
    }

    /** Keeps the crosshair on the target as it is drawn, and fires while the level does not hide it. */
    static Scene.Part snipes(double height, int everyTicks) {
        Scene.Part fire = taps(Buttons.PRIMARY, everyTicks);
        return (experiment, self, beat) -> {
            if (aimAtTarget(experiment, self, height)) {
                fire.play(experiment, self, beat);
            }
        };
    }

    static Scene.Part firesAt(double x, double y, double z, int everyTicks) {
        Scene.Part aim = (experiment, self, beat) ->
                Hands.aimAt(Objects.requireNonNull(self.picture()), self.client.controls, x, y, z);
        return both(aim, taps(Buttons.PRIMARY, everyTicks));
    }

    /** Returns whether the target is in sight. */
    static boolean aimAtTarget(Experiment experiment, Participant self, double height) {
        Picture picture = Objects.requireNonNull(self.picture());
        Pose pose = picture.world.find(experiment.target.hero(), Pose.TYPE);
        if (pose == null || !pose.tangible) {
            return false;
        }
        Hands.aimAt(picture, self.client.controls, pose.x, pose.y + height, pose.z);
        return experiment.sight.isClear(picture.world, picture.eye, pose, height);
    }
}
