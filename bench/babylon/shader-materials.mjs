// The gallery's `shader-materials`, in Babylon.js. Its blended balls add up, so their order does not matter.
import * as lib from "@babylonjs/core";
import { fragmentSource, STRIPE_TEXELS, writeVertexSource } from "../../tests/references/ripple-shader.mjs";
import { Block, DECLARATION } from "./block.mjs";
import { buildWall } from "./wall.mjs";

const DECLARATIONS = `#include<sceneUboDeclaration>\n#include<meshUboDeclaration>\n${DECLARATION}`;
const vertexSource = writeVertexSource(DECLARATIONS, "own.values.x", "scene.viewProjection * (mesh.world * moved)");

/** @type {(engine: lib.WebGPUEngine, settings: {count: number}) => lib.Scene} */
export default (engine, { count }) => {
    Object.assign(lib.ShaderStore.ShadersStoreWGSL, {
        ripplesVertexShader: vertexSource,
        ripplesFragmentShader: fragmentSource,
    });
    const stripes = lib.RawTexture.CreateRGBATexture(STRIPE_TEXELS, 2, 1, engine, false);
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
