// ZIP archives, by fflate. unzip.h describes what it gives.
import { unzipSync } from "fflate/browser";
import { claim, inWorkers } from "./workers.js";

const encoder = new TextEncoder();
/** @type {(path: string, size: number) => number} */
const sizeOfRecord = (path, size) => encoder.encode(path).length + 5 + size;

/** @type {import("./workers.js").Decode} */
function unpack(content, mostBytes, room) {
    let total = 0;
    /** @type {import("fflate").UnzipFileFilter} */
    const filter = ({ name, size, originalSize }) => {
        total += sizeOfRecord(name, Math.max(size, originalSize));
        if (total > mostBytes) throw Error("its files are too large");
        claim(total, room);
        return !name.includes("\0");
    };
    const files = Object.entries(unzipSync(content, { filter }));
    const records = new Uint8Array(files.reduce((sum, [path, file]) => sum + sizeOfRecord(path, file.length), 0));
    let end = 0;
    for (const [path, file] of files) {
        end += encoder.encodeInto(path, records.subarray(end)).written + 5;
        new DataView(records.buffer).setUint32(end - 4, file.length, true);
        records.set(file, end);
        end += file.length;
    }
    return records;
}

export const decode = inWorkers(import.meta.url, async () => (content, mostBytes, room) => {
    try {
        return unpack(content, mostBytes, room);
    } catch (cause) {
        throw Error(`the ZIP archive cannot be read: ${/** @type {Error} */ (cause).message}`, { cause });
    }
});
