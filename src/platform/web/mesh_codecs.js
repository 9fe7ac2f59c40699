// The JavaScript half of mesh_codecs.c. Each decoder is fetched when a file first needs it.
import { addObject } from "./objects.js";

const IO = 8;
const MALFORMED = 10;

/** @type {(fetchPart: () => Promise<{decode: import("./parts/workers.js").Task}>, ...settings: number[]) => number} */
const addDecoder = (fetchPart, ...settings) =>
    addObject(async (/** @type {Blob} */ file, /** @type {import("./fetch.js").Request} */ request) => {
        request.code = IO;
        const { bytes, flaw } = await (await fetchPart()).decode(file, settings, request.signal);
        request.code = MALFORMED;
        if (!bytes) throw Error(flaw);
        return bytes;
    });

export const kish_js_draco_decoder = () => addDecoder(() => import("./parts/draco.js"));

/** @type {(...layout: number[]) => number} */
export const kish_js_meshopt_decoder = (...layout) => addDecoder(() => import("./parts/meshopt.js"), ...layout);
