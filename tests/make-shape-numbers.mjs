// Writes shape_numbers.h: sums over the vertices and triangles of Babylon.js's shapes, for test_shapes.c.
// `make references` installs Babylon.js.
import { writeFileSync } from "node:fs";
import * as lib from "../.toolchain/babylon/node_modules/@babylonjs/core/index.js";

const scene = new lib.Scene(new lib.NullEngine());
const points = (...rows) => rows.map((row) => lib.Vector3.FromArray(row));
const PATH = points([0, 0, 0], [1, 0.5, 0], [1, 0.5, 0], [2, 0, 1], [2, 2, 2], [0, 3, 2]);
const OUTLINE = points([0, 1, 0], [-1, 0, 0.2], [0, -0.5, 0], [0.7, 0, 0]);
const SCALES = [1, 0.5, 0.6, 0.8, 1.2, 0.3];
const CURVE = PATH.toSpliced(2, 1);
const faceUV = Array.from({ length: 6 }, (_, i) => new lib.Vector4(i / 8, 0.25, (i + 1) / 8, 1));
const buffer = Uint8Array.from({ length: 8 * 6 * 4 }, (_, i) => (i * 37) % 256);
const paths = [PATH.slice(3), OUTLINE.slice(0, 3), PATH.slice(0, 2).concat(points([3, 3, -1]))];

const SHAPES = {
    box: ["CreateBox", { size: 2 }],
    cuboid: ["CreateBox", { width: 1, height: 2, depth: 3, faceUV }],
    sphere: ["CreateSphere", { segments: 3, diameter: 3 }],
    bowl: ["CreateSphere", { segments: 2, diameterX: 2, diameterZ: 0.5, arc: 0.7, slice: 0.6 }],
    torus: ["CreateTorus", { diameter: 3, tessellation: 5 }],
    cylinder: ["CreateCylinder", {}],
    cone: ["CreateCylinder", { diameterTop: 0.2, tessellation: 5, subdivisions: 3, arc: 0.8, cap: 1, faceUV }],
    plane: ["CreatePlane", { width: 2, height: 3 }],
    back_plane: ["CreatePlane", { width: 2, height: 3, sideOrientation: lib.Mesh.BACKSIDE }],
    both_planes: ["CreatePlane", { width: 2, height: 3, sideOrientation: lib.Mesh.DOUBLESIDE }],
    disc: ["CreateDisc", {}],
    sector: ["CreateDisc", { radius: 2, tessellation: 6, arc: 0.3 }],
    ground: ["CreateGround", { width: 4, height: 2, subdivisionsX: 3, subdivisionsY: 2 }],
    height_map: [
        "CreateGroundFromHeightMap",
        { data: buffer, width: 8, height: 6 },
        { subdivisions: 4, minHeight: -1, maxHeight: 2 },
    ],
    capsule: ["CreateCapsule", { height: 2, radiusTop: 0.3, radiusBottom: 0.6, tessellation: 5, capSubdivisions: 3 }],
    torus_knot: ["CreateTorusKnot", { radialSegments: 12, tubularSegments: 4 }],
    ...Object.fromEntries(Array.from({ length: 15 }, (_, type) => [`solid_${type}`, ["CreatePolyhedron", { type }]])),
    smooth_solid: ["CreatePolyhedron", { type: 2, sizeY: 2, flat: false }],
    ribbon: ["CreateRibbon", { pathArray: paths, closeArray: true }],
    lone_ribbon: ["CreateRibbon", { pathArray: [CURVE], offset: 2 }],
    tube: ["CreateTube", { path: PATH, tessellation: 5, radiusFunction: (i) => SCALES[i] }],
    capped_tube: ["CreateTube", { path: CURVE, radius: 0.3, tessellation: 4, arc: 0.9, cap: 3 }],
    extrusion: ["ExtrudeShape", { shape: OUTLINE, path: CURVE, scale: 0.4, rotation: 0.2, cap: 2, closeShape: true }],
    aimed_extrusion: ["ExtrudeShape", { shape: OUTLINE, path: CURVE, firstNormal: new lib.Vector3(0, 1, 1) }],
    lines: ["CreateLineSystem", { lines: [PATH.slice(0, 4), PATH.slice(4)] }],
    dashed_lines: ["CreateDashedLines", { points: CURVE, dashNb: 20, dashSize: 2 }],
};

// As weight_of in test_shapes.c.
const weightOf = (index) => 1 + ((index * 7) % 13);

function sumsOf(mesh, kind, width) {
    const sums = Array(width).fill(0);
    (mesh.getVerticesData(kind) ?? []).forEach((value, i) => {
        sums[i % width] += weightOf(Math.floor(i / width)) * (kind === "uv" && i % 2 ? 1 - value : value);
    });
    return sums;
}

/** Whatever the order of the faces and their first corners. Triangles with no area do not count. */
function sumOfFaces(mesh) {
    const indices = [...mesh.getIndices()];
    const size = mesh instanceof lib.LinesMesh ? 2 : 3;
    const at = (index) => lib.Vector3.FromArray(mesh.getVerticesData("position"), index * 3);
    let sum = 0;
    for (let i = 0; i < indices.length; i += size) {
        const face = indices.slice(i, i + size);
        const [a, b, c] = face.map(at);
        if (c && b.subtract(a).cross(c.subtract(a)).length() < 1e-5) continue;
        face.forEach((index, k) => (sum += weightOf(index) * face[(k + 1) % size]));
    }
    return sum;
}

const rows = Object.entries(SHAPES).map(([name, [builder, ...options]]) => {
    const mesh = lib[builder](name, ...options, scene);
    const sums = [...sumsOf(mesh, "position", 3), ...sumsOf(mesh, "normal", 3), ...sumsOf(mesh, "uv", 2)];
    return `    {"${name}", ${mesh.getTotalVertices()}, ${sumOfFaces(mesh)}, {${sums.map((sum) => sum.toFixed(4)).join(", ")}}},`;
});
writeFileSync(
    new URL("shape_numbers.h", import.meta.url),
    `// Babylon.js's numbers, as make-shape-numbers.mjs writes them.
#pragma once

static const struct {
    const char* name;
    unsigned vertex_count, face_sum;
    double sums[8]; // of positions, normals and UVs
} SHAPE_NUMBERS[] = {
${rows.join("\n")}
};
`,
);
