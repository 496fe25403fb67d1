package dev.hindsight.client.scene;

import java.util.Arrays;

/** Everything in one view besides the level. Presentation systems fill it, and the renderer only reads it. */
public final class DrawList {
    public static final int PART_FLOATS = 20;
    public static final int SPRITE_FLOATS = 12;
    public static final int MAX_SPRITES = 2000;

    /** A level's movers come first, then its gates. */
    public static final int MAX_PIECES = 56;

    private static final int MESHES = Mesh.values().length;

    public final Camera camera = new Camera();
    public final Pen pen = new Pen(this);

    /** Marks that lie on surfaces. */
    public final Sprites decals = new Sprites(camera, 300);

    public final Sprites sprites = new Sprites(camera, MAX_SPRITES);

    /** Drawn last, and seen through walls. */
    public final Sprites overlay = new Sprites(camera, MAX_SPRITES);

    /** Where each moving piece of the level is: x, y, z, and 1 when it is shown. Entry 0 is the fixed world. */
    public final float[] pieces = new float[4 * (MAX_PIECES + 1)];

    /** Drives clouds, lava and shimmer. */
    public double seconds;

    private final Batch[] parts = new Batch[Layer.values().length * MESHES];

    public DrawList() {
        for (Layer layer : Layer.values()) {
            for (int mesh = 0; mesh < MESHES; mesh++) {
                parts[layer.ordinal() * MESHES + mesh] = new Batch(PART_FLOATS, layer.capacity);
            }
        }
        clear();
    }

    public Batch parts(Layer layer, Mesh mesh) {
        return parts[layer.ordinal() * MESHES + mesh.ordinal()];
    }

    public void placePiece(int piece, double x, double y, double z) {
        int at = 4 * (piece + 1);
        pieces[at] = (float) x;
        pieces[at + 1] = (float) y;
        pieces[at + 2] = (float) z;
        pieces[at + 3] = 1;
    }

    public void clear() {
        for (Batch batch : parts) {
            batch.clear();
        }
        decals.batch.clear();
        sprites.batch.clear();
        overlay.batch.clear();
        Arrays.fill(pieces, 0);
        pieces[3] = 1;
    }
}
