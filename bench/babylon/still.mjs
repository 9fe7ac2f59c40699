import { lattice } from "../lattice.mjs";
import { buildLattice } from "./lattice.mjs";
import { snapshot } from "./speed.mjs";

/** @type {import("./lattice.mjs").Build} */
export default (engine, { count }) => snapshot(buildLattice(engine, lattice(count)).scene);
