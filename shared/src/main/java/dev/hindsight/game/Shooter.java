package dev.hindsight.game;

import dev.hindsight.engine.GameDefinition;
import dev.hindsight.engine.ecs.Frame;
import dev.hindsight.engine.ecs.Schedule;
import dev.hindsight.engine.ecs.Schema;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.input.InputType;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.engine.rewind.History;
import dev.hindsight.game.body.Stages;
import dev.hindsight.game.body.Status;
import dev.hindsight.game.input.Command;
import dev.hindsight.game.input.Input;
import dev.hindsight.game.kit.Roster;
import dev.hindsight.game.match.ModeList;
import dev.hindsight.game.rewind.HeroHistory;
import dev.hindsight.level.Level;
import dev.hindsight.level.geometry.Trace;

/** The game on one level, as the engine sees it. */
final class Shooter implements GameDefinition {
    /** A guessed position stays out of walls by sweeping a box that is small enough to clear stairs. */
    private static final double HALF_BOX = 0.25;

    private static final double BOX_HEIGHT = 0.9;

    private final Game game;
    private final Level level;
    private final int seed;
    private final Trace trace = new Trace();

    Shooter(Game game, Level level, int seed) {
        this.game = game;
        this.level = level;
        this.seed = seed;
    }

    @Override
    public Schema schema() {
        return game.schema;
    }

    @Override
    public InputType input() {
        return game.input;
    }

    @Override
    public Schedule schedule() {
        return game.schedule;
    }

    @Override
    public History newHistory(int ticks) {
        return new HeroHistory(ticks);
    }

    /** The first tick that the server runs adds the level's entities. */
    @Override
    public void prepare(World world) {
        Stages.open(world, level, seed);
        world.single(Roster.TYPE).heroes = game.heroes;
        world.single(ModeList.TYPE).modes = game.modes.all();
    }

    @Override
    public int spawnTick(World world, int hero) {
        Status status = world.find(hero, Status.TYPE);
        return status == null ? Frame.NO_TICK : status.spawnTick;
    }

    @Override
    public void extrapolate(World world, Pose pose, double dx, double dy, double dz) {
        trace.reset();
        level.geometry().sweep(pose.x, pose.y + BOX_HEIGHT, pose.z, dx, 0, dz, HALF_BOX, HALF_BOX, trace);
        pose.x += dx * trace.fraction;
        pose.z += dz * trace.fraction;
        trace.reset();
        level.geometry().ray(pose.x, pose.y + 0.01, pose.z, 0, dy, 0, trace);
        pose.y += dy * trace.fraction;
    }

    @Override
    public void keepAim(World world, int hero) {
        Pose pose = world.find(hero, Pose.TYPE);
        if (pose != null) {
            Input input = world.get(hero, Command.TYPE).current;
            input.yaw = pose.yaw;
            input.pitch = pose.pitch;
        }
    }
}
