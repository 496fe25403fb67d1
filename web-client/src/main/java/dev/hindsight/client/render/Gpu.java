package dev.hindsight.client.render;

import static org.teavm.jso.webgl.WebGL2RenderingContext.*;

import dev.hindsight.client.browser.Host;
import dev.hindsight.client.scene.DrawList;
import dev.hindsight.client.scene.Sprite;
import dev.hindsight.level.geometry.Material;
import java.nio.FloatBuffer;
import java.util.List;
import org.teavm.jso.JSBody;
import org.teavm.jso.typedarrays.Float32Array;
import org.teavm.jso.webgl.WebGL2RenderingContext;
import org.teavm.jso.webgl.WebGLBuffer;
import org.teavm.jso.webgl.WebGLProgram;
import org.teavm.jso.webgl.WebGLShader;
import org.teavm.jso.webgl.WebGLTexture;

/** One WebGL context between two losses: it compiles programs, streams floats and counts draw calls. */
final class Gpu {
    /** Each sampler has one texture unit in every program. */
    private static final List<String> SAMPLERS = List.of("materials", "lightmap", "sunShadow", "nearShadow");

    static final int MATERIALS_UNIT = 0;
    static final int LIGHTMAP_UNIT = 1;
    static final int SUN_SHADOW_UNIT = 2;
    static final int NEAR_SHADOW_UNIT = 3;

    final WebGL2RenderingContext gl;
    final boolean fine;
    int drawCalls;

    private final Host host;
    private final FloatBuffer staging;
    private final String prelude;

    Gpu(WebGL2RenderingContext gl, Host host, FloatBuffer staging, boolean fine) {
        this.gl = gl;
        this.host = host;
        this.staging = staging;
        this.fine = fine;
        StringBuilder text = new StringBuilder("#version 300 es\n");
        define(text, "FINE", fine ? 1 : 0);
        define(text, "PIECES", DrawList.MAX_PIECES + 1);
        define(text, "NOISE", Material.values().length);
        for (Material material : Material.values()) {
            define(text, material.name(), material.ordinal());
        }
        for (Sprite sprite : Sprite.values()) {
            define(text, "SPRITE_" + sprite.name(), sprite.ordinal());
        }
        prelude = text.append(host.text("common.glsl")).toString();
    }

    private static void define(StringBuilder text, String name, int value) {
        text.append("#define ").append(name).append(' ').append(value).append('\n');
    }

    WebGLProgram program(String vertexFile, String fragmentFile) {
        WebGLProgram program = gl.createProgram();
        WebGLShader vertex = attach(program, VERTEX_SHADER, vertexFile);
        WebGLShader fragment = attach(program, FRAGMENT_SHADER, fragmentFile);
        gl.linkProgram(program);
        if (!gl.getProgramParameterb(program, LINK_STATUS) && !gl.isContextLost()) {
            throw new IllegalStateException("The graphics driver refused " + fragmentFile + ": "
                    + gl.getShaderInfoLog(vertex) + gl.getShaderInfoLog(fragment) + gl.getProgramInfoLog(program));
        }
        gl.deleteShader(vertex);
        gl.deleteShader(fragment);
        gl.useProgram(program);
        for (int unit = 0; unit < SAMPLERS.size(); unit++) {
            gl.uniform1i(gl.getUniformLocation(program, SAMPLERS.get(unit)), unit);
        }
        return program;
    }

    private WebGLShader attach(WebGLProgram program, int type, String file) {
        WebGLShader shader = gl.createShader(type);
        gl.shaderSource(shader, prelude + host.text(file));
        gl.compileShader(shader);
        gl.attachShader(program, shader);
        return shader;
    }

    WebGLTexture texture(int unit, int target, int minFilter, int wrap) {
        WebGLTexture texture = gl.createTexture();
        gl.activeTexture(TEXTURE0 + unit);
        gl.bindTexture(target, texture);
        gl.texParameteri(target, TEXTURE_MIN_FILTER, minFilter);
        gl.texParameteri(target, TEXTURE_WRAP_S, wrap);
        gl.texParameteri(target, TEXTURE_WRAP_T, wrap);
        return texture;
    }

    /** Points consecutive four-float attributes at the bound buffer. */
    void attributes(int first, int strideFloats, boolean perInstance) {
        for (int i = 0; i < strideFloats / 4; i++) {
            gl.enableVertexAttribArray(first + i);
            gl.vertexAttribPointer(first + i, 4, FLOAT, false, 4 * strideFloats, 16 * i);
            gl.vertexAttribDivisor(first + i, perInstance ? 1 : 0);
        }
    }

    /** Replaces a buffer's content. Under WebAssembly a direct buffer is the only copy that JavaScript can see whole. */
    void stream(int target, WebGLBuffer buffer, float[] floats, int count) {
        staging.clear();
        staging.put(floats, 0, count);
        gl.bindBuffer(target, buffer);
        bufferPart(gl, target, Float32Array.fromJavaBuffer(staging), count);
    }

    void triangles(int first, int count) {
        if (count > 0) {
            gl.drawArrays(TRIANGLES, first, count);
            drawCalls++;
        }
    }

    @JSBody(
            params = {"gl", "target", "floats", "count"},
            script = "gl.bufferData(target, floats, gl.DYNAMIC_DRAW, 0, count);")
    private static native void bufferPart(WebGL2RenderingContext gl, int target, Float32Array floats, int count);
}
