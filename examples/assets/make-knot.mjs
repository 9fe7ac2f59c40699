// Writes knot.glb, the demo: a hammered gold knot on a tiled plinth, with a glass bead and a pierced collar.
// Between them they use each part of glTF's core material.
import { writeFileSync } from "node:fs";
import { GlbWriter } from "../../tools/glb.mjs";
import { encodePng } from "../../tools/png.mjs";
import { cross, normalize } from "../../tools/vectors.mjs";

/** @import { Vector } from "../../tools/vectors.mjs" */
const { cos, sin, PI } = Math;
/** @type {(a: Vector, b: Vector, factor?: number) => Vector} */
const add = (a, b, factor = 1) => a.map((value, i) => value + b[i] * factor);

const glb = new GlbWriter();

/**
 * A grid over a surface, whose u runs right and v down as seen from its front.
 * @type {(name: string, pointAt: (u: number, v: number) => Vector, shape: {cells: number[], repeats: number[], tangents?: boolean}, material: object) => number}
 */
function addSurface(name, pointAt, { cells: [columns, rows], repeats, tangents }, material) {
    const [points, normals, alongs, uvs, indices] = /** @type {number[][]} */ ([[], [], [], [], []]);
    for (let i = 0; i < (columns + 1) * (rows + 1); i++) {
        const [column, row] = [i % (columns + 1), Math.floor(i / (columns + 1))];
        const [u, v] = [column / columns, Math.min(Math.max(row / rows, 1e-4), 1 - 1e-4)];
        const along = normalize(add(pointAt(u + 1e-5, v), pointAt(u - 1e-5, v), -1));
        points.push(...pointAt(u, row / rows));
        normals.push(...normalize(cross(add(pointAt(u, v + 1e-5), pointAt(u, v - 1e-5), -1), along)));
        alongs.push(...along, 1);
        uvs.push(u * repeats[0], v * repeats[1]);
        if (column < columns && row < rows)
            indices.push(i, i + columns + 1, i + 1, i + 1, i + columns + 1, i + columns + 2);
    }
    const attributes = {
        POSITION: glb.addAccessor("VEC3", Float32Array.from(points)),
        NORMAL: glb.addAccessor("VEC3", Float32Array.from(normals)),
        TEXCOORD_0: glb.addAccessor("VEC2", Float32Array.from(uvs)),
        TANGENT: tangents ? glb.addAccessor("VEC4", Float32Array.from(alongs)) : undefined,
    };
    const primitive = {
        attributes,
        indices: glb.addAccessor("SCALAR", Uint16Array.from(indices)),
        material: glb.add("materials", material),
    };
    return glb.add("nodes", { name, mesh: glb.add("meshes", { primitives: [primitive] }) });
}

/** @type {(size: number, colorAt: (u: number, v: number) => number[]) => {index: number}} */
const addMap = (size, colorAt) => ({
    index: glb.addTexture(encodePng(size, size, (x, y) => colorAt((x + 0.5) / size, (y + 0.5) / size))),
});

/** @type {(heightAt: (u: number, v: number) => number) => {index: number}} */
const addNormalMap = (heightAt) =>
    addMap(64, (u, v) => {
        const slopes = [
            heightAt(u - 0.01, v) - heightAt(u + 0.01, v),
            heightAt(u, v + 0.01) - heightAt(u, v - 0.01),
            0.02,
        ];
        return normalize(slopes).map((value) => value / 2 + 0.5);
    });

/** @type {(t: number) => Vector} */
const trefoil = (t) => [(sin(t) + 2 * sin(2 * t)) * 0.27, (2 * cos(2 * t) - cos(t)) * 0.27 + 1, -sin(3 * t) * 0.3];

/** @type {(u: number, v: number) => Vector} */
function knot(u, v) {
    const center = trefoil(u * 2 * PI);
    const forward = normalize(add(trefoil(u * 2 * PI + 1e-3), center, -1));
    const side = normalize(cross(forward, [0, 0, 1]));
    return add(add(center, side, 0.17 * cos(v * 2 * PI)), cross(side, forward), 0.17 * sin(v * 2 * PI));
}

/** @type {(u: number, radius: number, height: number) => Vector} */
const around = (u, radius, height) => [radius * sin(u * 2 * PI), height, radius * cos(u * 2 * PI)];
/** @type {(value: number) => number} */
const squared = (value) => Math.sign(value) * Math.abs(value) ** 0.3;
/** @type {(u: number, v: number) => number} */
const tile = (u, v) => Math.min(1, 14 * Math.min(Math.abs(u - 0.5), Math.abs(v - 0.5)));

const tileData = addMap(64, (u, v) => [0.3 + 0.7 * tile(u, v), 0.9 - 0.6 * tile(u, v), 0]);
const nodes = [
    addSurface(
        "Knot",
        knot,
        { cells: [144, 16], repeats: [48, 6], tangents: true },
        {
            pbrMetallicRoughness: { baseColorFactor: [1, 0.71, 0.29, 1], roughnessFactor: 0.15 },
            normalTexture: { ...addNormalMap((u, v) => 0.03 * sin(u * 2 * PI) * sin(v * 2 * PI)), scale: 0.3 },
        },
    ),
    addSurface(
        "Plinth",
        (u, v) => around(u, 0.95 * squared(sin(v * PI)), 0.11 * squared(cos(v * PI))),
        { cells: [48, 16], repeats: [16, 2] },
        {
            pbrMetallicRoughness: {
                baseColorTexture: addMap(64, (u, v) =>
                    [0.08, 0.3, 0.38].map((value) => value * (0.4 + 0.6 * tile(u, v))),
                ),
                metallicRoughnessTexture: tileData,
            },
            occlusionTexture: { ...tileData, strength: 0.8 },
            normalTexture: addNormalMap((u, v) => 0.03 * tile(u, v)),
            emissiveTexture: addMap(64, (u, v) => [1, 0.6, 0.25].map((value) => value * (1 - tile(u, v)) ** 2)),
            emissiveFactor: [0.8, 0.8, 0.8],
        },
    ),
    addSurface(
        "Collar",
        (u, v) => around(u, 0.8 - 0.14 * v, 0.36 - 0.26 * v),
        { cells: [48, 1], repeats: [18, 1] },
        {
            pbrMetallicRoughness: {
                baseColorTexture: addMap(64, (u, v) => [0.9, 0.9, 0.92, Math.hypot(u - 0.5, v - 0.5) * 1.6]),
                roughnessFactor: 0.35,
            },
            alphaMode: "MASK",
            doubleSided: true,
        },
    ),
    addSurface(
        "Bead",
        (u, v) => add(around(u, 0.2 * sin(v * PI), 0.2 * cos(v * PI)), [0, 1, 0.42]),
        { cells: [24, 12], repeats: [1, 1] },
        {
            pbrMetallicRoughness: {
                baseColorFactor: [0.8, 0.03, 0.06, 0.55],
                metallicFactor: 0,
                roughnessFactor: 0.08,
            },
            alphaMode: "BLEND",
        },
    ),
];
glb.add("scenes", { nodes });
writeFileSync(new URL("knot.glb", import.meta.url), glb.toBuffer());
