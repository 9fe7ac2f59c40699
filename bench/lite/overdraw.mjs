import { overdraw } from "../lattice.mjs";
import { buildLattice } from "./lattice.mjs";

/** @type {import("./lattice.mjs").Build} */
export default (engine, { count }) => buildLattice(engine, overdraw(count)).scene;
