// Hosts Manifold's WebAssembly, as native/csg/manifold.c does. None of its own JavaScript is needed.
import url from "../../../.toolchain/native/share/manifold/manifold.wasm";
import { addObject, objects, releaseObject } from "./objects.js";
import { bytes, bytesAt, functionAt, words, writeText } from "./runtime.js";

const PAGE_SIZE = 65536;
const FORWARDED = "fgHprtuv";

function trap() {
    throw new WebAssembly.RuntimeError();
}

/** @type {WebAssembly.Module | Error} */
let compiled;

export async function prepare_kish_js_open_manifold() {
    compiled = await WebAssembly.compileStreaming(fetch(url)).catch((/** @type {Error} */ error) => error);
}

/** @type {(answer: number, context: number, reason: number, capacity: number) => number} */
export function kish_js_open_manifold(answer, context, reason, capacity) {
    /** @type {Record<string, (...values: number[]) => unknown>} by their minified names */
    const imports = {
        B: (size) => wasm.J.grow(Math.ceil(((size >>> 0) - wasm.J.buffer.byteLength) / PAGE_SIZE)) + 1,
        C: trap,
        q: trap,
    };
    for (const name of FORWARDED) {
        imports[name] = (...values) => functionAt(answer)(context, name.charCodeAt(0), ...values);
    }
    const a = new Proxy(imports, { get: (known, name) => known[String(name)] ?? (() => 0) });
    /** @type {{J: WebAssembly.Memory, K: () => void, M: WebAssembly.Table}} its memory, constructors and table */
    let wasm;
    try {
        if (compiled instanceof Error) throw compiled;
        wasm = /** @type {any} */ (new WebAssembly.Instance(compiled, { a }).exports);
    } catch (error) {
        writeText(`${url}: ${error}`, reason, capacity);
        return 0;
    }
    wasm.K();
    return addObject(wasm);
}

export const kish_js_close_manifold = releaseObject;

/** @type {(manifold: number, slot: number, count: number, values: number, result: number) => boolean} */
export function kish_call_manifold(manifold, slot, count, values, result) {
    try {
        const value = objects[manifold].M.get(slot)(...words.subarray(values / 4, values / 4 + count));
        words[result / 4] = value; // only now, as the call may have replaced the view
        return true;
    } catch {
        return false;
    }
}

/** @type {(manifold: number, address: number) => void} */
export const kish_free_in_manifold = (manifold, address) => objects[manifold].O(address);

/** @type {(manifold: number, address: number, size: number) => Uint8Array} */
const viewOf = (manifold, address, size) => new Uint8Array(objects[manifold].J.buffer, address >>> 0, size);

/** @type {(manifold: number, address: number, out: number, size: number) => void} */
export const kish_read_manifold = (manifold, address, out, size) => bytes.set(viewOf(manifold, address, size), out);

/** @type {(manifold: number, address: number, source: number, size: number) => void} */
export const kish_write_manifold = (manifold, address, source, size) =>
    viewOf(manifold, address, size).set(bytesAt(source, size));
