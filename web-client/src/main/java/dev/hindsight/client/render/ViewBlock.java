package dev.hindsight.client.render;

import static org.teavm.jso.webgl.WebGL2RenderingContext.*;

import dev.hindsight.client.scene.Camera;
import dev.hindsight.client.scene.DrawList;
import dev.hindsight.level.Daylight;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.teavm.jso.webgl.WebGLBuffer;

/** The uniform block {@code View} of common.glsl, field for field. */
final class ViewBlock {
    private final Gpu gpu;
    private final WebGLBuffer buffer;
    private final float[] floats = new float[3 * 16 + 5 * 4 + SkyColours.FLOATS + 4 * (DrawList.MAX_PIECES + 1)];
    private final Matrix4d toClip = new Matrix4d();
    private int length;

    ViewBlock(Gpu gpu) {
        this.gpu = gpu;
        buffer = gpu.gl.createBuffer();
        gpu.stream(UNIFORM_BUFFER, buffer, floats, floats.length);
        gpu.gl.bindBufferBase(UNIFORM_BUFFER, 0, buffer);
    }

    void upload(DrawList list, Daylight daylight, ShadowMap sun, ShadowMap near, int heightPixels) {
        Camera camera = list.camera;
        Vector3d eye = camera.eye;
        toClip.setPerspective(2 * Math.atan(camera.spread), camera.aspect, Camera.NEAR, Camera.FAR)
                .lookAt(
                        eye.x,
                        eye.y,
                        eye.z,
                        eye.x + camera.forward.x,
                        eye.y + camera.forward.y,
                        eye.z + camera.forward.z,
                        camera.up.x,
                        camera.up.y,
                        camera.up.z);
        toClip.get(floats, 0);
        sun.matrix.get(floats, 16);
        near.matrix.get(floats, 32);
        length = 48;
        add(eye, 1, list.seconds % 3600);
        add(camera.forward, 1, 2 * camera.spread / heightPixels);
        add(camera.right, camera.spread * camera.aspect, sun.texelMetres);
        add(camera.up, camera.spread, near.texelMetres);
        floats[length++] = (float) daylight.sunX;
        floats[length++] = (float) daylight.sunY;
        floats[length++] = (float) daylight.sunZ;
        System.arraycopy(SkyColours.of(daylight), 0, floats, length + 1, SkyColours.FLOATS);
        System.arraycopy(list.pieces, 0, floats, length + 1 + SkyColours.FLOATS, list.pieces.length);
        gpu.stream(UNIFORM_BUFFER, buffer, floats, floats.length);
    }

    private void add(Vector3d vector, double scale, double fourth) {
        floats[length++] = (float) (vector.x * scale);
        floats[length++] = (float) (vector.y * scale);
        floats[length++] = (float) (vector.z * scale);
        floats[length++] = (float) fourth;
    }
}
