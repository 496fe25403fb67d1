package dev.hindsight.client.present.effect;

import dev.hindsight.client.present.frame.FrameContext;
import dev.hindsight.client.scene.Layer;
import dev.hindsight.client.scene.Pen;
import dev.hindsight.engine.ecs.GameSystem;
import dev.hindsight.engine.ecs.Systems;
import dev.hindsight.engine.ecs.World;
import org.joml.Vector3d;

/** Draws the pieces of fallen heroes until they have shrunk away. */
public final class RemainsSystem {
    public static final GameSystem SYSTEM = Systems.each(Remains.TYPE, RemainsSystem::update);

    private RemainsSystem() {}

    private static void update(World show, int entity, Remains remains) {
        FrameContext context = show.single(FrameContext.TYPE);
        remains.age += context.seconds;
        Vector3d feet = remains.feet;
        if (remains.age >= Pen.SCATTER_SECONDS) {
            show.destroy(entity);
        } else if (remains.model != null && context.list.camera.sees(feet.x, feet.y, feet.z, 4)) {
            Pen pen =
                    context.list.pen.begin(Layer.SOLID, feet.x, feet.y, feet.z).yaw(remains.yaw);
            remains.model.body(pen.scatter(remains.age, remains.floor, entity * 100), remains.stance);
        }
    }
}
