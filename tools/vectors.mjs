// Vectors as plain arrays, for the scripts that make up files.

/** @typedef {number[]} Vector */

/** From 0 to before `count`. @type {(count: number) => number[]} */
export const range = (count) => Array.from({ length: count }, (_, i) => i);

/** @type {(v: Vector) => Vector} */
export const normalize = (v) => v.map((value) => value / Math.hypot(...v));

/** @type {(a: Vector, b: Vector) => Vector} */
export const cross = (a, b) => a.map((_, i) => a[(i + 1) % 3] * b[(i + 2) % 3] - a[(i + 2) % 3] * b[(i + 1) % 3]);

/** The point of a cube's face, in WebGPU's order, at `u` right and `v` down from -1 to 1. @type {(face: number, u: number, v: number) => Vector} */
export const onCubeFace = (face, u, v) =>
    [
        [1, -v, -u],
        [-1, -v, u],
        [u, 1, v],
        [u, -1, -v],
        [u, -v, 1],
        [-u, -v, -1],
    ][face];
