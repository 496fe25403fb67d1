package dev.hindsight.client.scene;

import java.util.ArrayList;
import java.util.List;

/** A copy of a {@link DrawList} that is only as large as what the list holds, so that many can be kept. */
public final class SavedList {
    private final List<float[]> batches = new ArrayList<>();
    private final float[] pieces;
    private final double seconds;
    private final Camera camera = new Camera();

    public SavedList(DrawList list) {
        batchesOf(list).forEach(batch -> batches.add(batch.save()));
        pieces = list.pieces.clone();
        seconds = list.seconds;
        copy(list.camera, camera);
    }

    /** The list's camera keeps its aspect. */
    public void restoreTo(DrawList list) {
        List<Batch> targets = batchesOf(list);
        for (int index = 0; index < targets.size(); index++) {
            targets.get(index).restore(batches.get(index));
        }
        System.arraycopy(pieces, 0, list.pieces, 0, pieces.length);
        list.seconds = seconds;
        copy(camera, list.camera);
    }

    private static List<Batch> batchesOf(DrawList list) {
        List<Batch> all = new ArrayList<>(List.of(list.decals.batch, list.sprites.batch, list.overlay.batch));
        for (Layer layer : Layer.values()) {
            for (Mesh mesh : Mesh.values()) {
                all.add(list.parts(layer, mesh));
            }
        }
        return all;
    }

    private static void copy(Camera from, Camera to) {
        to.place(from.eye.x, from.eye.y, from.eye.z, from.yaw, from.pitch);
        to.spread = from.spread;
    }
}
