// The models whose loading is timed: public ones, where ../shared has them, and made ones in two sizes.
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { GlbWriter } from "../tools/glb.mjs";
import { encodePng } from "../tools/png.mjs";
import { ALL_PEERS } from "./peers.mjs";
import { OUT, PUBLIC_ASSETS } from "./settings.mjs";

/** A lattice of named nodes in a hundred groups, each group with a mesh and a material of its own. @type {(count: number) => Buffer} */
function nodesFile(count) {
    const glb = new GlbWriter();
    const side = Math.ceil(Math.cbrt(count));
    const nodes = Array.from({ length: 100 }, (_, group) => {
        const corners = Float32Array.of(1, 1, 1, 1, -1, -1, -1, 1, -1, -1, -1, 1);
        const scaled = (/** @type {number} */ size) =>
            glb.addAccessor(
                "VEC3",
                corners.map((value) => value * size),
            );
        const baseColorFactor = [((group % 5) + 1) / 5, (group % 7) / 7, (group % 11) / 11, 1];
        const primitive = {
            attributes: { POSITION: scaled(0.2 + group / 1000), NORMAL: scaled(3 ** -0.5) },
            indices: glb.addAccessor("SCALAR", Uint16Array.of(0, 1, 2, 0, 2, 3, 0, 3, 1, 1, 3, 2)),
            material: glb.add("materials", { pbrMetallicRoughness: { baseColorFactor, metallicFactor: 0 } }),
        };
        const mesh = glb.add("meshes", { primitives: [primitive] });
        const children = Array.from({ length: count / 100 - 1 }, (_, k) => {
            const i = k * 100 + group;
            const translation = [i % side, Math.floor(i / side) % side, Math.floor(i / side / side)];
            return glb.add("nodes", { name: `part ${i}`, mesh, translation });
        });
        return glb.add("nodes", { children });
    });
    glb.add("scenes", { nodes });
    return glb.toBuffer();
}

/** A row of rippled sheets, each of 131,072 triangles with a PNG of 1024 x 1024. @type {(count: number) => Buffer} */
function sheetsFile(count) {
    const SIDE = 257;
    const glb = new GlbWriter();
    /** @type {(vertex: (u: number, v: number) => number[]) => Float32Array} */
    const grid = (vertex) =>
        Float32Array.from(
            Array.from({ length: SIDE * SIDE }, (_, i) =>
                vertex((i % SIDE) / SIDE, Math.floor(i / SIDE) / SIDE),
            ).flat(),
        );
    const indices = Uint32Array.from({ length: (SIDE - 1) ** 2 * 6 }, (_, i) => {
        const cell = Math.floor(i / 6);
        return cell + Math.floor(cell / (SIDE - 1)) + [0, SIDE, 1, 1, SIDE, SIDE + 1][i % 6];
    });
    const nodes = Array.from({ length: count }, (_, sheet) => {
        const grain = (/** @type {number} */ place) => 0.5 + 0.4 * Math.sin(place / 40 + sheet) + 0.05 * Math.random();
        const index = glb.addTexture(encodePng(1024, 1024, (x, y) => [x, y, x + y].map(grain)));
        const attributes = {
            POSITION: glb.addAccessor(
                "VEC3",
                grid((u, v) => [u, v, Math.sin(u * 20 + sheet) / 50]),
            ),
            NORMAL: glb.addAccessor(
                "VEC3",
                grid(() => [0, 0.6, -0.8]),
            ),
            TEXCOORD_0: glb.addAccessor(
                "VEC2",
                grid((u, v) => [u, v]),
            ),
        };
        const pbrMetallicRoughness = { baseColorTexture: { index }, metallicFactor: 0 };
        const material = glb.add("materials", { pbrMetallicRoughness });
        const primitives = [{ attributes, indices: glb.addAccessor("SCALAR", indices), material }];
        return glb.add("nodes", {
            mesh: glb.add("meshes", { primitives }),
            translation: [sheet % 5, Math.floor(sheet / 5), 0],
        });
    });
    glb.add("scenes", { nodes });
    return glb.toBuffer();
}

/**
 * @typedef {object} Source
 * @property {string} name
 * @property {string} file among the public files, or what `make` is saved as
 * @property {() => Uint8Array | string | Promise<Uint8Array>} [make]
 * @property {string[]} [without] the peers that are left out
 */

/** @type {Source[]} */
export const MODELS = [
    { name: "Box", file: "models/Box/Box.glb" }, // in a browser, this is start-up
    { name: "BoomBox", file: "models/BoomBox/BoomBox.gltf" },
    { name: "FlightHelmet", file: "models/FlightHelmet/FlightHelmet.gltf" },
    { name: "ClearCoatTest", file: "models/ClearCoatTest/ClearCoatTest.glb" },
    { name: "CesiumMan", file: "models/CesiumMan/CesiumMan.glb" },
    { name: "Draco", file: "models/DenseSphere-Draco/DenseSphere.glb" },
    { name: "KTX2", file: "models/CesiumBalloon-KTX2/CesiumBalloonKTX2.glb" },
    { name: "meshopt", file: "models/Fox-Meshopt/Fox.glb" },
    { name: "WebP", file: "models/CatStatue-WebP/cat.glb" },
    { name: "nodes-20000", file: "nodes-20000.glb", make: () => nodesFile(20000) },
    // The peers take minutes over this many.
    { name: "nodes-200000", file: "nodes-200000.glb", make: () => nodesFile(200000), without: ALL_PEERS },
    { name: "sheets-2", file: "sheets-2.glb", make: () => sheetsFile(2) },
    { name: "sheets-20", file: "sheets-20.glb", make: () => sheetsFile(20) },
];

/** Those that are also timed as they stream in. */
export const STREAMED = /FlightHelmet|Draco|nodes-20000$|sheets-20/;

/** With no environment, Lite shades rough metal unlike Babylon.js, and in three.js metal mirrors the sky's light. */
export const MODEL_RMSE = { lite: 15, three: 25 };

/** Makes it if need be, and gives its path from build/bench, or nothing if it is missing. @type {(source: Source) => Promise<string | undefined>} */
export async function findFile({ file, make }) {
    const path = make ? file : `${PUBLIC_ASSETS}/${file}`;
    if (make && !existsSync(join(OUT, path))) writeFileSync(join(OUT, path), await make());
    return existsSync(join(OUT, path)) ? path : undefined;
}
