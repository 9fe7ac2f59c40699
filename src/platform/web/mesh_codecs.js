// The JavaScript half of mesh_codecs.c.
import { addDecoder } from "./part_decoder.js";

const MALFORMED = 10;

/** @type {(room: number) => number} */
export const kish_js_draco_decoder = (room) => addDecoder(MALFORMED, () => import("./parts/draco.js"), room);

/** @type {(...layout: number[]) => number} */
export const kish_js_meshopt_decoder = (...layout) =>
    addDecoder(MALFORMED, () => import("./parts/meshopt.js"), ...layout);
