package dev.hindsight.client.render;

import static org.teavm.jso.webgl.WebGL2RenderingContext.*;

import dev.hindsight.client.scene.Camera;
import dev.hindsight.client.scene.DrawList;
import dev.hindsight.client.scene.Layer;
import dev.hindsight.client.scene.LevelMesh;
import dev.hindsight.engine.math.Numbers;
import dev.hindsight.level.geometry.Bounds;
import org.jspecify.annotations.Nullable;

/** Everything on the GPU, and the order in which a view is drawn. It creates no GPU object after it is built. */
final class Pipeline {
    private static final double NEAR_SHADOW_RADIUS = 26;

    /** The held weapon gets the front of the depth range to itself. */
    private static final float HELD_DEPTH = 0.02f;

    final Gpu gpu;
    private final ViewBlock view;
    private final ShadowMap sunShadow;
    private final ShadowMap nearShadow;
    private final LevelPass level;
    private final PartPass parts;
    private final SpritePass sprites;
    private @Nullable LevelMesh uploaded;
    private int uploadedPasses;

    Pipeline(Gpu gpu) {
        this.gpu = gpu;
        view = new ViewBlock(gpu);
        MaterialTextures.paint(gpu);
        sunShadow = new ShadowMap(gpu, Gpu.SUN_SHADOW_UNIT, gpu.fine ? 4096 : 2048);
        nearShadow = new ShadowMap(gpu, Gpu.NEAR_SHADOW_UNIT, gpu.fine ? 2048 : 1);
        level = new LevelPass(gpu);
        parts = new PartPass(gpu);
        sprites = new SpritePass(gpu);
        gpu.gl.depthFunc(LEQUAL);
        gpu.gl.blendFunc(ONE, ONE_MINUS_SRC_ALPHA);
    }

    void draw(LevelMesh mesh, DrawList list, int x, int y, int width, int height) {
        var gl = gpu.gl;
        gl.enable(DEPTH_TEST);
        gl.depthMask(true);
        gl.disable(BLEND);
        gl.disable(SCISSOR_TEST);
        parts.upload(list);
        castShadows(mesh, list, height);

        gl.bindFramebuffer(FRAMEBUFFER, null);
        gl.viewport(x, y, width, height);
        gl.scissor(x, y, width, height);
        gl.enable(SCISSOR_TEST);
        gl.clear(DEPTH_BUFFER_BIT);
        drawSolids(mesh, list);
        drawTranslucents(mesh, list);
    }

    private void castShadows(LevelMesh mesh, DrawList list, int height) {
        boolean newLevel = uploaded != mesh;
        if (newLevel) {
            uploaded = mesh;
            level.upload(mesh);
            Bounds bounds = mesh.level.bounds();
            double radius = Numbers.length(
                            bounds.maxX() - bounds.minX(), bounds.maxY() - bounds.minY(), bounds.maxZ() - bounds.minZ())
                    / 2;
            sunShadow.cover(
                    mesh.level.daylight(),
                    (bounds.minX() + bounds.maxX()) / 2,
                    (bounds.minY() + bounds.maxY()) / 2,
                    (bounds.minZ() + bounds.maxZ()) / 2,
                    radius);
        }
        if (newLevel || uploadedPasses != mesh.lightmap.passesDone()) {
            uploadedPasses = mesh.lightmap.passesDone();
            level.uploadLight(mesh.lightmap);
        }
        Camera camera = list.camera;
        double ahead = NEAR_SHADOW_RADIUS * 0.7;
        nearShadow.cover(
                mesh.level.daylight(),
                camera.eye.x + camera.forward.x * ahead,
                camera.eye.y + camera.forward.y * ahead,
                camera.eye.z + camera.forward.z * ahead,
                NEAR_SHADOW_RADIUS);
        view.upload(list, mesh.level.daylight(), sunShadow, nearShadow, height);
        gpu.gl.disable(CULL_FACE);
        if (newLevel) {
            sunShadow.beginDrawing();
            level.castFixedShadows(mesh);
        }
        gpu.gl.enable(CULL_FACE);
        if (gpu.fine) {
            nearShadow.beginDrawing();
            level.castMovingShadows(mesh);
            parts.castShadows(list);
        }
    }

    private void drawSolids(LevelMesh mesh, DrawList list) {
        gpu.gl.depthRange(0, HELD_DEPTH);
        parts.draw(list, Layer.HELD);
        gpu.gl.depthRange(HELD_DEPTH, 1);
        parts.draw(list, Layer.SOLID);
        level.drawSolid(mesh);
        level.drawSky();
        parts.drawOutlines(list);
        parts.draw(list, Layer.OUTLINED);
    }

    private void drawTranslucents(LevelMesh mesh, DrawList list) {
        var gl = gpu.gl;
        gl.depthMask(false);
        gl.enable(BLEND);
        gl.disable(CULL_FACE);
        sprites.draw(list.decals);
        gl.enable(CULL_FACE);
        level.drawTranslucent(mesh);
        parts.draw(list, Layer.TRANSLUCENT);
        gl.disable(CULL_FACE);
        sprites.draw(list.sprites);
        gl.disable(DEPTH_TEST);
        sprites.draw(list.overlay);
    }
}
