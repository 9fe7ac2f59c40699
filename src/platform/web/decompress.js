// The JavaScript half of decompress.c and unzip.c.
import { addObject } from "./objects.js";
import { addDecoder } from "./part_decoder.js";

const MALFORMED = 10;
const GZIP = 0;

/** @type {(size: number) => import("./fetch.js").Decoder} */
const inflater = (size) => async (file, request) => {
    request.code = MALFORMED;
    const plain = new Uint8Array(size);
    let filled = 0;
    /** @type {(chunk: Uint8Array) => void} It throws for one that does not fit. */
    const write = (chunk) => plain.set(chunk, (filled += chunk.length) - chunk.length);
    const stream = file.stream().pipeThrough(new DecompressionStream("gzip"));
    await stream.pipeTo(new WritableStream({ write }), request).catch(() => (filled = -1));
    if (filled !== size) throw Error("the compressed data is corrupt or cut short");
    return plain;
};

/** Not every browser has Zstandard. @type {(packing: number, size: number) => number} */
export const kish_js_decompressor = (packing, size) =>
    packing === GZIP ? addObject(inflater(size)) : addDecoder(MALFORMED, () => import("./parts/zstd.js"), size);

/** @type {(...bounds: number[]) => number} */
export const kish_js_unzipper = (...bounds) => addDecoder(MALFORMED, () => import("./parts/unzip.js"), ...bounds);
