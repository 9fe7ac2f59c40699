// PNG files for the project's scripts, and the measure by which pictures are compared.
import { readFileSync } from "node:fs";
import { PNG } from "pngjs";

/** @typedef {{width: number, height: number, data: Uint8Array}} Picture RGBA, top row first */

/** @type {(path: string | URL) => Picture} */
export const readPng = (path) => PNG.sync.read(readFileSync(path));

/** @type {(picture: Picture) => Buffer} */
export const encodePicture = ({ width, height, data }) =>
    PNG.sync.write(Object.assign(new PNG({ width, height }), { data: Buffer.from(data) }));

/**
 * `colorAt` gives red, green, blue and, if it likes, alpha, from 0 to 1.
 * @type {(width: number, height: number, colorAt: (x: number, y: number) => number[]) => Buffer}
 */
export function encodePng(width, height, colorAt) {
    const data = new Uint8ClampedArray(width * height * 4).fill(255);
    for (let i = 0; i < width * height; i++)
        data.set(
            colorAt(i % width, Math.floor(i / width)).map((value) => value * 255),
            i * 4,
        );
    return encodePicture({ width, height, data: new Uint8Array(data.buffer) });
}

/**
 * The root mean square error over red, green and blue, out of 255.
 * @type {(a: Picture, b: Picture) => number}
 */
export function rmse(a, b) {
    if (a.width !== b.width || a.height !== b.height) return Infinity;
    let sum = 0;
    for (let i = 0; i < a.data.length; i++) sum += i % 4 === 3 ? 0 : (a.data[i] - b.data[i]) ** 2;
    return Math.sqrt(sum / (a.width * a.height * 3));
}

/**
 * The same picture with nothing drawn: all of it in the colour of its first pixel.
 * @type {(picture: Picture) => Picture}
 */
export const blank = ({ width, height, data }) => ({ width, height, data: data.map((_, i) => data[i % 4]) });
