package dev.hindsight.client.present.frame;

import dev.hindsight.client.model.HeroModel;
import dev.hindsight.client.model.Stance;
import dev.hindsight.engine.ecs.Component;
import dev.hindsight.engine.ecs.ComponentType;
import dev.hindsight.engine.ecs.Ids;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** What the presentation remembers of something with a pose, in order to animate it. */
public final class Figure implements Component {
    public static final ComponentType<Figure> TYPE = ComponentType.of("Figure", Figure::new);

    public static final double FLASH_SECONDS = 0.05;

    public final Stance stance = new Stance();
    public final Vector3d feet = new Vector3d();

    /** How far it moved on this frame. */
    public final Vector3d moved = new Vector3d();

    public final Vector3d muzzle = new Vector3d();
    public double yaw;
    public double height;
    public boolean tangible;
    public int epochTick;
    public boolean friendly;

    /** The height of the level or the solid under it. */
    public double floor;

    public boolean wasInAir;

    public int lastStep;
    public int heroIndex = -1;

    @Nullable
    public HeroModel model;

    /** What it leaves when it vanishes. */
    @Nullable
    public Visual debris;

    /** It has just come into the drawn world, and is not new: whatever it is doing began out of sight. */
    public boolean revealed;

    public boolean iced;
    public int reloadEndTick;
    public double hurtSeconds;
    public double trailSeconds;

    public double flashSeconds;
    public int flashColour;

    public double beamSeconds;
    public double beamMetres;
    public int beamTarget = Ids.NONE;
}
