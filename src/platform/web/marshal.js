// Reads C values for the generated WebGPU binding. Addresses count 32-bit words, except where they say bytes.
import { objects } from "./objects.js";
import { readText, words } from "./runtime.js";

/** All ones, as in WGPU_WHOLE_SIZE and each WGPU_..._UNDEFINED, asks for the default. @type {(at: number) => number | undefined} */
export const readCount = (at) => (~words[at] ? words[at] : undefined);

/** The same for a 64-bit argument. @type {(size: bigint) => number | undefined} */
export const toSize = (size) => (size < 0 ? undefined : Number(size));

/** @type {(at: number) => any} */
export const readObject = (at) => objects[words[at]];

/** @type {(at: number) => string | undefined} */
export const readStringView = (at) => (words[at] ? readText(words[at], readCount(at + 1)) : undefined);

/** @type {<Item>(byteAddress: number, read: (at: number) => Item) => Item | undefined} */
export const follow = (byteAddress, read) => (byteAddress ? read(byteAddress / 4) : undefined);

/** @type {<Item>(count: number, byteAddress: number, stride: number, read: (at: number) => Item) => Item[]} */
export function readList(count, byteAddress, stride, read) {
    const items = [];
    for (let i = 0; i < count; i++) items.push(read(byteAddress / 4 + i * stride));
    return items;
}
