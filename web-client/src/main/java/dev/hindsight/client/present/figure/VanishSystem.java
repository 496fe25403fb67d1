package dev.hindsight.client.present.figure;

import dev.hindsight.client.present.frame.Effects;
import dev.hindsight.client.present.frame.Figure;
import dev.hindsight.client.present.frame.FrameContext;
import dev.hindsight.client.present.frame.Visual;
import dev.hindsight.client.scene.Colours;
import dev.hindsight.client.sound.Sound;
import dev.hindsight.engine.ecs.GameSystem;
import dev.hindsight.engine.ecs.Systems;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.interest.Hidden;
import dev.hindsight.engine.pose.Pose;

/** Ends the figure of whatever has left the drawn world, with its debris unless it is only hidden. */
public final class VanishSystem {
    public static final GameSystem SYSTEM = Systems.each(Figure.TYPE, VanishSystem::update);

    private VanishSystem() {}

    private static void update(World show, int entity, Figure figure) {
        World seen = show.single(FrameContext.TYPE).seen;
        if (seen.has(entity, Pose.TYPE)) {
            return;
        }
        if (figure.debris != null && figure.tangible && !seen.has(entity, Hidden.TYPE)) {
            boolean ice = figure.debris == Visual.SHARDS;
            Effects.startOn(show, figure.debris, figure, ice ? 2 : 0.7, ice ? Colours.ICE : Colours.FIRE);
            Effects.sound(show, ice ? Sound.SHATTER : Sound.FALL_APART, figure.feet);
        }
        show.remove(entity, Figure.TYPE);
        show.destroy(entity);
    }
}
