// The gallery's `meshes`, in Babylon.js.
import { lattice } from "../lattice.mjs";
import { buildLattice } from "./lattice.mjs";
import { bob } from "./props.mjs";
import { snapshot } from "./speed.mjs";

/** @type {import("./lattice.mjs").Build} */
export default (engine, { count }) => {
    const { scene, meshes } = buildLattice(engine, lattice(count));
    bob(scene, meshes);
    return snapshot(scene);
};
