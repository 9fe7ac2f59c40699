// The textures, environments, .babylon scenes, splats and node materials whose loading is timed.
import { basename } from "node:path";
import { encodeHdr } from "../tools/hdr.mjs";
import { block, encodeGraph, input, mesh } from "../tools/node-graph.mjs";
import { encodePng } from "../tools/png.mjs";
import * as splats from "../tools/splats.mjs";
import { encodeZip } from "../tools/zip.mjs";

const RING = splats.createRing(300_000, 3);
const grain = (/** @type {number} */ place) => 0.5 + 0.4 * Math.sin(place) + 0.05 * Math.random();

/** Strips of triangles, with an exporter's four decimals. @type {(meshCount: number, vertexCount: number) => string} */
function encodeBabylon(meshCount, vertexCount) {
    const numbers = (/** @type {number} */ width) =>
        Array.from({ length: vertexCount * width }, (_, i) => +(grain(i) - 0.5).toFixed(4));
    const indices = Array.from({ length: (vertexCount - 2) * 3 }, (_, i) => Math.floor(i / 3) + (i % 3));
    const meshes = Array.from({ length: meshCount }, (_, i) => ({
        ...{ name: `mesh ${i}`, id: `${i}`, position: [i, 0, 0], rotation: [0, 0, 0], scaling: [1, 1, 1] },
        ...{ materialId: "paint", positions: numbers(3), normals: numbers(3), uvs: numbers(2), indices },
    }));
    return JSON.stringify({ materials: [{ id: "paint" }], meshes });
}

/** A sum of waves, as a node material. @type {(waveCount: number) => string} */
function encodeWaves(waveCount) {
    /** @type {(first: number, count: number) => import("../tools/node-graph.mjs").Output} */
    function sum(first, count) {
        const half = count >> 1;
        if (half) return block("Add", { left: sum(first, half), right: sum(first + half, count - half) }).output;
        const phase = block("Scale", { input: mesh.position, factor: input(first, { name: `pace${first}` }) }).output;
        return block("Trigonometry", { input: phase }, { operation: 1 }).output;
    }
    const vector = block("Transform", { vector: mesh.position, transform: mesh.worldViewProjection }).output;
    return encodeGraph([block("VertexOutput", { vector }), block("FragmentOutput", { rgb: sum(1, waveCount) })]);
}

/** @type {Record<string, () => Uint8Array | string | Promise<Uint8Array>>} */
const MADE = {
    "splats-300000.splat": () => splats.encodeSplat(RING),
    "splats-300000.ply": () => splats.encodePly(RING),
    "splats-300000.compressed.ply": () => splats.encodeCompressedPly(RING),
    "splats-300000.spz": () => splats.encodeSpz(RING, 3),
    "splats-300000.sog": async () => encodeZip(await splats.encodeSog(RING)),
    "vertices-400000.babylon": () => encodeBabylon(8, 50000),
    "meshes-5000.babylon": () => encodeBabylon(5000, 24),
    "graph-20.json": () => encodeWaves(4),
    "graph-1000.json": () => encodeWaves(250),
    "panorama-4096.hdr": () => encodeHdr(4096, (direction) => direction.map((c) => grain(c * 9))),
    "image-2048.png": () => encodePng(2048, 2048, (x, y) => [x, y, x + y].map((c) => grain(c / 40))),
};
const KINDS = { graph: /\.json$/, splats: /^splats/, babylon: /\.babylon$/, environment: /^env\/|\.hdr$/ };
const PUBLIC = [
    "splats/playbot.ply",
    "splats/playbot.spz",
    "env/environment.env",
    "env/environment.dds",
    "env/qwantani_afternoon_puresky_1k.hdr",
    "babylon/cornellBox/cornellBox.babylon",
    "babylon/logo-v3/babylonJS_logo_solid_v3.babylon",
    "babylon/nme/ringShader.json",
    "textures/Canyon-Height.jpg",
    "textures/dds/playcanvas.dds",
    "textures/ktx1/rgb-mipmap-reference.ktx",
    "textures/ktx2/color_grid_zstd.ktx2",
    "textures/ktx2/color_grid_basis.ktx2",
    "textures/ktx2/color_grid_uastc_zstd.ktx2",
    "textures/basis/color_grid.basis",
];

/** The files that each peer has no loader for, or only one that needs a page or its makers' site. */
const UNREAD = {
    lite: /\.(sog|ktx|basis)$|^textures.*\.dds$|grid_zstd/,
    babylon: /\.(sog|ktx)$|grid_zstd/,
    three: /\.(sog|compressed\.ply|env|ktx|basis)$|^env.*\.dds$/,
};

export const SMALL_CANVAS = { width: 64, height: 64 };

/** `job` is Kish's, in load_jobs.c, and `scene` the peers'. @type {(import("./models.mjs").Source & {job: string, scene: string})[]} */
export const FILES = [...PUBLIC, ...Object.keys(MADE)].map((file) => {
    const job = Object.entries(KINDS).find(([, pattern]) => pattern.test(file))?.[0] ?? "texture";
    const without = Object.entries(UNREAD).flatMap(([peer, pattern]) => (pattern.test(file) ? [peer] : []));
    return { name: `file-${basename(file)}`, file, make: MADE[file], job, scene: `load-${job}`, without };
});
