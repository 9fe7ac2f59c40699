// The lattice of lattice.mjs as glTF files, for what every engine is best given through its loader.
import { GlbWriter } from "../tools/glb.mjs";
import { encodePng } from "../tools/png.mjs";
import { lattice, ROUGHNESS } from "./lattice.mjs";

const [TEXTURE_SIDE, MORPH_TARGETS, SHEET_CELLS, GLASS_PANES] = [32, 8, 24, 4];

/** @type {(glb: GlbWriter, size: number, material: number) => number} */
function addBoxMesh(glb, size, material) {
    const [positions, normals, uvs, indices] = /** @type {number[][]} */ ([[], [], [], []]);
    for (let face = 0; face < 6; face++) {
        const sign = face < 3 ? 1 : -1;
        const turned = (/** @type {number[]} */ v) => v.map((_, axis) => v[(axis + face) % 3]);
        for (const [u, v] of [
            [0, 0],
            [1, 0],
            [1, 1],
            [0, 1],
        ]) {
            positions.push(...turned([sign / 2, sign * (u - 0.5), v - 0.5]).map((value) => value * size));
            normals.push(...turned([sign, 0, 0]));
            uvs.push(u, v);
        }
        indices.push(...[0, 1, 2, 0, 2, 3].map((corner) => face * 4 + corner));
    }
    const attributes = {
        POSITION: glb.addAccessor("VEC3", Float32Array.from(positions)),
        NORMAL: glb.addAccessor("VEC3", Float32Array.from(normals)),
        TEXCOORD_0: glb.addAccessor("VEC2", Float32Array.from(uvs)),
    };
    return glb.add("meshes", {
        primitives: [{ attributes, indices: glb.addAccessor("SCALAR", Uint16Array.from(indices)), material }],
    });
}

/** @type {(glb: GlbWriter, color: number[], more?: object) => number} */
const addMaterial = (glb, color, more) =>
    glb.add("materials", {
        pbrMetallicRoughness: { baseColorFactor: [...color, 1], metallicFactor: 0, roughnessFactor: ROUGHNESS },
        ...more,
    });

/**
 * The lattice's materials, and a node for each item.
 * @type {(count: number, addMesh?: typeof addBoxMesh) => GlbWriter}
 */
function startFile(count, addMesh = addBoxMesh) {
    const glb = new GlbWriter();
    const { colors, items } = lattice(count);
    for (const color of colors) addMaterial(glb, color);
    const nodes = items.map(({ size, material, position }) =>
        glb.add("nodes", { mesh: addMesh(glb, size, material), translation: position }),
    );
    glb.add("scenes", { nodes });
    return glb;
}

/**
 * Takes each node there and back in two seconds.
 * @type {(glb: GlbWriter, path: string, type: "VEC3" | "SCALAR", ends: (node: number) => number[][]) => Buffer}
 */
function animateAll(glb, path, type, ends) {
    const input = glb.addAccessor("SCALAR", Float32Array.of(0, 1, 2));
    const nodes = /** @type {number[]} */ (glb.json.scenes[0].nodes);
    glb.add("animations", {
        channels: nodes.map((node, sampler) => ({ sampler, target: { node, path } })),
        samplers: nodes.map((node) => {
            const [from, to] = ends(node);
            return { input, output: glb.addAccessor(type, Float32Array.of(...from, ...to, ...from)) };
        }),
    });
    return glb.toBuffer();
}

/** @type {(count: number) => Buffer} */
export function movingFile(count) {
    const glb = startFile(count);
    return animateAll(glb, "translation", "VEC3", (node) => {
        const [x, y, z] = glb.json.nodes[node].translation;
        return [
            [x, y, z],
            [x, y + Math.sin(node), z],
        ];
    });
}

/**
 * Each box has a material, a base colour map and a roughness map of its own.
 * @type {(count: number) => Buffer}
 */
export function texturedFile(count) {
    const glb = startFile(count);
    const shared = glb.json.materials.splice(0);
    for (const [i, { primitives }] of glb.json.meshes.entries()) {
        const wave = (/** @type {number} */ phase) => 0.7 + 0.3 * Math.sin(phase / 5 + i);
        const map = (/** @type {(x: number, y: number) => number[]} */ colorAt) => ({
            index: glb.addTexture(encodePng(TEXTURE_SIDE, TEXTURE_SIDE, colorAt)),
        });
        primitives[0].material = glb.add("materials", {
            pbrMetallicRoughness: {
                ...shared[primitives[0].material].pbrMetallicRoughness,
                baseColorTexture: map((x, y) => [wave(x), wave(y), wave(x + y)]),
                metallicRoughnessTexture: map((x, y) => [1, wave(x - y), 0]),
            },
        });
    }
    return glb.toBuffer();
}

/**
 * A level sheet with morph targets that ripple it. All meshes share its accessors.
 * @type {(glb: GlbWriter) => object}
 */
function addSheet(glb) {
    const side = SHEET_CELLS + 1;
    /** @type {(at: (x: number, z: number) => number[]) => number} */
    const field = (at) => {
        const across = (/** @type {number} */ cell) => ((Math.floor(cell) % side) / SHEET_CELLS - 0.5) * 1.8;
        const values = Array.from({ length: side * side }, (_, i) => at(across(i), across(i / side)));
        return glb.addAccessor("VEC3", Float32Array.from(values.flat()));
    };
    const indices = Array.from({ length: SHEET_CELLS ** 2 }, (_, cell) =>
        [0, side, 1, 1, side, side + 1].map((corner) => cell + Math.floor(cell / SHEET_CELLS) + corner),
    );
    return {
        attributes: { POSITION: field((x, z) => [x, 0, z]), NORMAL: field(() => [0, 1, 0]) },
        indices: glb.addAccessor("SCALAR", Uint16Array.from(indices.flat())),
        targets: Array.from({ length: MORPH_TARGETS }, (_, target) => {
            const [u, v] = [3 * Math.cos(target), 3 * Math.sin(target)];
            return {
                POSITION: field((x, z) => [0, 0.1 * Math.sin(u * x + v * z), 0]),
                NORMAL: field((x, z) => [u, 0, v].map((slope) => -0.1 * slope * Math.cos(u * x + v * z))),
            };
        }),
    };
}

/** @type {(count: number) => Buffer} */
export function morphingFile(count) {
    /** @type {object | undefined} */
    let sheet;
    const glb = startFile(count, (glb, _, material) =>
        glb.add("meshes", { primitives: [{ ...(sheet ??= addSheet(glb)), material }] }),
    );
    return animateAll(glb, "weights", "SCALAR", (node) =>
        [0, 1].map((end) => Array.from({ length: MORPH_TARGETS }, (_, i) => 0.5 + 0.5 * Math.sin(node + i * 2 + end))),
    );
}

/**
 * The lattice behind panes of frosted glass.
 * @type {(count: number) => Buffer}
 */
export function glassFile(count) {
    const glb = startFile(count);
    const reach = lattice(count).camera.radius / 5;
    glb.json.extensionsUsed = ["KHR_materials_transmission"];
    const glass = addMaterial(glb, [0.9, 0.95, 1], {
        extensions: { KHR_materials_transmission: { transmissionFactor: 1 } },
    });
    glb.json.materials[glass].pbrMetallicRoughness.roughnessFactor = 0.15;
    const mesh = addBoxMesh(glb, reach, glass);
    for (let i = 0; i < GLASS_PANES; i++) {
        const translation = [((i % 2) * 1.1 - 1) * reach, ((i >> 1) * 1.1 - 0.2) * reach, 1.2 * reach];
        glb.json.scenes[0].nodes.push(glb.add("nodes", { mesh, translation, scale: [1, 1, 0.02] }));
    }
    return glb.toBuffer();
}
