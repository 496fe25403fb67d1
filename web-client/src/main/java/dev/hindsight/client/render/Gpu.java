package dev.hindsight.client.render;

import static org.teavm.jso.webgl.WebGL2RenderingContext.*;

import dev.hindsight.client.browser.Host;
import dev.hindsight.client.scene.DrawList;
import dev.hindsight.client.scene.Sprite;
import dev.hindsight.level.geometry.Material;
import java.nio.ByteBuffer;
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
    private final ByteBuffer stagingBytes;
    private final FloatBuffer staging;
    private final String prelude;

    Gpu(WebGL2RenderingContext gl, Host host, ByteBuffer stagingBytes, boolean fine) {
        this.gl = gl;
        this.host = host;
        this.stagingBytes = stagingBytes;
        stagingBytes.clear();
        staging = stagingBytes.asFloatBuffer();
        this.fine = fine;
        provokeByFirstVertex(gl);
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

    /** Replaces the texels of the active unit's RGBA texture, as many rows at a time as the staging buffer holds. */
    void streamTexels(byte[] texels, int width) {
        int rowBytes = 4 * width;
        int bandBytes = stagingBytes.capacity() / rowBytes * rowBytes;
        for (int start = 0; start < texels.length; start += bandBytes) {
            int bytes = Math.min(bandBytes, texels.length - start);
            stagingBytes.clear();
            stagingBytes.put(texels, start, bytes);
            textureRows(gl, start / rowBytes, width, bytes / rowBytes, Float32Array.fromJavaBuffer(staging));
        }
    }

    @JSBody(
            params = {"gl", "row", "width", "rows", "staged"},
            script =
                    "gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, row, width, rows, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(staged.buffer, staged.byteOffset, 4 * width * rows));")
    private static native void textureRows(
            WebGL2RenderingContext gl, int row, int width, int rows, Float32Array staged);

    void triangles(int first, int count) {
        if (count > 0) {
            gl.drawArrays(TRIANGLES, first, count);
            drawCalls++;
        }
    }

    /**
     * Metal and Direct3D take a flat varying from a triangle's first vertex, and emulate WebGL's last at a cost. Ours are
     * the same at all three.
     */
    @JSBody(
            params = "gl",
            script =
                    "var choice = gl.getExtension('WEBGL_provoking_vertex'); if (choice) choice.provokingVertexWEBGL(choice.FIRST_VERTEX_CONVENTION_WEBGL);")
    private static native void provokeByFirstVertex(WebGL2RenderingContext gl);

    @JSBody(
            params = {"gl", "target", "floats", "count"},
            script = "gl.bufferData(target, floats, gl.DYNAMIC_DRAW, 0, count);")
    private static native void bufferPart(WebGL2RenderingContext gl, int target, Float32Array floats, int count);
}
