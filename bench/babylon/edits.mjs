import { edits, ROUGHNESS, STEP } from "../lattice.mjs";
import { BlockPlugin } from "./block.mjs";
import { buildLattice } from "./lattice.mjs";
import { snapshot } from "./speed.mjs";

const CODE = {
    CUSTOM_FRAGMENT_UPDATE_ALBEDO: "surfaceAlbedo = own.values.rgb;",
    CUSTOM_FRAGMENT_UPDATE_METALLICROUGHNESS: "metallicRoughness.g = own.values.a;",
};

/** @type {import("./lattice.mjs").Build} */
export default (engine, { count }) => {
    const { scene, materials } = buildLattice(engine, edits(count));
    const blocks = materials.map((material) => {
        const { block } = new BlockPlugin(material, CODE);
        block.values.set([...material.albedoColor.asArray(), ROUGHNESS]);
        return block;
    });
    let step = STEP;
    scene.onBeforeRenderObservable.add(() => {
        step = -step;
        for (const block of blocks) {
            block.values[0] += step;
            block.values[3] += step;
            block.upload();
        }
    });
    return snapshot(scene);
};
