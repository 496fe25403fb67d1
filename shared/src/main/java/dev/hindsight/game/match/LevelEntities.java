package dev.hindsight.game.match;

import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.engine.pose.Poses;
import dev.hindsight.game.body.Shape;
import dev.hindsight.game.body.Size;
import dev.hindsight.game.body.Solid;
import dev.hindsight.game.body.Stages;
import dev.hindsight.game.movement.Routes;
import dev.hindsight.level.Gate;
import dev.hindsight.level.Level;
import dev.hindsight.level.geometry.Bounds;
import dev.hindsight.level.geometry.Geometry;
import dev.hindsight.level.geometry.Spot;
import org.joml.Vector3d;

/** Creates the entities that a level brings: platforms, health packs and gates. */
public final class LevelEntities {
    /** The first of 16 ids that are left for the entities of the mode. */
    public static final int FIRST_OF_MODE = 80;

    private static final int FIRST_PLATFORM = 1;
    private static final int FIRST_GATE = 64;
    private static final int FIRST_PACK = 96;

    private LevelEntities() {}

    /** Puts everything where a round starts. */
    static void place(World world, boolean withGates) {
        Level level = Stages.level(world);
        int movers = level.movers().size();
        for (int index = 0; index < movers; index++) {
            if (!world.exists(FIRST_PLATFORM + index)) {
                addSolid(
                        world,
                        FIRST_PLATFORM + index,
                        Solid.Route.PLATFORM,
                        sizeOf(level.movers().get(index).geometry()),
                        index);
            }
        }
        for (int index = 0; index < level.healthPacks().size(); index++) {
            Spot spot = level.healthPacks().get(index);
            Poses.attach(world, FIRST_PACK + index, spot.x(), spot.y(), spot.z());
            world.add(FIRST_PACK + index, HealthPack.TYPE);
        }
        if (!withGates) {
            return;
        }
        for (int index = 0; index < level.gates().size(); index++) {
            Gate gate = level.gates().get(index);
            Pose pose = addSolid(world, FIRST_GATE + index, Solid.Route.GATE, sizeOf(gate.geometry()), movers + index);
            Poses.place(
                    pose,
                    gate.position().x(),
                    gate.position().y(),
                    gate.position().z());
        }
    }

    /** Clients know the tick in advance, so they predict the opening. */
    static void openGatesAt(World world, int tick) {
        for (int gate = FIRST_GATE; world.has(gate, Solid.TYPE) && gate < FIRST_OF_MODE; gate++) {
            world.get(gate, Solid.TYPE).startTick = tick;
        }
    }

    /** Creates something that heroes collide with, at the start of its route. */
    public static Pose addSolid(World world, int entity, Solid.Route route, Size size, int model) {
        Shape shape = size.attach(world, entity);
        shape.model = model;
        Solid solid = world.add(entity, Solid.TYPE);
        solid.route = route;
        Pose pose = Poses.attach(world, entity, 0, 0, 0);
        Vector3d at = Routes.positionAt(Stages.level(world), solid, shape, pose, world.tick(), new Vector3d());
        Poses.place(pose, at.x, at.y, at.z);
        return pose;
    }

    private static Size sizeOf(Geometry geometry) {
        Bounds bounds = geometry.bounds();
        return Size.box(bounds.maxX() - bounds.minX(), bounds.maxY() - bounds.minY(), bounds.maxZ() - bounds.minZ());
    }
}
