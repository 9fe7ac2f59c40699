import { fragmentSource, STRIPE_TEXELS, writeVertexSource } from "./ripple-shader.mjs";
import { buildWall } from "./wall.mjs";

const DECLARATIONS = "uniform worldViewProjection: mat4x4f;\nuniform phase: f32;";
const vertexSource = writeVertexSource(DECLARATIONS, "uniforms.phase", "uniforms.worldViewProjection * moved");

export default (context) =>
    buildWall(context, (scene, i, color, phase) => {
        const { lib } = context;
        const options = {
            attributes: ["position", "normal", "uv"],
            uniforms: ["worldViewProjection", "phase", "tint"],
            shaderLanguage: lib.ShaderLanguage.WGSL,
            needAlphaBlending: i % 4 === 3,
        };
        const material = new lib.ShaderMaterial("ripples", scene, { vertexSource, fragmentSource }, options);
        material.alphaMode = lib.Constants.ALPHA_ADD;
        const stripes = lib.RawTexture.CreateRGBATexture(STRIPE_TEXELS, 2, 1, scene, false);
        stripes.wrapU = lib.Texture.WRAP_ADDRESSMODE;
        return material
            .setColor3("tint", lib.Color3.FromArray(color))
            .setFloat("phase", phase)
            .setTexture("stripes", stripes);
    });
