import * as lib from "@babylonjs/core";
import { offscreen, SPHERE_SEGMENTS } from "../lattice.mjs";
import { buildLattice } from "./lattice.mjs";
import { snapshot } from "./speed.mjs";

/** @type {import("./lattice.mjs").Build} */
export default (engine, { count }) => {
    const { scene } = buildLattice(engine, offscreen(count), (diameter) =>
        lib.CreateSphere("ball", { diameter, segments: SPHERE_SEGMENTS }),
    );
    return snapshot(scene); // replaying every draw takes a third of the time of culling with an octree
};
