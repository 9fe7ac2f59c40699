import { lattice } from "../lattice.mjs";
import { buildLattice } from "./lattice.mjs";
import { bundleEach } from "./speed.mjs";

/** @type {import("./lattice.mjs").Build} */
export default (engine, { count }) => {
    const { scene, materials } = buildLattice(engine, lattice(count));
    for (const material of materials) material.alpha = 0.5;
    return bundleEach(scene, { culls: false });
};
