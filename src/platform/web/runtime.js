// The running program: its memory, calls into it, and the page or element that hosts it.
import { BLOCKS } from "kish:program";

/**
 * @typedef {{message: string, code?: number}} Failure `code` is a kish_result
 * @typedef {object} Host
 * @property {(failure: Failure) => void} fail hears what went wrong
 * @property {(busy: boolean) => void} [setBusy] hears whether files are on their way
 */

/** @type {Host} */
export let host;
/** @type {Record<string, any>} */
export let wasm;

// Views of the memory. Any call into C may replace them.
/** @type {Uint8Array<ArrayBuffer>} */
export let bytes;
/** @type {Uint32Array<ArrayBuffer>} */
export let words;
/** @type {Float32Array<ArrayBuffer>} */
export let floats;
/** @type {Float64Array<ArrayBuffer>} */
export let doubles;

export function kish_js_view_memory() {
    const { buffer } = wasm.memory;
    bytes = new Uint8Array(buffer);
    words = new Uint32Array(buffer);
    floats = new Float32Array(buffer);
    doubles = new Float64Array(buffer);
}

/** @type {(instance: WebAssembly.Instance, itsHost: Host) => void} */
export function adoptProgram(instance, itsHost) {
    wasm = instance.exports;
    host = itsHost;
    kish_js_view_memory();
}

const decoder = new TextDecoder();
const encoder = /* @__PURE__ */ new TextEncoder();

/** @type {(address: number, size: number) => Uint8Array<ArrayBuffer>} */
export const bytesAt = (address, size) => bytes.subarray(address, address + size);

/** Reads `size` bytes, or up to a zero. @type {(address: number, size?: number) => string} */
export const readText = (address, size = bytes.indexOf(0, address) - address) => decoder.decode(bytesAt(address, size));

/** Writes what fits and a zero, and gives the size of both. @type {(text: string, address: number, capacity: number) => number} */
export function writeText(text, address, capacity) {
    const { written } = encoder.encodeInto(text, bytesAt(address, capacity - 1));
    bytes[address + written] = 0;
    return written + 1;
}

/** The C function behind a pointer. @type {(pointer: number) => (...args: number[]) => number} */
export const functionAt = (pointer) => wasm.__indirect_function_table.get(pointer);

/** @type {Promise<unknown> | undefined} */
let latestEntry;

/**
 * Calls C code that may run the user's callbacks. Where those can block, calls take turns, as they share one stack.
 * @type {(code: (...args: number[]) => number, ...args: number[]) => number | Promise<number>}
 */
export function enter(code, ...args) {
    if (!BLOCKS) return code(...args);
    const entry = Promise.resolve(latestEntry).then(() => /** @type {any} */ (WebAssembly).promising(code)(...args));
    latestEntry = entry;
    return entry;
}
