// Writes sky.env: a made-up evening with a sun, a blue window and a red wall, so that no two sides look alike.
import { writeFileSync } from "node:fs";
import { encodePng } from "../../tools/png.mjs";
import { normalize, onCubeFace } from "../../tools/vectors.mjs";

const SIZE = 64;
const LEVEL_SCALE = 0.8;

/** @import { Vector } from "../../tools/vectors.mjs" */
/** @type {(a: Vector, b: Vector) => number} */
const dot = (a, b) => a.reduce((sum, value, i) => sum + value * b[i], 0);

const GLOWS = [
    { direction: normalize([0.5, 0.6, -0.6]), width: 0.1, color: [30, 26, 20] },
    { direction: normalize([-0.9, 0.25, -0.3]), width: 0.3, color: [0.6, 1.4, 3] },
    { direction: normalize([0.3, 0, 0.95]), width: 0.4, color: [1.6, 0.4, 0.25] },
];

/** @type {(direction: Vector, blur: number) => Vector} */
function radiance(direction, blur) {
    const sky = (1 + Math.tanh(direction[1] / (0.03 + blur))) / 2;
    return [0, 1, 2].map((channel) => {
        const backdrop = sky * [0.45, 0.55, 0.8][channel] + (1 - sky) * [0.2, 0.17, 0.12][channel];
        return GLOWS.reduce((sum, { direction: axis, width, color }) => {
            const variance = width ** 2 + blur ** 2;
            return sum + ((color[channel] * width ** 2) / variance) * Math.exp((dot(direction, axis) - 1) / variance);
        }, backdrop);
    });
}

/** @type {(face: number, x: number, y: number, size: number) => Vector} */
function throughTexel(face, x, y, size) {
    const [u, v] = [((x + 0.5) * 2) / size - 1, 1 - ((y + 0.5) * 2) / size]; // the format stores the bottom row first
    return onCubeFace(face, u, v);
}

/** @type {(color: Vector) => number[]} */
function toRgbd(color) {
    const divisor = Math.min(Math.max(Math.floor(255 / Math.max(...color)), 1), 255);
    return [...color.map((value) => ((value * divisor) / 255) ** (1 / 2.2)), divisor / 255];
}

function irradiance() {
    const names = ["x", "y", "z", "xx", "yy", "zz", "xy", "yz", "zx"];
    const terms = names.map(() => [0, 0, 0]);
    for (let i = 0; i < 6 * SIZE * SIZE; i++) {
        const through = throughTexel(Math.floor(i / SIZE / SIZE), i % SIZE, Math.floor(i / SIZE) % SIZE, SIZE);
        const d = normalize(through);
        const weight = 4 / SIZE ** 2 / Math.hypot(...through) ** 3 / (32 * Math.PI);
        // The cosine lobe, less the gains of 3/2 and 4 that readers of the format put on its two bands.
        const basis = [
            ...d.map((c) => (16 / 1.5) * c),
            ...d.map((c) => (27 + 15 * c * c) / 4),
            ...d.map((c, k) => 7.5 * c * d[(k + 1) % 3]),
        ];
        radiance(d, 0.05).forEach((value, channel) =>
            basis.forEach((b, term) => (terms[term][channel] += value * b * weight)),
        );
    }
    return Object.fromEntries(names.map((name, term) => [name, terms[term].map((value) => Number(value.toFixed(5)))]));
}

const images = [];
for (let level = 0, size = SIZE; size >= 1; level++, size /= 2) {
    const blur = Math.min(2 ** (level / LEVEL_SCALE) / SIZE, 0.8);
    for (let face = 0; face < 6; face++) {
        images.push(encodePng(size, size, (x, y) => toRgbd(radiance(normalize(throughTexel(face, x, y, size)), blur))));
    }
}
let end = 0;
const mipmaps = images.map(({ length }) => ({ length, position: (end += length) - length }));
const manifest = {
    version: 1,
    width: SIZE,
    irradiance: irradiance(),
    specular: { mipmaps, lodGenerationScale: LEVEL_SCALE },
};
const header = [Buffer.from("86168796f6d69636", "hex"), Buffer.from(`${JSON.stringify(manifest)}\0`)];
writeFileSync(new URL("sky.env", import.meta.url), Buffer.concat([...header, ...images]));
