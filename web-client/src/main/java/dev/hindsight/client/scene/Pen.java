package dev.hindsight.client.scene;

import dev.hindsight.engine.math.Hashes;
import dev.hindsight.engine.math.Numbers;
import org.joml.Matrix4x3d;
import org.joml.Vector3d;

/**
 * Builds models from rigid parts, in the manner of turtle graphics: move and turn, then put down a shape. Lengths are
 * metres and angles radians. A model faces -z, with +x on its right.
 */
public final class Pen {
    /** A scattered model has shrunk away by then. */
    public static final double SCATTER_SECONDS = 2.6;

    private static final int MAX_DEPTH = 8;
    private static final double SCATTER_GRAVITY = 14;

    private final DrawList list;
    private final Matrix4x3d[] stack = new Matrix4x3d[MAX_DEPTH];
    private final Matrix4x3d part = new Matrix4x3d();
    private int depth;
    private Layer layer = Layer.SOLID;
    private int colour;
    private double glow;
    private int rim;
    private double opacity;
    private double nextTaper = 1;
    private int wash;
    private double washAmount;
    private double smallestPart;
    private double scatterSeconds;
    private double scatterFloor;
    private int scatterSeed;

    Pen(DrawList list) {
        this.list = list;
        for (int i = 0; i < MAX_DEPTH; i++) {
            stack[i] = new Matrix4x3d();
        }
    }

    /** Starts a model. Parts too small to make out from the camera are left off. */
    public Pen begin(Layer layer, double x, double y, double z) {
        this.layer = layer;
        depth = 0;
        stack[0].translation(x, y, z);
        rim = 0;
        opacity = 1;
        washAmount = 0;
        scatterSeconds = 0;
        smallestPart = list.camera.distanceTo(x, y, z) * list.camera.spread * 0.011;
        return this;
    }

    public Pen layer(Layer layer) {
        this.layer = layer;
        return this;
    }

    /** The colour of the model's edges and outline. */
    public Pen rim(int colour) {
        rim = colour;
        return this;
    }

    public Pen opacity(double opacity) {
        this.opacity = opacity;
        return this;
    }

    /** Pulls every colour of the model toward one, as frost or a ghost does. */
    public Pen wash(int colour, double amount) {
        wash = colour;
        washAmount = amount;
        return this;
    }

    /** Draws the model as it lies some time after bursting apart, over a floor at the given height. */
    public Pen scatter(double seconds, double floor, int seed) {
        scatterSeconds = seconds;
        scatterFloor = floor;
        scatterSeed = seed;
        return this;
    }

    public Pen push() {
        stack[depth + 1].set(stack[depth]);
        depth++;
        return this;
    }

    public Pen pop() {
        depth--;
        return this;
    }

    public Pen move(double x, double y, double z) {
        stack[depth].translate(x, y, z);
        return this;
    }

    public Pen yaw(double angle) {
        stack[depth].rotateY(angle);
        return this;
    }

    public Pen pitch(double angle) {
        stack[depth].rotateX(angle);
        return this;
    }

    public Pen roll(double angle) {
        stack[depth].rotateZ(angle);
        return this;
    }

    public Pen scale(double x, double y, double z) {
        stack[depth].scale(x, y, z);
        return this;
    }

    public Pen paint(int colour) {
        this.colour = colour;
        glow = 0;
        return this;
    }

    /** Like paint, but the parts shine by themselves. */
    public Pen glow(int colour) {
        this.colour = colour;
        glow = 1;
        return this;
    }

    /** Scales the top of the next shape, or the muzzle end of the next tube. */
    public Pen taper(double top) {
        nextTaper = top;
        return this;
    }

    /** A box with bevelled edges, by its centre. */
    public Pen box(double x, double y, double z, double width, double height, double length) {
        part.set(stack[depth]).translate(x, y, z);
        return put(Mesh.BOX, width, height, length);
    }

    /** A box on each side of the middle. */
    public Pen boxes(double x, double y, double z, double width, double height, double length) {
        double taper = nextTaper;
        return box(x, y, z, width, height, length).taper(taper).box(-x, y, z, width, height, length);
    }

    /** An upright cylinder. */
    public Pen post(double x, double y, double z, double radius, double height) {
        part.set(stack[depth]).translate(x, y, z);
        return put(Mesh.CYLINDER, 2 * radius, height, 2 * radius);
    }

    /** A cylinder that points forward. */
    public Pen tube(double x, double y, double z, double radius, double length) {
        part.set(stack[depth]).translate(x, y, z).rotateX(-Math.PI / 2);
        return put(Mesh.CYLINDER, 2 * radius, length, 2 * radius);
    }

    public Pen ball(double x, double y, double z, double radius) {
        part.set(stack[depth]).translate(x, y, z);
        return put(Mesh.BALL, 2 * radius, 2 * radius, 2 * radius);
    }

    /** A square bar from one point to another. */
    public Pen bar(double fromX, double fromY, double fromZ, double toX, double toY, double toZ, double thickness) {
        double dx = toX - fromX;
        double dy = toY - fromY;
        double dz = toZ - fromZ;
        part.set(stack[depth])
                .translate(fromX + dx / 2, fromY + dy / 2, fromZ + dz / 2)
                .rotateY(Math.atan2(dx, dz))
                .rotateX(Math.atan2(Numbers.length(dx, dz), dy));
        return put(Mesh.BOX, thickness, Numbers.length(dx, dy, dz), thickness);
    }

    /** Where a point of the model is in the world. */
    public Vector3d locate(double x, double y, double z, Vector3d out) {
        return stack[depth].transformPosition(out.set(x, y, z));
    }

    private Pen put(Mesh mesh, double width, double height, double length) {
        double taper = nextTaper;
        nextTaper = 1;
        double size = scatterSeconds > 0 ? fling(Math.min(width, Math.min(height, length))) : 1;
        if (Math.max(width, Math.max(height, length)) * size > smallestPart) {
            Batch batch = list.parts(layer, mesh);
            batch.add(part.m00(), part.m10(), part.m20(), part.m30());
            batch.add(part.m01(), part.m11(), part.m21(), part.m31());
            batch.add(part.m02(), part.m12(), part.m22(), part.m32());
            batch.add(width * size, height * size, length * size, taper);
            batch.add(washAmount > 0 ? Colours.mix(colour, wash, washAmount) : colour, glow, rim, opacity);
        }
        return this;
    }

    /** Moves the part along its own arc until it lands, and gives how much of its size is left. */
    private double fling(double thickness) {
        int dice = Hashes.mix(scatterSeed++, 1);
        double heading = Hashes.unit(dice) * 2 * Math.PI;
        double speed = 0.4 + 1.8 * Hashes.unit(Hashes.mix(dice, 2));
        double rise = 1 + 3 * Hashes.unit(Hashes.mix(dice, 3));
        double drop = Math.max(0, part.m31() - scatterFloor - thickness / 2);
        double landing = (rise + Math.sqrt(rise * rise + 2 * SCATTER_GRAVITY * drop)) / SCATTER_GRAVITY;
        double time = Math.min(scatterSeconds, landing);
        part.setTranslation(
                part.m30() + Math.cos(heading) * speed * time,
                part.m31() + (rise - SCATTER_GRAVITY * time / 2) * time,
                part.m32() + Math.sin(heading) * speed * time);
        part.rotateX(time * (rise - 2.5) * 5).rotateZ(time * (speed - 1.3) * 7);
        return Numbers.clamp((SCATTER_SECONDS - scatterSeconds) * 2, 0, 1);
    }
}
