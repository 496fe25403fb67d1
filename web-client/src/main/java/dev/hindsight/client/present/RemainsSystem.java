package dev.hindsight.client.present;

import dev.hindsight.client.scene.Layer;
import dev.hindsight.client.scene.Pen;
import dev.hindsight.engine.ecs.GameSystem;
import dev.hindsight.engine.ecs.Systems;
import dev.hindsight.engine.ecs.World;
import org.joml.Vector3d;

/** Draws the pieces of fallen heroes until they have shrunk away. */
final class RemainsSystem {
    static final GameSystem SYSTEM = Systems.each(Remains.TYPE, RemainsSystem::update);

    private RemainsSystem() {}

    private static void update(World show, int entity, Remains remains) {
        Subject subject = show.single(Subject.TYPE);
        remains.age += subject.seconds;
        Vector3d feet = remains.feet;
        if (remains.age >= Pen.SCATTER_SECONDS) {
            show.destroy(entity);
        } else if (remains.model != null && subject.list.camera.sees(feet.x, feet.y, feet.z, 4)) {
            Pen pen =
                    subject.list.pen.begin(Layer.SOLID, feet.x, feet.y, feet.z).yaw(remains.yaw);
            remains.model.body(pen.scatter(remains.age, remains.floor, entity * 100), remains.stance);
        }
    }
}
