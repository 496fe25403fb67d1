package dev.hindsight.game.combat;

import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.input.View;
import dev.hindsight.engine.math.Angles;
import dev.hindsight.game.body.Teams;
import dev.hindsight.game.event.Shot;
import dev.hindsight.game.rewind.Past;
import dev.hindsight.game.rewind.Rewind;
import dev.hindsight.game.rewind.RewindCost;
import dev.hindsight.game.rewind.ShotRay;

/** Traces one ray and records it as an event. */
public final class Shots {
    private Shots() {}

    /** Fires from the origin that {@link Past#ray} already has, and fills in the event. */
    public static Shot fire(World world, int event, Hitscan gun, int yaw, int pitch, View view) {
        int seat = Ids.seatOf(event);
        ShotRay ray = world.single(Past.TYPE).ray;
        ray.start(seat, Teams.sideOf(world, Ids.avatar(seat)), gun.seeks(), gun.range(), gun.beamRadius());
        Angles.direction(yaw, pitch, ray.direction);
        Rewind.trace(world, ray, view);

        Shot shot = world.add(event, Shot.TYPE);
        shot.originX = ray.origin.x;
        shot.originY = ray.origin.y;
        shot.originZ = ray.origin.z;
        shot.yaw = yaw;
        shot.pitch = pitch;
        shot.endX = ray.endX();
        shot.endY = ray.endY();
        shot.endZ = ray.endZ();
        shot.target = ray.entity;
        shot.surface = surfaceOf(ray);
        shot.depthSteps = view.depthSteps(world.tick());
        shot.seenTick = view.fromTick;
        world.add(event, RewindCost.TYPE).entities = world.single(Past.TYPE).rewound;
        return shot;
    }

    public static Shot.Surface surfaceOf(ShotRay ray) {
        if (ray.entity == Ids.NONE) {
            return ray.hitLevel ? Shot.Surface.LEVEL : Shot.Surface.NOTHING;
        }
        return !Ids.isAvatar(ray.entity) ? Shot.Surface.THING : ray.head ? Shot.Surface.HEAD : Shot.Surface.BODY;
    }
}
