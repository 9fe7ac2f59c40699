// Many meshes, each with a geometry of its own, in a hundred PBR materials: made in code, and read from a glTF file.
import { writeFileSync } from "node:fs";
import { GlbWriter } from "../../tools/glb.mjs";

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

/** @type {(count: number, side: number, moving: boolean) => Buffer} */
function latticeFile(count, side, moving) {
    const glb = new GlbWriter();
    for (let i = 0; i < 100; i++) {
        const baseColorFactor = [((i % 5) + 1) / 5, (i % 7) / 7, (i % 11) / 11, 1];
        glb.add("materials", { pbrMetallicRoughness: { baseColorFactor, metallicFactor: 0, roughnessFactor: 0.5 } });
    }
    const input = glb.addAccessor("SCALAR", Float32Array.of(0, 1, 2));
    const [channels, samplers] = /** @type {object[][]} */ ([[], []]);
    const nodes = Array.from({ length: count }, (_, i) => {
        const [x, y, z] = [i % side, Math.floor(i / side) % side, Math.floor(i / side / side)].map(
            (cell) => cell * 2 - side,
        );
        const node = glb.add("nodes", {
            mesh: addBoxMesh(glb, 0.5 + (0.5 * i) / count, i % 100),
            translation: [x, y, z],
        });
        if (moving) {
            samplers.push({
                input,
                output: glb.addAccessor("VEC3", Float32Array.of(x, y, z, x, y + Math.sin(i), z, x, y, z)),
            });
            channels.push({ sampler: i, target: { node, path: "translation" } });
        }
        return node;
    });
    glb.add("scenes", { nodes });
    if (moving) glb.add("animations", { channels, samplers });
    return glb.toBuffer();
}

/** @type {(count: number) => import("../workloads.mjs").Workload} */
const inCode = (count) => ({
    name: `moving-${count}`,
    kish: ["kish-gallery", "meshes", "--count", `${count}`],
    scene: "meshes",
    settings: { count },
});

/** @type {(count: number, moving: boolean) => import("../workloads.mjs").Workload} */
function fromFile(count, moving) {
    const name = `gltf-${moving ? "moving" : "still"}-${count}`;
    const side = Math.ceil(Math.cbrt(count));
    const [model, camera] = [`${name}.glb`, [1, 1.1, side * 5]];
    return {
        name,
        prepare: () => writeFileSync(model, latticeFile(count, side, moving)),
        kish: [
            "kish",
            "bench",
            model,
            "--env",
            "none",
            "--tonemap",
            "none",
            "--camera",
            camera.join(),
            "--target",
            "0,0,0",
        ],
        scene: "model",
        settings: { model, camera },
    };
}

// Lite takes minutes to set up 100,000 meshes.
export default [
    inCode(10),
    inCode(4000),
    fromFile(4000, false),
    fromFile(4000, true),
    { ...inCode(100000), without: ["lite"] },
];
