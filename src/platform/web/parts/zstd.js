// Zstandard, by fzstd.
import { Decompress } from "fzstd";
import { inWorkers } from "./workers.js";

export const decode = inWorkers(import.meta.url, async () => (content, size) => {
    const plain = new Uint8Array(size);
    let filled = 0;
    try {
        new Decompress((chunk) => plain.set(chunk, (filled += chunk.length) - chunk.length)).push(content, true);
    } catch {
        filled = -1;
    }
    if (filled !== size) throw Error("the compressed data is corrupt or cut short");
    return plain;
});
