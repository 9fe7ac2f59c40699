// Writes tile.webp and tile.png: a ring on a gradient, with one corner marked so that flips and wraps show.
import { writeFileSync } from "node:fs";
import { encodePng } from "../../tools/png.mjs";

const SIZE = 32;

/** @type {(x: number, y: number) => number[]} */
function tile(x, y) {
    if (x + y < 9) return [1, 1, 1];
    if (Math.abs(Math.hypot(x - 15.5, y - 15.5) - 9) < 2.5) return [1, 0.8, 0.2];
    return [x / SIZE, 0.25, 1 - y / SIZE];
}

/** Lossless, with every byte's code 8 bits long. @type {(colorAt: (x: number, y: number) => number[]) => Buffer} */
function encodeWebp(colorAt) {
    /** @type {number[]} */
    const bits = [];
    const put = (/** @type {number} */ value, /** @type {number} */ count) =>
        bits.push(...Array.from({ length: count }, (_, i) => (value >> i) & 1));
    put(0x2f, 8);
    put((SIZE - 1) * 0x4001, 28);
    put(0, 7); // no alpha, version 0, and no transform, cache or regions
    for (let channel = 0; channel < 4; channel++) {
        put(8 << 1, 5); // twelve lengths follow, of which only that for 8 is used
        put(0, 33);
        put(1, 3);
        put(1 | (3 << 1) | (254 << 4), 12); // for 256 symbols
    }
    put(1, 4); // no distances
    for (let i = 0; i < SIZE * SIZE; i++) {
        const [r, g, b] = colorAt(i % SIZE, Math.floor(i / SIZE)).map((value) => Math.round(value * 255));
        for (const byte of [g, r, b, 255]) for (let bit = 7; bit >= 0; bit--) put(byte >> bit, 1);
    }
    const file = Buffer.alloc(20 + Math.ceil(bits.length / 16) * 2);
    file.write("RIFF....WEBPVP8L");
    file.writeUInt32LE(file.length - 8, 4);
    file.writeUInt32LE(file.length - 20, 16);
    bits.forEach((bit, i) => (file[20 + (i >> 3)] |= bit << (i & 7)));
    return file;
}

writeFileSync(new URL("tile.webp", import.meta.url), encodeWebp(tile));
writeFileSync(new URL("tile.png", import.meta.url), encodePng(SIZE, SIZE, tile));
