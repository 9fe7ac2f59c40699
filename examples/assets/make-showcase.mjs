// Writes showcase.glb: a row of materials in a ring of beads, with its own camera, lamp, environment and animation.
import { writeFileSync } from "node:fs";
import { GlbWriter } from "../../tools/glb.mjs";
import { encodePng } from "../../tools/png.mjs";
import { normalize, onCubeFace, range } from "../../tools/vectors.mjs";

const { cos, sin, PI } = Math;
const glb = new GlbWriter();
/** @type {(type: "SCALAR" | "VEC2" | "VEC3", values: number[]) => number} */
const addFloats = (type, values) => glb.addAccessor(type, Float32Array.from(values));

const [COLUMNS, ROWS] = [32, 16];
const grid = range((COLUMNS + 1) * (ROWS + 1)).map((i) => [
    (i % (COLUMNS + 1)) / COLUMNS,
    Math.floor(i / (COLUMNS + 1)) / ROWS,
]);
const points = addFloats(
    "VEC3",
    grid.flatMap(([u, v]) => [sin(u * 2 * PI) * sin(v * PI), cos(v * PI), cos(u * 2 * PI) * sin(v * PI)]),
);
const corners = grid.flatMap(([u, v], i) =>
    u < 1 && v < 1 ? [i, i + COLUMNS + 1, i + 1, i + 1, i + COLUMNS + 1, i + COLUMNS + 2] : [],
);
const ball = {
    attributes: { POSITION: points, NORMAL: points, TEXCOORD_0: addFloats("VEC2", grid.flat()) },
    indices: glb.addAccessor("SCALAR", Uint16Array.from(corners)),
};

/** @type {(color: number[], metallicFactor: number, roughnessFactor: number, extensions?: object, more?: object) => number} */
const addMaterial = (color, metallicFactor, roughnessFactor, extensions = {}, more = {}) =>
    glb.add("materials", {
        pbrMetallicRoughness: { baseColorFactor: [...color, 1], metallicFactor, roughnessFactor, ...more },
        extensions,
    });
/** @type {(material: number, node: object, extensions?: object) => number} */
const addBall = (material, node, extensions) =>
    glb.add("nodes", { ...node, mesh: glb.add("meshes", { primitives: [{ ...ball, material, extensions }] }) });

const stripes = {
    index: glb.addTexture(encodePng(64, 64, (x) => [1, 0.6 + 0.35 * sin((x * PI) / 32), 0.3])),
    extensions: { KHR_texture_transform: { rotation: 0.5, scale: [12, 12] } },
};
const coat = { KHR_materials_clearcoat: { clearcoatFactor: 1, clearcoatRoughnessFactor: 0.1 } };
const row = [
    addMaterial([0.6, 0.02, 0.02], 0, 0.6, coat),
    addMaterial([0.1, 0.01, 0.15], 0, 0.9, {
        KHR_materials_sheen: { sheenColorFactor: [0.9, 0.4, 1], sheenRoughnessFactor: 0.5 },
    }),
    addMaterial([1, 1, 1], 0, 0.1, {
        KHR_materials_transmission: { transmissionFactor: 1 },
        KHR_materials_ior: { ior: 1.3 },
        KHR_materials_volume: { thicknessFactor: 1, attenuationColor: [0.6, 0.9, 0.8], attenuationDistance: 1 },
    }),
    addMaterial([0.5, 0.5, 0.5], 1, 0.2, { KHR_materials_iridescence: { iridescenceFactor: 1 } }),
    addMaterial(
        [1, 1, 1],
        0,
        0.3,
        { KHR_materials_specular: { specularColorFactor: [0.5, 1, 2] } },
        { baseColorTexture: stripes },
    ),
];
const teal = {
    KHR_materials_variants: { mappings: [{ material: addMaterial([0.01, 0.3, 0.35], 0, 0.6, coat), variants: [1] }] },
};
const nodes = row.map((material, i) => addBall(material, { translation: [i * 2.2 - 4.4, 0, 0] }, i ? undefined : teal));

const beads = range(48).map((i) => (i * PI) / 24);
const attributes = {
    TRANSLATION: addFloats(
        "VEC3",
        beads.flatMap((angle) => [6 * cos(angle), -0.7, 3 * sin(angle)]),
    ),
    SCALE: addFloats(
        "VEC3",
        beads.flatMap(() => [0.2, 0.2, 0.2]),
    ),
};
const gold = addMaterial([1, 0.7, 0.3], 1, 0.3);
nodes.push(
    addBall(gold, { extensions: { EXT_mesh_gpu_instancing: { attributes } } }),
    addBall(addMaterial([1, 0.9, 0.7], 0, 1, { KHR_materials_unlit: {} }), {
        translation: [-1, 2, 2],
        scale: [0.12, 0.12, 0.12],
        extensions: { KHR_lights_punctual: { light: 0 } },
    }),
    addBall(gold, { scale: [3, 3, 3], extensions: { KHR_node_visibility: { visible: false } } }),
    glb.add("nodes", {
        camera: glb.add("cameras", { type: "perspective", perspective: { yfov: 0.6, znear: 0.1, zfar: 100 } }),
        translation: [0, 4, 12.5],
        rotation: [sin(-0.155), 0, 0, cos(-0.155)],
    }),
);

const pointer = `/materials/${row[3]}/extensions/KHR_materials_iridescence/iridescenceThicknessMaximum`;
glb.add("animations", {
    samplers: [{ input: addFloats("SCALAR", [0, 4, 8]), output: addFloats("SCALAR", [300, 700, 300]) }],
    channels: [{ sampler: 0, target: { path: "pointer", extensions: { KHR_animation_pointer: { pointer } } } }],
});

// A sky that is warm towards +X, with a horizon that softens level by level. Rows go up, as in an .env file.
const SIZE = 32;
const specularImages = range(Math.log2(SIZE) + 1).map((level) =>
    range(6).map((face) => {
        const size = SIZE >> level;
        const png = encodePng(size, size, (column, line) => {
            const ray = onCubeFace(face, (2 * column + 1) / size - 1, 1 - (2 * line + 1) / size);
            const [x, y] = normalize(ray);
            const sky = 0.6 + 0.35 * Math.tanh(y * size * 0.5);
            return [sky * (0.8 + 0.2 * x), sky * 0.85, sky * (0.85 - 0.15 * x)];
        });
        return glb.add("images", { bufferView: glb.addView(png), mimeType: "image/png" });
    }),
);
const irradianceCoefficients = [
    [3.4, 3.6, 3.8],
    [-1.8, -1.9, -2],
    [0, 0, 0],
    [-0.7, 0, 0.6],
    ...range(5).map((i) => [0.05 * i, 0.05 * i, 0.05 * i]),
];

glb.add("scenes", { nodes, extensions: { EXT_lights_image_based: { light: 0 } } });
glb.json.extensions = {
    KHR_lights_punctual: { lights: [{ type: "point", color: [1, 0.9, 0.7], intensity: 20, range: 12 }] },
    KHR_materials_variants: { variants: [{ name: "Red" }, { name: "Teal" }] },
    EXT_lights_image_based: {
        lights: [
            {
                intensity: 1,
                rotation: [0, sin(0.4), 0, cos(0.4)],
                irradianceCoefficients,
                specularImageSize: SIZE,
                specularImages,
            },
        ],
    },
};
glb.json.extensionsUsed = [...new Set(JSON.stringify(glb.json).match(/(?<=")(KHR|EXT)_\w+/g))];
writeFileSync(new URL("showcase.glb", import.meta.url), glb.toBuffer());
