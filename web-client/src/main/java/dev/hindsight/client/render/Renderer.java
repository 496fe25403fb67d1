package dev.hindsight.client.render;

import dev.hindsight.client.browser.Host;
import dev.hindsight.client.browser.Listeners;
import dev.hindsight.client.browser.Page;
import dev.hindsight.client.scene.DrawList;
import dev.hindsight.client.scene.LevelMesh;
import dev.hindsight.client.scene.Lightmap;
import dev.hindsight.engine.math.Numbers;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.html.HTMLCanvasElement;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.webgl.WebGL2RenderingContext;

/** Draws any number of views into one canvas. When the browser takes the context away, it rebuilds all on its return. */
public final class Renderer {
    public static final String UNAVAILABLE =
            "This browser gives no WebGL2, which Hindsight needs. Turn on hardware acceleration in its settings, or try a current Chrome, Firefox or Safari.";

    private static final double USUAL_BAKE_MS = 3;
    private static final double MAX_BAKE_MS = 25;
    private static final int SAMPLES_PER_CLOCK_READING = 8;
    private static final int STAGING_FLOATS = DrawList.MAX_SPRITES * DrawList.SPRITE_FLOATS;

    private final Host host;
    private final HTMLCanvasElement canvas;
    private final WebGL2RenderingContext gl;
    private final boolean accelerated;
    private final ByteBuffer staging =
            ByteBuffer.allocateDirect(4 * STAGING_FLOATS).order(ByteOrder.nativeOrder());
    private @Nullable Pipeline pipeline;
    private boolean fine;
    private double bakedAtMs;

    private Renderer(Host host, HTMLCanvasElement canvas, WebGL2RenderingContext gl, boolean accelerated) {
        this.host = host;
        this.canvas = canvas;
        this.gl = gl;
        this.accelerated = accelerated;
        fine = accelerated;
    }

    /** Null when there is no WebGL2. */
    public static @Nullable Renderer open(Host host, HTMLElement canvas, Listeners listeners, boolean alwaysSmooth) {
        boolean accelerated = hasRealGpu();
        WebGL2RenderingContext gl = context(canvas, accelerated || alwaysSmooth);
        if (gl == null) {
            return null;
        }
        Renderer renderer = new Renderer(host, (HTMLCanvasElement) canvas, gl, accelerated);
        listeners.on(canvas, "webglcontextlost", event -> {
            // Without this the browser never gives the context back.
            event.preventDefault();
            renderer.pipeline = null;
        });
        return renderer;
    }

    /** False when the browser draws in software. */
    public boolean isAccelerated() {
        return accelerated;
    }

    /** Fine drawing adds moving shadows and sharper textures. */
    public void setFine(boolean fine) {
        if (this.fine != fine) {
            this.fine = fine;
            // The garbage collector frees the old objects, as the new ones replace them in every binding.
            pipeline = null;
        }
    }

    /** Sizes the canvas, in its own pixels, and starts counting draw calls. */
    public void beginFrame(int width, int height) {
        if (canvas.getWidth() != width || canvas.getHeight() != height) {
            canvas.setWidth(width);
            canvas.setHeight(height);
        }
        if (pipeline == null && !gl.isContextLost()) {
            resetState();
            pipeline = new Pipeline(new Gpu(gl, host, staging, fine));
        }
        if (pipeline != null) {
            pipeline.gpu.drawCalls = 0;
        }
    }

    private void resetState() {
        gl.bindVertexArray(null);
        gl.disable(WebGL2RenderingContext.BLEND);
        gl.disable(WebGL2RenderingContext.SCISSOR_TEST);
    }

    /** Draws one view into a rectangle of the canvas, measured from its top left corner. */
    public void draw(LevelMesh mesh, DrawList list, int left, int top, int width, int height) {
        bake(mesh.lightmap);
        if (pipeline != null) {
            pipeline.draw(mesh, list, left, canvas.getHeight() - top - height, width, height);
        }
    }

    /** Spends 3 ms of a frame: at most a quarter of a short one, and an eighth of one that is slow anyway. */
    private void bake(Lightmap lightmap) {
        if (!lightmap.isBaked()) {
            double nowMs = Page.nowMs();
            double sinceMs = nowMs - bakedAtMs;
            double untilMs = nowMs + Math.min(sinceMs / 4, Numbers.clamp(sinceMs / 8, USUAL_BAKE_MS, MAX_BAKE_MS));
            do {
                for (int sample = 0; sample < SAMPLES_PER_CLOCK_READING && !lightmap.isBaked(); sample++) {
                    lightmap.bakeSample();
                }
            } while (!lightmap.isBaked() && Page.nowMs() < untilMs);
            bakedAtMs = nowMs;
        }
    }

    public int drawCalls() {
        return pipeline == null ? 0 : pipeline.gpu.drawCalls;
    }

    /** Gives the context back at once, since a page may hold only a few. */
    public void dispose() {
        pipeline = null;
        release(gl);
    }

    @JSBody(script = """
            var gl = document.createElement('canvas').getContext('webgl2', {failIfMajorPerformanceCaveat: true});
            if (!gl) return false;
            var info = gl.getExtension('WEBGL_debug_renderer_info');
            var name = String(gl.getParameter(info ? info.UNMASKED_RENDERER_WEBGL : gl.RENDERER));
            var lose = gl.getExtension('WEBGL_lose_context');
            if (lose) lose.loseContext();
            return !/swiftshader|llvmpipe|software|basic render/i.test(name);
            """)
    private static native boolean hasRealGpu();

    @JSBody(
            params = {"canvas", "smooth"},
            script =
                    "return canvas.getContext('webgl2', {alpha: false, antialias: !!smooth, powerPreference: 'high-performance'});")
    private static native @Nullable WebGL2RenderingContext context(HTMLElement canvas, boolean smooth);

    @JSBody(params = "gl", script = "var lose = gl.getExtension('WEBGL_lose_context'); if (lose) lose.loseContext();")
    private static native void release(WebGL2RenderingContext gl);
}
