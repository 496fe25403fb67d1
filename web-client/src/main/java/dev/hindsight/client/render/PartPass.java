package dev.hindsight.client.render;

import static org.teavm.jso.webgl.WebGL2RenderingContext.*;

import dev.hindsight.client.scene.Batch;
import dev.hindsight.client.scene.DrawList;
import dev.hindsight.client.scene.Layer;
import dev.hindsight.client.scene.Mesh;
import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.typedarrays.Float32Array;
import org.teavm.jso.typedarrays.Int16Array;
import org.teavm.jso.webgl.WebGLBuffer;
import org.teavm.jso.webgl.WebGLProgram;
import org.teavm.jso.webgl.WebGLUniformLocation;
import org.teavm.jso.webgl.WebGLVertexArrayObject;

/** Draws rigid parts: one instanced call for each shape in each layer, however many heroes there are. */
final class PartPass {
    /** A dark fringe round a bright one, so that one of them stands out on any wall, whatever colours the eye sees. */
    private static final int FRINGES = 2;

    private record Run(Layer layer, Mesh mesh, WebGLVertexArrayObject layout, WebGLBuffer instances, int indexCount) {}

    private final Gpu gpu;
    private final WebGLProgram surface;
    private final WebGLUniformLocation outlining;
    private final WebGLProgram shadow;
    private final WebGLUniformLocation casting;
    private final List<Run> runs = new ArrayList<>();

    PartPass(Gpu gpu) {
        this.gpu = gpu;
        var gl = gpu.gl;
        surface = gpu.program("part.vert", "part.frag");
        outlining = gl.getUniformLocation(surface, "outlining");
        shadow = gpu.program("part.vert", "shadow.frag");
        casting = gl.getUniformLocation(shadow, "casting");
        for (Mesh mesh : Mesh.values()) {
            Lathe lathe = new Lathe(mesh);
            for (Layer layer : Layer.values()) {
                Run run = new Run(layer, mesh, gl.createVertexArray(), gl.createBuffer(), lathe.indices.length);
                gl.bindVertexArray(run.layout);
                gl.bindBuffer(ELEMENT_ARRAY_BUFFER, gl.createBuffer());
                gl.bufferData(ELEMENT_ARRAY_BUFFER, Int16Array.copyFromJavaArray(lathe.indices), STATIC_DRAW);
                gl.bindBuffer(ARRAY_BUFFER, gl.createBuffer());
                gl.bufferData(ARRAY_BUFFER, Float32Array.copyFromJavaArray(lathe.vertices), STATIC_DRAW);
                gpu.attributes(0, Lathe.VERTEX_FLOATS, false);
                gl.bindBuffer(ARRAY_BUFFER, run.instances);
                gpu.attributes(2, DrawList.PART_FLOATS, true);
                runs.add(run);
            }
        }
    }

    void upload(DrawList list) {
        for (Run run : runs) {
            Batch batch = list.parts(run.layer, run.mesh);
            if (batch.count() > 0) {
                gpu.stream(ARRAY_BUFFER, run.instances, batch.floats, batch.count() * batch.stride);
            }
        }
    }

    void castShadows(DrawList list) {
        gpu.gl.useProgram(shadow);
        gpu.gl.uniform1i(casting, 1);
        drawRuns(list, Layer.SOLID);
        drawRuns(list, Layer.OUTLINED);
    }

    void draw(DrawList list, Layer layer) {
        gpu.gl.useProgram(surface);
        drawRuns(list, layer);
    }

    /** Draws the far sides of slightly swollen parts, and leaves no depth, so that the parts cover all but a fringe. */
    void drawOutlines(DrawList list) {
        var gl = gpu.gl;
        gl.useProgram(surface);
        gl.cullFace(FRONT);
        gl.depthMask(false);
        for (int fringe = FRINGES; fringe > 0; fringe--) {
            gl.uniform1i(outlining, fringe);
            drawRuns(list, Layer.OUTLINED);
        }
        gl.depthMask(true);
        gl.cullFace(BACK);
        gl.uniform1i(outlining, 0);
    }

    private void drawRuns(DrawList list, Layer layer) {
        for (Run run : runs) {
            int count = run.layer == layer ? list.parts(layer, run.mesh).count() : 0;
            if (count > 0) {
                gpu.gl.bindVertexArray(run.layout);
                gpu.gl.drawElementsInstanced(TRIANGLES, run.indexCount, UNSIGNED_SHORT, 0, count);
                gpu.drawCalls++;
            }
        }
    }
}
