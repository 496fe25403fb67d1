package dev.hindsight.game.combat;

import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.input.View;
import dev.hindsight.engine.math.Angles;
import dev.hindsight.game.body.Teams;
import dev.hindsight.game.event.Shot;
import dev.hindsight.game.rewind.RewindCost;
import dev.hindsight.game.rewind.Scratch;
import dev.hindsight.game.rewind.ShotRay;
import dev.hindsight.game.rewind.Traces;
import org.joml.Vector3d;

/** Traces one ray and records it as an event. */
public final class Shots {
    private Shots() {}

    /** Fires from a point, and fills in the event. */
    public static Shot fire(World world, int event, Hitscan gun, Vector3d origin, int yaw, int pitch, View view) {
        int seat = Ids.seatOf(event);
        Shot shot = world.add(event, Shot.TYPE);
        shot.originX = origin.x;
        shot.originY = origin.y;
        shot.originZ = origin.z;
        shot.yaw = yaw;
        shot.pitch = pitch;
        shot.depthSteps = view.depthSteps(world.tick());
        shot.seenTick = view.fromTick;
        try (Scratch scratch = Scratch.borrow(world)) {
            ShotRay ray = scratch.ray;
            ray.start(seat, Teams.sideOf(world, Ids.avatar(seat)), gun.seeks(), gun.range(), gun.beamRadius());
            ray.origin.set(origin);
            Angles.direction(yaw, pitch, ray.direction);
            Traces.asSeen(world, ray, view);
            shot.endX = ray.endX();
            shot.endY = ray.endY();
            shot.endZ = ray.endZ();
            shot.target = ray.entity;
            shot.surface = surfaceOf(ray);
            world.add(event, RewindCost.TYPE).entities = ray.rewound;
        }
        return shot;
    }

    public static Shot.Surface surfaceOf(ShotRay ray) {
        if (ray.entity == Ids.NONE) {
            return ray.hitLevel ? Shot.Surface.LEVEL : Shot.Surface.NOTHING;
        }
        return !Ids.isAvatar(ray.entity) ? Shot.Surface.THING : ray.head ? Shot.Surface.HEAD : Shot.Surface.BODY;
    }
}
