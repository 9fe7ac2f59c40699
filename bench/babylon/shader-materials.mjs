// The gallery's `shader-materials`, in Babylon.js. Its blended balls add up, so their order does not matter.
import * as lib from "@babylonjs/core";
import { Block, DECLARATION } from "./block.mjs";
import { buildWall } from "./wall.mjs";

const vertexSource = `
#include<sceneUboDeclaration>
#include<meshUboDeclaration>
${DECLARATION}
attribute position: vec3f;
attribute normal: vec3f;
attribute uv: vec2f;
varying swell: f32;
varying place: vec2f;
@vertex fn main(input: VertexInputs) -> FragmentInputs {
    let swell = sin(vertexInputs.position.y * 14 + own.values.x);
    let moved = vertexInputs.position + vertexInputs.normal * swell * 0.05;
    vertexOutputs.position = scene.viewProjection * (mesh.world * vec4f(moved, 1));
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

/** @type {(engine: lib.WebGPUEngine, settings: {count: number}) => lib.Scene} */
export default (engine, { count }) => {
    Object.assign(lib.ShaderStore.ShadersStoreWGSL, {
        ripplesVertexShader: vertexSource,
        ripplesFragmentShader: fragmentSource,
    });
    const texels = Uint8Array.of(255, 255, 255, 255, 90, 120, 160, 255);
    const stripes = lib.RawTexture.CreateRGBATexture(texels, 2, 1, engine, false);
    stripes.wrapU = lib.Texture.WRAP_ADDRESSMODE;
    return buildWall(engine, count, (scene, i, color) => {
        const material = new lib.ShaderMaterial("ripples", scene, "ripples", {
            attributes: ["position", "normal", "uv"],
            uniformBuffers: ["Scene", "Mesh"],
            shaderLanguage: lib.ShaderLanguage.WGSL,
            needAlphaBlending: i % 4 === 3,
        });
        material.alphaMode = lib.Constants.ALPHA_ADD;
        const block = new Block(engine);
        material.setColor3("tint", lib.Color3.FromArray(color)).setTexture("stripes", stripes);
        return { material: material.setUniformBuffer("own", block), block };
    });
};
