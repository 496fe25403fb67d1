package dev.hindsight.client.render;

import static org.teavm.jso.webgl.WebGL2RenderingContext.*;

import dev.hindsight.client.scene.LevelMesh;
import dev.hindsight.client.scene.Lightmap;
import org.teavm.jso.typedarrays.Float32Array;
import org.teavm.jso.typedarrays.Uint8Array;
import org.teavm.jso.webgl.WebGLBuffer;
import org.teavm.jso.webgl.WebGLProgram;
import org.teavm.jso.webgl.WebGLUniformLocation;
import org.teavm.jso.webgl.WebGLVertexArrayObject;

/** Draws the level and the sky. All moving pieces go in one call, each vertex looking up its piece's place. */
final class LevelPass {
    private final Gpu gpu;
    private final WebGLProgram surface;
    private final WebGLProgram shadow;
    private final WebGLUniformLocation nearMap;
    private final WebGLProgram sky;
    private final WebGLVertexArrayObject layout;
    private final WebGLBuffer vertices;

    LevelPass(Gpu gpu) {
        this.gpu = gpu;
        var gl = gpu.gl;
        surface = gpu.program("level.vert", "level.frag");
        shadow = gpu.program("level-shadow.vert", "shadow.frag");
        nearMap = gl.getUniformLocation(shadow, "nearMap");
        sky = gpu.program("screen.vert", "sky.frag");
        gpu.texture(Gpu.LIGHTMAP_UNIT, TEXTURE_2D, LINEAR, CLAMP_TO_EDGE);
        vertices = gl.createBuffer();
        layout = gl.createVertexArray();
        gl.bindVertexArray(layout);
        gl.bindBuffer(ARRAY_BUFFER, vertices);
        gpu.attributes(0, LevelMesh.VERTEX_FLOATS, false);
    }

    void upload(LevelMesh mesh) {
        var gl = gpu.gl;
        gl.bindBuffer(ARRAY_BUFFER, vertices);
        gl.bufferData(ARRAY_BUFFER, Float32Array.copyFromJavaArray(mesh.vertices), STATIC_DRAW);
        gl.activeTexture(TEXTURE0 + Gpu.LIGHTMAP_UNIT);
        gl.texImage2D(
                TEXTURE_2D, 0, RGBA, Lightmap.WIDTH, mesh.lightmap.height, 0, RGBA, UNSIGNED_BYTE, (Uint8Array) null);
    }

    void uploadLight(Lightmap lightmap) {
        gpu.gl.activeTexture(TEXTURE0 + Gpu.LIGHTMAP_UNIT);
        gpu.streamTexels(lightmap.texels, Lightmap.WIDTH);
    }

    void castFixedShadows(LevelMesh mesh) {
        use(shadow);
        gpu.gl.uniform1i(nearMap, 0);
        gpu.triangles(0, mesh.fixedCount);
    }

    void castMovingShadows(LevelMesh mesh) {
        use(shadow);
        gpu.gl.uniform1i(nearMap, 1);
        gpu.triangles(mesh.fixedCount, mesh.movingCount);
    }

    void drawSolid(LevelMesh mesh) {
        use(surface);
        gpu.triangles(0, mesh.fixedCount + mesh.movingCount);
    }

    void drawTranslucent(LevelMesh mesh) {
        use(surface);
        gpu.triangles(mesh.fixedCount + mesh.movingCount, mesh.translucentCount);
    }

    void drawSky() {
        use(sky);
        gpu.triangles(0, 3);
    }

    private void use(WebGLProgram program) {
        gpu.gl.useProgram(program);
        gpu.gl.bindVertexArray(layout);
    }
}
