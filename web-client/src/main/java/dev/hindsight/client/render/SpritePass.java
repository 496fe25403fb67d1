package dev.hindsight.client.render;

import static org.teavm.jso.webgl.WebGL2RenderingContext.*;

import dev.hindsight.client.scene.Batch;
import dev.hindsight.client.scene.DrawList;
import dev.hindsight.client.scene.Sprites;
import org.teavm.jso.typedarrays.Float32Array;
import org.teavm.jso.webgl.WebGLBuffer;
import org.teavm.jso.webgl.WebGLProgram;
import org.teavm.jso.webgl.WebGLVertexArrayObject;

/** Draws a batch of quads in one call. Colours are premultiplied, so light and smoke share a blend mode. */
final class SpritePass {
    private final Gpu gpu;
    private final WebGLProgram program;
    private final WebGLVertexArrayObject layout;
    private final WebGLBuffer instances;

    SpritePass(Gpu gpu) {
        this.gpu = gpu;
        var gl = gpu.gl;
        program = gpu.program("sprite.vert", "sprite.frag");
        layout = gl.createVertexArray();
        gl.bindVertexArray(layout);
        gl.bindBuffer(ARRAY_BUFFER, gl.createBuffer());
        gl.bufferData(
                ARRAY_BUFFER,
                Float32Array.copyFromJavaArray(new float[] {-1, -1, 0, 0, 1, -1, 0, 0, -1, 1, 0, 0, 1, 1, 0, 0}),
                STATIC_DRAW);
        gpu.attributes(0, 4, false);
        instances = gl.createBuffer();
        gl.bindBuffer(ARRAY_BUFFER, instances);
        gpu.attributes(1, DrawList.SPRITE_FLOATS, true);
    }

    void draw(Sprites sprites) {
        Batch batch = sprites.batch;
        if (batch.count() > 0) {
            gpu.stream(ARRAY_BUFFER, instances, batch.floats, batch.count() * batch.stride);
            gpu.gl.useProgram(program);
            gpu.gl.bindVertexArray(layout);
            gpu.gl.drawArraysInstanced(TRIANGLE_STRIP, 0, 4, batch.count());
            gpu.drawCalls++;
        }
    }
}
