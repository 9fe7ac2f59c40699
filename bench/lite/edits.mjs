import { markMaterialUboDirty, onBeforeRender } from "@babylonjs/lite";
import { edits, STEP } from "../lattice.mjs";
import { buildLattice } from "./lattice.mjs";

/** @type {import("./lattice.mjs").Build} */
export default (engine, { count }) => {
    const { scene, materials } = buildLattice(engine, edits(count));
    let step = STEP;
    onBeforeRender(scene, () => {
        step = -step;
        for (const material of materials) {
            /** @type {number[]} */ (material.baseColorFactor)[0] += step;
            /** @type {number} */ (material.roughnessFactor) += step;
            markMaterialUboDirty(material);
        }
    });
    return scene;
};
