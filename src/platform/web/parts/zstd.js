// Zstandard, by fzstd.
import { Decompress } from "fzstd";
import { inWorkers } from "./workers.js";

export const decode = inWorkers(import.meta.url, async () => (content, size) => {
    const plain = new Uint8Array(size);
    let filled = 0;
    const stream = new Decompress((chunk) => {
        // After this it would fill a window of whatever size the frame states, though no more than `size` is of use.
        const frame = /** @type {any} */ (stream).s;
        if (frame.e > size) frame.w = frame.w.subarray(0, (frame.e = size));
        plain.set(chunk, (filled += chunk.length) - chunk.length);
    });
    try {
        stream.push(content, true);
    } catch {
        filled = -1;
    }
    if (filled !== size) throw Error("the compressed data is corrupt or cut short");
    return plain;
});
