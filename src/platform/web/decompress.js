// The JavaScript half of decompress.c.
import { addObject } from "./objects.js";
import { addDecoder } from "./part_decoder.js";

const MALFORMED = 10;
/** @type {CompressionFormat[]} Zstandard comes next, and not every browser has it. */
const FORMATS = ["gzip", "deflate-raw"];

/** @type {(format: CompressionFormat, size: number) => import("./fetch.js").Decoder} */
const inflater = (format, size) => async (file, request) => {
    request.code = MALFORMED;
    const plain = new Uint8Array(size);
    let filled = 0;
    /** @type {(chunk: Uint8Array) => void} It throws for one that does not fit. */
    const write = (chunk) => plain.set(chunk, (filled += chunk.length) - chunk.length);
    const stream = file.stream().pipeThrough(new DecompressionStream(format));
    await stream.pipeTo(new WritableStream({ write }), request).catch(() => (filled = -1));
    if (filled !== size) throw Error("the compressed data is corrupt or cut short");
    return plain;
};

/** @type {(packing: number, size: number) => number} */
export const kish_js_decompressor = (packing, size) =>
    FORMATS[packing]
        ? addObject(inflater(FORMATS[packing], size))
        : addDecoder(MALFORMED, () => import("./parts/zstd.js"), size);
