// Writes ZIP archives, for the gallery and the benchmarks.
import { crc32, deflateRawSync } from "node:zlib";
import { shorts, words } from "./bytes.mjs";

/** It deflates those that shrink. @type {(files: Record<string, Buffer>) => Buffer} */
export function encodeZip(files) {
    let [body, directory] = [Buffer.alloc(0), Buffer.alloc(0)];
    for (const [name, plain] of Object.entries(files)) {
        const [data] = [plain, deflateRawSync(plain)].sort((a, b) => a.length - b.length);
        const facts = [
            shorts(20, 0, data === plain ? 0 : 8, 0, 33),
            words(crc32(plain), data.length, plain.length),
            shorts(name.length, 0),
        ];
        directory = Buffer.concat([
            directory,
            words(0x02014b50),
            shorts(20),
            ...facts,
            shorts(0, 0, 0),
            words(0, body.length),
            Buffer.from(name),
        ]);
        body = Buffer.concat([body, words(0x04034b50), ...facts, Buffer.from(name), data]);
    }
    const count = Object.keys(files).length;
    return Buffer.concat([
        body,
        directory,
        words(0x06054b50),
        shorts(0, 0, count, count),
        words(directory.length, body.length),
        shorts(0),
    ]);
}
