import { onBeforeRender } from "@babylonjs/lite";
import { CHAIN_DEPTH, chains, STEP } from "../lattice.mjs";
import { buildLattice } from "./lattice.mjs";

/** @type {import("./lattice.mjs").Build} */
export default (engine, { count }) => {
    const { scene, meshes } = buildLattice(engine, chains(count));
    let step = STEP;
    onBeforeRender(scene, () => {
        step = -step;
        for (let i = 0; i < count; i += CHAIN_DEPTH) meshes[i].position.y += step;
    });
    return scene;
};
