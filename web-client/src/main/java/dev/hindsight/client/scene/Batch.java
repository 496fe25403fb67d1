package dev.hindsight.client.scene;

import java.util.Arrays;

/** The instances of one draw call, four floats to an attribute. A full batch drops what else it is given. */
public final class Batch {
    public final float[] floats;
    public final int stride;
    private int length;

    Batch(int stride, int capacity) {
        this.stride = stride;
        floats = new float[stride * capacity];
    }

    public int count() {
        return length / stride;
    }

    float[] save() {
        return Arrays.copyOf(floats, length);
    }

    void restore(float[] saved) {
        System.arraycopy(saved, 0, floats, 0, saved.length);
        length = saved.length;
    }

    void clear() {
        length = 0;
    }

    void add(double x, double y, double z, double w) {
        if (length < floats.length) {
            floats[length++] = (float) x;
            floats[length++] = (float) y;
            floats[length++] = (float) z;
            floats[length++] = (float) w;
        }
    }
}
