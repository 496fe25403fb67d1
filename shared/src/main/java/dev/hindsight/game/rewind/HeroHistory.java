package dev.hindsight.game.rewind;

import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.input.View;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.engine.pose.Poses;
import dev.hindsight.engine.rewind.History;
import dev.hindsight.game.body.Solid;
import dev.hindsight.game.body.Status;
import dev.hindsight.game.movement.Gait;
import org.joml.Vector3d;

/** The engine's history, with this game's shapes, its solids, and the eyes of its heroes. */
public final class HeroHistory extends History {
    private final EyeHistory eyes;

    public HeroHistory(int ticks) {
        super(ticks, Hitbox::new);
        eyes = new EyeHistory(ticks, this);
    }

    @Override
    public void recordAll(World world) {
        super.recordAll(world);
        eyes.record(world);
    }

    @Override
    public void recordPredicted(World world, int seat) {
        super.recordPredicted(world, seat);
        eyes.record(world);
    }

    @Override
    public boolean isPredictedByAll(World world, int entity) {
        return world.has(entity, Solid.TYPE);
    }

    /** The eye that a view names, or the present one for a hero who is newer than the view. */
    @Override
    public void eye(World world, int hero, View view, Vector3d out) {
        Pose pose = world.get(hero, Pose.TYPE);
        Status status = world.find(hero, Status.TYPE);
        if (status == null || view.eyeTick < status.spawnTick || !eyes.eyeAt(Ids.seatOf(hero), view, out)) {
            out.set(pose.x, pose.y + Gait.EYE_HEIGHT - Poses.crouchMetres(pose), pose.z);
        }
    }
}
