package dev.hindsight.client.present;

import dev.hindsight.client.scene.Camera;
import dev.hindsight.client.sound.Playing;
import dev.hindsight.client.sound.Sound;
import dev.hindsight.engine.ecs.Component;
import dev.hindsight.engine.ecs.ComponentType;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.math.Hashes;
import dev.hindsight.engine.math.Numbers;
import org.joml.Vector3d;

/** Starts sounds and effects. It only adds; the systems that draw them come later in the frame. */
final class Stagehand {
    private Stagehand() {}

    /** A new entity with this component. When all ids are taken, the component belongs to nothing and never shows. */
    static <T extends Component> T create(World show, ComponentType<T> type) {
        int entity = show.create(Presentation.FIRST_EFFECT, Presentation.CAPACITY);
        return entity == Ids.NONE ? type.create() : show.add(entity, type);
    }

    static Flourish start(World show, Visual visual, double x, double y, double z, double size, int colour) {
        Flourish flourish = create(show, Flourish.TYPE);
        flourish.visual = visual;
        flourish.position.set(x, y, z);
        flourish.size = size;
        flourish.colour = colour;
        flourish.seed = Hashes.mix(show.tick(), Numbers.floor((x + y + z) * 1000));
        return flourish;
    }

    /** Starts an effect around the middle of a figure. */
    static Flourish startOn(World show, Visual visual, Figure figure, double size, int colour) {
        return start(show, visual, figure.feet.x, figure.feet.y + figure.height / 2, figure.feet.z, size, colour);
    }

    static void sound(World show, Sound sound, Vector3d at) {
        Camera listener = show.single(Subject.TYPE).list.camera;
        show.single(Audible.TYPE).starting.add(Playing.at(sound, listener, at.x, at.y, at.z));
    }

    static void soundInEar(World show, Sound sound) {
        show.single(Audible.TYPE).starting.add(Playing.close(sound));
    }
}
