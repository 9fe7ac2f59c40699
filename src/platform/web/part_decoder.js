// Decoders that are fetched when a file first needs them, and run in workers.
import { DECODED_BYTES } from "./fetch.js";
import { addObject } from "./objects.js";

const IO = 8;

/** `flawCode` is the kish_result for data that is at fault. @type {(flawCode: number, fetchPart: () => Promise<{decode: import("./parts/workers.js").Task}>, ...settings: number[]) => number} */
export const addDecoder = (flawCode, fetchPart, ...settings) =>
    addObject(async (/** @type {Blob} */ file, /** @type {import("./fetch.js").Request} */ request) => {
        request.code = IO;
        const { bytes, flaw, claimed } = await (await fetchPart()).decode(file, settings, request.signal);
        if (claimed) request.admit(DECODED_BYTES, claimed);
        request.code = flawCode;
        if (!bytes) throw Error(flaw);
        return bytes;
    });
