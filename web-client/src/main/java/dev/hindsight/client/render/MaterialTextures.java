package dev.hindsight.client.render;

import static org.teavm.jso.webgl.WebGL2RenderingContext.*;

import dev.hindsight.level.geometry.Material;
import org.teavm.jso.webgl.WebGLFramebuffer;
import org.teavm.jso.webgl.WebGLProgram;
import org.teavm.jso.webgl.WebGLTexture;

/** Paints every material once into an array texture, so that a pixel costs one look-up and gets mipmaps for free. */
final class MaterialTextures {
    private static final int MAX_ANISOTROPY = 0x84FE;
    private static final int RGBA8 = 0x8058;

    private MaterialTextures() {}

    static void paint(Gpu gpu) {
        var gl = gpu.gl;
        int levels = gpu.fine ? 10 : 9;
        int size = 1 << (levels - 1);
        int layers = Material.values().length + 1;
        WebGLTexture texture = gpu.texture(
                Gpu.MATERIALS_UNIT, TEXTURE_2D_ARRAY, gpu.fine ? LINEAR_MIPMAP_LINEAR : LINEAR_MIPMAP_NEAREST, REPEAT);
        gl.texStorage3D(TEXTURE_2D_ARRAY, levels, RGBA8, size, size, layers);
        if (gpu.fine && gl.getExtension("EXT_texture_filter_anisotropic") != null) {
            gl.texParameteri(TEXTURE_2D_ARRAY, MAX_ANISOTROPY, 8);
        }
        WebGLProgram program = gpu.program("screen.vert", "material.frag");
        WebGLFramebuffer target = gl.createFramebuffer();
        gl.bindFramebuffer(FRAMEBUFFER, target);
        gl.viewport(0, 0, size, size);
        for (int layer = 0; layer < layers; layer++) {
            gl.framebufferTextureLayer(FRAMEBUFFER, COLOR_ATTACHMENT0, texture, 0, layer);
            gl.uniform1i(gl.getUniformLocation(program, "material"), layer);
            gpu.triangles(0, 3);
        }
        gl.deleteFramebuffer(target);
        gl.deleteProgram(program);
        gl.generateMipmap(TEXTURE_2D_ARRAY);
    }
}
