import { CHAIN_DEPTH, chains, STEP } from "../lattice.mjs";
import { buildLattice } from "./lattice.mjs";
import { snapshot } from "./speed.mjs";

/** @type {import("./lattice.mjs").Build} */
export default (engine, { count }) => {
    const { scene, meshes } = buildLattice(engine, chains(count));
    for (const mesh of meshes) mesh.unfreezeWorldMatrix().doNotSyncBoundingInfo = true;
    let step = STEP;
    scene.onBeforeRenderObservable.add(() => {
        step = -step;
        for (let i = 0; i < count; i += CHAIN_DEPTH) meshes[i].position.y += step;
    });
    return snapshot(scene, () => {
        for (const mesh of meshes) mesh.transferToEffect(mesh.computeWorldMatrix());
    });
};
