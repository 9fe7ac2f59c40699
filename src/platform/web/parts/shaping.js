// HarfBuzz's own WebAssembly, and what it lacks of Unicode: scripts, and the bidirectional algorithm.
import createBidi from "bidi-js/dist/bidi.mjs";
import url from "harfbuzzjs/dist/harfbuzz.wasm";

const PAGE_SIZE = 65536;

/** @type {() => Promise<Record<string, any>>} */
async function instantiate() {
    const response = await fetch(url);
    if (!response.ok) throw Error(`HarfBuzz: HTTP ${response.status}`);
    const abort = () => {
        throw Error("HarfBuzz aborted");
    };
    /** @type {(size: number) => boolean} */
    const grow = (size) => {
        try {
            return exports.memory.grow(Math.ceil(((size >>> 0) - exports.memory.buffer.byteLength) / PAGE_SIZE)) >= 0;
        } catch {
            return false;
        }
    };
    const env = new Proxy({}, { get: (_, name) => (name === "emscripten_resize_heap" ? grow : abort) });
    const { instance } = await WebAssembly.instantiate(await response.arrayBuffer(), {
        env,
        wasi_snapshot_preview1: env,
    });
    /** @type {Record<string, any>} */
    const exports = instance.exports;
    exports.__wasm_call_ctors();
    return exports;
}

/** @type {Promise<Record<string, any>> | undefined} */
let loading;

/** After a failure, the next font tries again. */
export const loadHarfBuzz = () =>
    (loading ??= instantiate().catch((error) => {
        loading = undefined;
        throw error;
    }));

// Those in modern use. All others count as one, and HarfBuzz tells which from the first letter of each stretch.
const SCRIPTS =
    `Latn Grek Cyrl Armn Hebr Arab Syrc Thaa Nkoo Deva Beng Guru Gujr Orya Taml Telu Knda Mlym Sinh Thai Laoo
    Tibt Mymr Geor Hang Ethi Cher Cans Khmr Mong Hira Kana Bopo Hani Yiii Tfng Adlm Java Bali Mtei Olck Cakm Rohg`
        .split(/\s+/)
        .map((name) => ({ name, pattern: new RegExp(`\\p{sc=${name}}`, "u") }));

/** @type {Map<number, number>} */
const knownTags = new Map();

/** @type {(code: number) => number} */
export function scriptOf(code) {
    let tag = knownTags.get(code);
    if (tag !== undefined) return tag;
    const character = String.fromCodePoint(code);
    const shared = /[\p{sc=Zyyy}\p{sc=Zinh}]/u.test(character);
    const name = shared ? "" : (SCRIPTS.find(({ pattern }) => pattern.test(character))?.name ?? "Zzzz");
    tag = [...name].reduce((sum, letter) => (sum << 8) | letter.charCodeAt(0), 0);
    knownTags.set(code, tag);
    return tag;
}

const bidi = createBidi();
/** @type {Record<string, string>} bidi-js reads UTF-16 units, so a character of two is replaced by one of its type. */
const STAND_INS = { L: "a", R: "\u05d0", AL: "\u0627", EN: "0", AN: "\u0660", ET: "#", NSM: "\u0300", BN: "\u2060" };

/** @type {(codes: Uint32Array, direction: number) => {levels: Uint8Array, paragraphs: {level: number}[]}} */
export function findLevels(codes, direction) {
    const units = Array.from(codes, (code) => {
        const character = String.fromCodePoint(code);
        return character.length === 1 ? character : (STAND_INS[bidi.getBidiCharTypeName(character)] ?? "!");
    });
    return bidi.getEmbeddingLevels(units.join(""), ["auto", "ltr", "rtl"][direction]);
}
