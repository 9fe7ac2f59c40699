// Hosts libktx's WebAssembly, as native/transcoder.c does, whose comments explain the imports.
import url from "../../../../.toolchain/native/share/ktx/libktx.wasm";
import { inWorkers } from "./workers.js";

const [CONSTRUCT_SLOT, TRANSCODE_SLOT, DATA_SIZE_WORD, DATA_WORD, PAGE_SIZE] = [12, 25, 18, 19, 65536];
const TRANSCODE_NOTHING = -1;
const STARTING_MEMORY = 32 << 20;

/** Gives the levels of a KTX 2 file, the smallest first. @type {(compiled: WebAssembly.Module, content: Uint8Array, target: number, mostBytes: number) => Uint8Array} */
function transcode(compiled, content, target, mostBytes) {
    const bytes = () => new Uint8Array(memory.buffer);
    const words = (/** @type {number} */ address) => new Uint32Array(memory.buffer, address);
    /** @type {Record<string, (...values: number[]) => unknown>} by their minified names */
    const imports = {
        k: (value) => value,
        i: () => content.length,
        Fd: (_caller, _function, _destructors, values) => (bytes().set(content, words(values)[2]), 0),
        Xa: (to, from, size) => bytes().copyWithin(to, from, from + size),
        Ta: (size) =>
            size >>> 0 <= STARTING_MEMORY + mostBytes &&
            memory.grow(Math.ceil((size - memory.buffer.byteLength) / PAGE_SIZE)) + 1,
    };
    const a = new Proxy(imports, { get: (known, name) => known[String(name)] ?? (() => 1) });
    const { exports } = new WebAssembly.Instance(compiled, { a });
    /** @type {{We: WebAssembly.Memory, Ye: WebAssembly.Table, Xe: () => void, _e: (size: number) => number}} */
    const { We: memory, Ye: functions, Xe: initialize, _e: malloc } = /** @type {any} */ (exports);

    initialize();
    const wrapper = malloc(24);
    words(wrapper).set([0, 0, 0, target, 0, 0]);
    functions.get(CONSTRUCT_SLOT)(wrapper, wrapper + 16);
    const texture = words(wrapper)[0];
    if (!texture) throw Error("the texture's description or Zstandard data is corrupt");
    if (target !== TRANSCODE_NOTHING && functions.get(TRANSCODE_SLOT)(wrapper, wrapper + 8, wrapper + 16)) {
        throw Error("the texture's Basis Universal data is corrupt");
    }
    return new Uint8Array(memory.buffer, words(texture)[DATA_WORD], words(texture)[DATA_SIZE_WORD]).slice();
}

/** @type {import("./workers.js").Prepare} */
const prepare = async (compiled) => (content, target, mostBytes) => transcode(compiled, content, target, mostBytes);

export const decode = inWorkers(import.meta.url, prepare, { url, name: "the KTX 2 decoder" });
