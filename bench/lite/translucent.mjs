import { lattice } from "../lattice.mjs";
import { buildLattice } from "./lattice.mjs";

/** @type {import("./lattice.mjs").Build} */
export default (engine, { count }) => buildLattice(engine, lattice(count), { alpha: 0.5 }).scene;
