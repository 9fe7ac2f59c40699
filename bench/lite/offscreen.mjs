import { createSphere } from "@babylonjs/lite";
import { offscreen, SPHERE_SEGMENTS } from "../lattice.mjs";
import { buildLattice } from "./lattice.mjs";

/** @type {import("./lattice.mjs").Build} */
export default (engine, { count }) =>
    buildLattice(engine, offscreen(count), {
        shape: (diameter) => createSphere(engine, { diameter, segments: SPHERE_SEGMENTS }),
    }).scene;
