package dev.hindsight.client.present.frame;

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
public final class Effects {
    /** An entity that mirrors one of the drawn world has its id. Effects come after those. */
    private static final int FIRST_EFFECT = Ids.CAPACITY;

    /** How many entities the presentation's world holds. */
    public static final int CAPACITY = FIRST_EFFECT + 600;

    private Effects() {}

    /** A new entity with this component. When all ids are taken, the component belongs to nothing and never shows. */
    public static <T extends Component> T create(World show, ComponentType<T> type) {
        int entity = show.single(FrameContext.TYPE).soundsOnly ? Ids.NONE : show.create(FIRST_EFFECT, CAPACITY);
        return entity == Ids.NONE ? type.create() : show.add(entity, type);
    }

    public static VisualEffect start(World show, Visual visual, double x, double y, double z, double size, int colour) {
        VisualEffect effect = create(show, VisualEffect.TYPE);
        effect.visual = visual;
        effect.position.set(x, y, z);
        effect.size = size;
        effect.colour = colour;
        effect.seed = Hashes.mix(show.tick(), Numbers.floor((x + y + z) * 1000));
        return effect;
    }

    /** Starts an effect around the middle of a figure. */
    public static VisualEffect startOn(World show, Visual visual, Figure figure, double size, int colour) {
        return start(show, visual, figure.feet.x, figure.feet.y + figure.height / 2, figure.feet.z, size, colour);
    }

    public static void sound(World show, Sound sound, Vector3d at) {
        Camera listener = show.single(FrameContext.TYPE).list.camera;
        show.single(SoundQueue.TYPE).starting.add(Playing.at(sound, listener, at.x, at.y, at.z));
    }

    /** Plays something for the ear alone. */
    public static void soundsOnly(World show, Runnable play) {
        FrameContext context = show.single(FrameContext.TYPE);
        context.soundsOnly = true;
        play.run();
        context.soundsOnly = false;
    }

    public static void soundInEar(World show, Sound sound) {
        show.single(SoundQueue.TYPE).starting.add(Playing.close(sound));
    }
}
