package dev.hindsight.client.present;

import dev.hindsight.client.model.HeroModel;
import dev.hindsight.client.model.Stance;
import dev.hindsight.engine.ecs.Component;
import dev.hindsight.engine.ecs.ComponentType;
import dev.hindsight.engine.ecs.Ids;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** What the presentation remembers of something with a pose, in order to animate it. */
final class Figure implements Component {
    static final ComponentType<Figure> TYPE = ComponentType.of("Figure", Figure::new);

    static final double FLASH_SECONDS = 0.05;

    final Stance stance = new Stance();
    final Vector3d feet = new Vector3d();

    /** How far it moved on this frame. */
    final Vector3d moved = new Vector3d();

    final Vector3d muzzle = new Vector3d();
    double yaw;
    double height;
    boolean tangible;
    int epochTick;
    boolean friendly;

    /** The height of the level or the solid under it. */
    double floor;

    boolean wasInAir;

    int lastStep;
    int heroIndex = -1;

    @Nullable
    HeroModel model;

    /** What it leaves when it vanishes. */
    @Nullable
    Visual debris;

    boolean iced;
    int reloadEndTick;
    double hurtSeconds;
    double trailSeconds;

    double flashSeconds;
    int flashColour;

    double beamSeconds;
    double beamMetres;
    int beamTarget = Ids.NONE;
}
