// Writes shells.glb: one sea shell compressed with Draco, and another with meshopt, by their makers' encoders.
import draco3d from "draco3dgltf";
import { MeshoptEncoder } from "meshoptimizer/encoder";
import { writeFileSync } from "node:fs";
import { GlbWriter } from "../../tools/glb.mjs";
import { cross, normalize } from "../../tools/vectors.mjs";

const { cos, sin, exp, PI } = Math;
const [COLUMNS, ROWS] = [200, 20];
const glb = new GlbWriter();

/** A tube that widens as it winds down. @type {(turns: number, growth: number, drop: number) => {points: Float32Array, normals: Float32Array, indices: Uint32Array}} */
function makeShell(turns, growth, drop) {
    /** @type {(u: number, v: number) => number[]} */
    const pointAt = (u, v) => {
        const [size, angle] = [exp(growth * (u - 1)), u * turns * 2 * PI];
        const tube = 0.36 + 0.012 * cos(v * 10 * PI);
        const radius = size * (0.4 + tube * cos(v * 2 * PI));
        return [radius * cos(angle), size * (tube * sin(v * 2 * PI) - drop) + drop / 1.5, radius * sin(angle)];
    };
    const [points, normals, indices] = /** @type {number[][]} */ ([[], [], []]);
    for (let i = 0; i < (COLUMNS + 1) * (ROWS + 1); i++) {
        const [column, row] = [Math.floor(i / (ROWS + 1)), i % (ROWS + 1)];
        const [u, v] = [column / COLUMNS, row / ROWS];
        const point = pointAt(u, v);
        const [a, b] = [pointAt(u, v + 1e-6), pointAt(u + 1e-6, v)].map((near) => near.map((x, k) => x - point[k]));
        points.push(...point);
        normals.push(...normalize(cross(a, b)));
        if (column < COLUMNS && row < ROWS) indices.push(i, i + 1, i + ROWS + 1, i + 1, i + ROWS + 2, i + ROWS + 1);
    }
    return {
        points: Float32Array.from(points),
        normals: Float32Array.from(normals),
        indices: Uint32Array.from(indices),
    };
}

/** @type {(values: Float32Array, more?: object) => number} */
function addVectors(values, more) {
    const axes = [0, 1, 2].map((axis) => values.filter((_, i) => i % 3 === axis));
    const bounds = { min: axes.map((axis) => Math.min(...axis)), max: axes.map((axis) => Math.max(...axis)) };
    return glb.add("accessors", { type: "VEC3", componentType: 5126, count: values.length / 3, ...bounds, ...more });
}

/** @type {(shell: ReturnType<typeof makeShell>) => Promise<object>} */
async function withDraco({ points, normals, indices }) {
    const draco = await draco3d.createEncoderModule();
    const [builder, mesh, encoder] = [new draco.MeshBuilder(), new draco.Mesh(), new draco.Encoder()];
    builder.AddFacesToMesh(mesh, indices.length / 3, indices);
    const ids = {
        POSITION: builder.AddFloatAttribute(mesh, draco.POSITION, points.length / 3, 3, points),
        NORMAL: builder.AddFloatAttribute(mesh, draco.NORMAL, points.length / 3, 3, normals),
    };
    encoder.SetAttributeQuantization(draco.POSITION, 14);
    encoder.SetAttributeQuantization(draco.NORMAL, 10);
    const out = new draco.DracoInt8Array();
    const data = Uint8Array.from({ length: encoder.EncodeMeshToDracoBuffer(mesh, out) }, (_, i) => out.GetValue(i));
    return {
        attributes: { POSITION: addVectors(points), NORMAL: addVectors(normals) },
        indices: glb.add("accessors", { type: "SCALAR", componentType: 5125, count: indices.length }),
        extensions: { KHR_draco_mesh_compression: { bufferView: glb.addView(data), attributes: ids } },
    };
}

/** @type {(plain: Uint8Array, byteStride: number, mode: string, filter?: string) => number} */
function addMeshoptView(plain, byteStride, mode, filter) {
    const count = plain.length / byteStride;
    const index = glb.addView(MeshoptEncoder.encodeGltfBuffer(plain, count, byteStride, mode, 0));
    const packed = { ...glb.json.bufferViews[index], count, byteStride, mode, filter };
    glb.json.bufferViews[index] = {
        buffer: 1,
        byteLength: plain.length,
        extensions: { EXT_meshopt_compression: packed },
    };
    return index;
}

/** @type {(shell: ReturnType<typeof makeShell>) => Promise<object>} */
async function withMeshopt({ points, normals, indices }) {
    await MeshoptEncoder.ready;
    /** @type {(values: Float32Array, bits: number) => number} */
    const addFiltered = (values, bits) => {
        const filtered = MeshoptEncoder.encodeFilterExp(values, values.length / 3, 12, bits, "SharedComponent");
        return addVectors(values, { bufferView: addMeshoptView(filtered, 12, "ATTRIBUTES", "EXPONENTIAL") });
    };
    const bufferView = addMeshoptView(new Uint8Array(indices.buffer), 4, "TRIANGLES");
    return {
        attributes: { POSITION: addFiltered(points, 14), NORMAL: addFiltered(normals, 10) },
        indices: glb.add("accessors", { bufferView, type: "SCALAR", componentType: 5125, count: indices.length }),
    };
}

/** @type {(name: string, x: number, primitive: object, baseColorFactor: number[]) => number} */
function addShell(name, x, primitive, baseColorFactor) {
    const pbrMetallicRoughness = { baseColorFactor, metallicFactor: 0.3, roughnessFactor: 0.25 };
    const material = glb.add("materials", { pbrMetallicRoughness, doubleSided: true });
    const mesh = glb.add("meshes", { primitives: [{ ...primitive, material }] });
    return glb.add("nodes", { name, mesh, translation: [x, 0, 0] });
}

const nodes = [
    addShell("Draco", -0.85, await withDraco(makeShell(5, 3.2, 1.5)), [0.9, 0.4, 0.2, 1]),
    addShell("Meshopt", 0.85, await withMeshopt(makeShell(4, 3.4, 0.8)), [0.2, 0.55, 0.7, 1]),
];
glb.add("scenes", { nodes });
glb.json.extensionsUsed = glb.json.extensionsRequired = ["KHR_draco_mesh_compression", "EXT_meshopt_compression"];
glb.add("buffers", { byteLength: COLUMNS * ROWS * 24, extensions: { EXT_meshopt_compression: { fallback: true } } });
writeFileSync(new URL("shells.glb", import.meta.url), glb.toBuffer());
