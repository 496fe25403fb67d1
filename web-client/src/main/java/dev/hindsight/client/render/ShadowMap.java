package dev.hindsight.client.render;

import static org.teavm.jso.webgl.WebGL2RenderingContext.*;

import dev.hindsight.level.Daylight;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.teavm.jso.webgl.WebGLFramebuffer;
import org.teavm.jso.webgl.WebGLTexture;

/** Depth as the sun sees it, over a square around some point. */
final class ShadowMap {
    /** From the world to clip space. */
    final Matrix4d matrix = new Matrix4d();

    double texelMetres;

    private final Gpu gpu;
    private final int size;
    private final WebGLFramebuffer framebuffer;
    private final Vector3d centre = new Vector3d();

    ShadowMap(Gpu gpu, int unit, int size) {
        this.gpu = gpu;
        this.size = size;
        var gl = gpu.gl;
        WebGLTexture depth = gpu.texture(unit, TEXTURE_2D, LINEAR, CLAMP_TO_EDGE);
        gl.texStorage2D(TEXTURE_2D, 1, DEPTH_COMPONENT16, size, size);
        gl.texParameteri(TEXTURE_2D, TEXTURE_COMPARE_MODE, COMPARE_REF_TO_TEXTURE);
        framebuffer = gl.createFramebuffer();
        gl.bindFramebuffer(FRAMEBUFFER, framebuffer);
        gl.framebufferTexture2D(FRAMEBUFFER, DEPTH_ATTACHMENT, TEXTURE_2D, depth, 0);
    }

    /** Covers a sphere. It moves by whole texels, or the edges of shadows would crawl. */
    void cover(Daylight daylight, double x, double y, double z, double radius) {
        texelMetres = 2 * radius / size;
        matrix.setLookAt(0, 0, 0, -daylight.sunX, -daylight.sunY, -daylight.sunZ, 0, 1, 0)
                .transformPosition(centre.set(x, y, z));
        double middleX = Math.floor(centre.x / texelMetres) * texelMetres;
        double middleY = Math.floor(centre.y / texelMetres) * texelMetres;
        matrix.setOrtho(
                        middleX - radius,
                        middleX + radius,
                        middleY - radius,
                        middleY + radius,
                        -centre.z - 1.5 * radius,
                        -centre.z + 1.5 * radius)
                .lookAt(0, 0, 0, -daylight.sunX, -daylight.sunY, -daylight.sunZ, 0, 1, 0);
    }

    void beginDrawing() {
        gpu.gl.bindFramebuffer(FRAMEBUFFER, framebuffer);
        gpu.gl.viewport(0, 0, size, size);
        gpu.gl.clear(DEPTH_BUFFER_BIT);
    }
}
