// The models whose loading is timed: public ones, where ../shared has them, and made ones in two sizes.
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { GlbWriter } from "../tools/glb.mjs";
import { encodePng } from "../tools/png.mjs";

const ROOT = join(import.meta.dirname, "..");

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

/** `tenfoldOf` names the model that is a tenth of this one. */
const MODELS = [
    { name: "BoomBox", file: "BoomBox/BoomBox.gltf" },
    { name: "FlightHelmet", file: "FlightHelmet/FlightHelmet.gltf" },
    { name: "Draco", file: "DenseSphere-Draco/DenseSphere.glb" },
    { name: "KTX2", file: "CesiumBalloon-KTX2/CesiumBalloonKTX2.glb" },
    { name: "20,000 nodes", file: "nodes-20000.glb", make: () => nodesFile(20000) },
    { name: "200,000 nodes", file: "nodes-200000.glb", make: () => nodesFile(200000), tenfoldOf: "20,000 nodes" },
    { name: "2 sheets", file: "sheets-2.glb", make: () => sheetsFile(2) },
    { name: "20 sheets", file: "sheets-20.glb", make: () => sheetsFile(20), tenfoldOf: "2 sheets" },
];

/** @type {(pattern: string) => {name: string, path: string, isMade: boolean, tenfoldOf?: string}[]} */
export function findModels(pattern) {
    mkdirSync(join(ROOT, "build/bench"), { recursive: true });
    return MODELS.filter(({ name }) => new RegExp(pattern).test(name)).flatMap(({ name, file, make, tenfoldOf }) => {
        const path = join(ROOT, make ? "build/bench" : "../shared/assets/models", file);
        if (make && !existsSync(path)) writeFileSync(path, make());
        return existsSync(path) ? [{ name, path, isMade: Boolean(make), tenfoldOf }] : [];
    });
}
