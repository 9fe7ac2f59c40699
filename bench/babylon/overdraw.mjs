import * as lib from "@babylonjs/core";
import { overdraw } from "../lattice.mjs";
import { buildLattice } from "./lattice.mjs";
import { snapshot } from "./speed.mjs";

/** @type {import("./lattice.mjs").Build} */
export default (engine, { count }) => {
    const { scene } = buildLattice(engine, overdraw(count));
    scene.setRenderingOrder(0, lib.RenderingGroup.frontToBackSortCompare);
    return snapshot(scene);
};
