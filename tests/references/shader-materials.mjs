import { buildWall } from "./wall.mjs";

const vertexSource = `
attribute position: vec3f;
attribute normal: vec3f;
attribute uv: vec2f;
uniform worldViewProjection: mat4x4f;
uniform phase: f32;
varying swell: f32;
varying place: vec2f;
@vertex fn main(input: VertexInputs) -> FragmentInputs {
    let swell = sin(vertexInputs.position.y * 14 + uniforms.phase);
    let moved = vertexInputs.position + vertexInputs.normal * swell * 0.05;
    vertexOutputs.position = uniforms.worldViewProjection * vec4f(moved, 1);
    vertexOutputs.swell = swell;
    vertexOutputs.place = vertexInputs.uv;
}`;

const fragmentSource = `
uniform tint: vec3f;
var stripes: texture_2d<f32>;
var stripesSampler: sampler;
varying swell: f32;
varying place: vec2f;
@fragment fn main(input: FragmentInputs) -> FragmentOutputs {
    let stripe = textureSample(stripes, stripesSampler, fragmentInputs.place * 3).rgb;
    fragmentOutputs.color = vec4f(uniforms.tint * stripe * (0.7 + 0.3 * fragmentInputs.swell), 0.6);
}`;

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
        const texels = Uint8Array.of(255, 255, 255, 255, 90, 120, 160, 255);
        const stripes = lib.RawTexture.CreateRGBATexture(texels, 2, 1, scene, false);
        stripes.wrapU = lib.Texture.WRAP_ADDRESSMODE;
        return material
            .setColor3("tint", lib.Color3.FromArray(color))
            .setFloat("phase", phase)
            .setTexture("stripes", stripes);
    });
