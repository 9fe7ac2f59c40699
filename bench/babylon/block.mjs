// A material's uniforms share a buffer that only a draw fills. One vector in a block of its own is far quicker to
// change under a snapshot.
import * as lib from "@babylonjs/core";

export const DECLARATION = "struct Block { values: vec4f };\nvar<uniform> own: Block;";

export class Block extends lib.UniformBuffer {
    values = new Float32Array(4);

    constructor(/** @type {lib.AbstractEngine} */ engine) {
        super(engine, [0, 0, 0, 0], true);
        this.engine = /** @type {lib.WebGPUEngine} */ (engine);
        this.create();
        this.buffer = /** @type {lib.DataBuffer} */ (this.getBuffer());
    }

    upload() {
        this.engine.updateUniformBuffer(this.buffer, this.values);
    }
}

/** Gives a material a block, and code for its fragment shader that reads it. */
export class BlockPlugin extends lib.MaterialPluginBase {
    constructor(/** @type {lib.Material} */ material, /** @type {Record<string, string>} */ code) {
        super(material, "Block", 500, {}, false);
        this.block = new Block(material.getScene().getEngine());
        this.code = { CUSTOM_FRAGMENT_DEFINITIONS: DECLARATION, ...code };
        this._pluginManager._addPlugin(this); // which asks for the code
        this._enable(true);
    }

    isCompatible() {
        return true;
    }

    getUniformBuffersNames(/** @type {string[]} */ names) {
        names.push("own");
    }

    /** @type {lib.MaterialPluginBase["bindForSubMesh"]} */
    bindForSubMesh = (_uniforms, _scene, _engine, subMesh) =>
        subMesh.effect?.bindUniformBuffer(this.block.buffer, "own");

    getCustomCode(/** @type {string} */ stage) {
        return stage === "fragment" ? this.code : null;
    }
}
