// Writes character.glb: a small figure with 17 joints, two morph targets and four clips.
// Usage: node make-character.mjs
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { GlbWriter } from "../../tools/glb.mjs";
import { normalize } from "../../tools/vectors.mjs";

/** @import { Vector } from "../../tools/vectors.mjs" */

const { sin, cos, max, PI } = Math;
const [SUIT, SKIN, DARK] = [
    [0.85, 0.3, 0.06],
    [0.8, 0.78, 0.7],
    [0.03, 0.05, 0.09],
];

/** @type {(side: string, x: number) => [string, string, Vector][]} */
const limbs = (side, x) => [
    [`${side}Arm`, "Chest", [0.26 * x, 1.28, 0]],
    [`${side}Forearm`, `${side}Arm`, [0.26 * x, 1.02, 0]],
    [`${side}Hand`, `${side}Forearm`, [0.26 * x, 0.78, 0]],
    [`${side}Thigh`, "Hips", [0.1 * x, 0.8, 0]],
    [`${side}Shin`, `${side}Thigh`, [0.1 * x, 0.44, 0]],
    [`${side}Foot`, `${side}Shin`, [0.1 * x, 0.1, 0]],
];
/** Each with its parent, and its place in the bind pose. @type {[string, string, Vector][]} */
const JOINTS = [
    ["Hips", "", [0, 0.85, 0]],
    ["Spine", "Hips", [0, 1, 0]],
    ["Chest", "Spine", [0, 1.2, 0]],
    ["Neck", "Chest", [0, 1.38, 0]],
    ["Head", "Neck", [0, 1.46, 0]],
    ...limbs("Left", 1),
    ...limbs("Right", -1),
];
/** @type {(name: string) => number} */
const jointOf = (name) => JOINTS.findIndex((joint) => joint[0] === name);

const vertex = /** @type {Record<string, number[]>} */ (
    Object.fromEntries(["position", "normal", "color", "joints", "weights", "indices"].map((key) => [key, []]))
);
/** The offsets of positions and of normals. */
const morphs = /** @type {Record<string, number[][]>} */ ({ Belly: [[], []], Surprise: [[], []] });

// Each joint of the chain, from the top, hands over smoothly to the next across that one's height.
/** @type {(chain: string[], y: number) => Vector} */
function weigh(chain, y) {
    const heights = chain.map((name) => JOINTS[jointOf(name)][2][1]);
    const down = Math.sign(heights[0] - (heights[1] ?? 0));
    const past = [1, ...heights.slice(1).map((at) => Math.min(max(0.5 + ((at - y) * down) / 0.16, 0), 1)), 0];
    return [0, 1, 2, 3].map((i) => (i < chain.length ? past[i] - past[i + 1] : 0));
}

// An ellipsoid, drawn out upwards by `length`. A morph target gives it other radii.
/** @type {(chain: string[], color: Vector, center: Vector, radii: Vector, length?: number, targets?: Record<string, Vector>) => void} */
function addCapsule(chain, color, center, radii, length = 0, targets = {}) {
    const [sides, caps, middles] = [radii[0] > 0.1 ? 12 : 7, radii[0] > 0.1 ? 4 : 2, Math.ceil(length / 0.11)];
    const rings = [
        ...Array.from({ length: caps }, (_, i) => [(i / caps - 1) * (PI / 2), -length / 2]),
        ...Array.from({ length: middles + 1 }, (_, i) => [0, (i / (middles || 1) - 0.5) * length]),
        ...Array.from({ length: caps }, (_, i) => [((i + 1) / caps) * (PI / 2), length / 2]),
    ];
    const first = vertex.position.length / 3;
    rings.forEach(([latitude, lift], ring) => {
        for (let side = 0; side < sides; side++) {
            const turn = (side / sides) * 2 * PI;
            const outward = [cos(latitude) * sin(turn), sin(latitude), cos(latitude) * cos(turn)];
            const shapeOf = (/** @type {Vector} */ sizes) => [
                outward.map((value, k) => center[k] + value * sizes[k] + (k === 1 ? lift : 0)),
                normalize(outward.map((value, k) => value / sizes[k])),
            ];
            const shape = shapeOf(radii);
            vertex.position.push(...shape[0]);
            vertex.normal.push(...shape[1]);
            vertex.color.push(...color);
            const weights = weigh(chain, shape[0][1]);
            vertex.weights.push(...weights);
            vertex.joints.push(...weights.map((weight, i) => (weight ? jointOf(chain[i]) : 0)));
            for (const [name, offsets] of Object.entries(morphs)) {
                shapeOf(targets[name] ?? radii).forEach((v, i) => offsets[i].push(...v.map((x, k) => x - shape[i][k])));
            }
            const [a, b] = [side, (side + 1) % sides].map((at) => first + ring * sides + at);
            if (ring < rings.length - 1) vertex.indices.push(a, b, b + sides, a, b + sides, a + sides);
        }
    });
}

addCapsule(["Hips", "Spine", "Chest"], SUIT, [0, 1.07, 0], [0.2, 0.16, 0.14], 0.33, { Belly: [0.22, 0.18, 0.28] });
addCapsule(["Head"], SKIN, [0, 1.58, 0], [0.2, 0.18, 0.18]);
for (const [side, x] of Object.entries({ Left: 1, Right: -1 })) {
    const [arm, forearm, hand, thigh, shin, foot] = limbs(side, x).map(([name]) => name);
    addCapsule(["Head"], DARK, [0.07 * x, 1.6, 0.16], [0.03, 0.04, 0.025], 0, { Surprise: [0.06, 0.075, 0.04] });
    addCapsule([arm, forearm], SUIT, [0.26 * x, 1.05, 0], [0.06, 0.06, 0.06], 0.46);
    addCapsule([hand], SKIN, [0.26 * x, 0.73, 0], [0.065, 0.075, 0.065]);
    addCapsule([thigh, shin], DARK, [0.1 * x, 0.46, 0], [0.08, 0.08, 0.08], 0.64);
    addCapsule([foot], SKIN, [0.1 * x, 0.06, 0.05], [0.085, 0.06, 0.15]);
}

/** About X and then Z. @type {(pitch: number, roll?: number) => Vector} */
function turned(pitch, roll = 0) {
    const [sx, cx, sz, cz] = [sin(pitch / 2), cos(pitch / 2), sin(roll / 2), cos(roll / 2)];
    return [cz * sx, sz * sx, sz * cx, cz * cx];
}

// A pose gives rotations by joint, and may give the hips' `translation` and the morph `weights`.
/** @type {(stride: number, bend: number) => (phase: number) => Record<string, Vector>} */
const gait = (stride, bend) => (phase) => ({
    translation: [0, 0.84 + 0.04 * stride * cos(2 * phase), 0],
    Hips: turned(0, 0.05 * sin(phase)),
    Spine: turned(0.2 * bend, -0.05 * sin(phase)),
    Chest: turned(0.04 * cos(2 * phase)),
    Neck: turned(-0.1 * bend),
    Head: turned(-0.05 * cos(2 * phase)),
    ...Object.fromEntries(
        Object.entries({ Left: 1, Right: -1 }).flatMap(([side, x]) => [
            [`${side}Arm`, turned(stride * x * sin(phase), 0.12 * x)],
            [`${side}Forearm`, turned(-bend + 0.2 * x * sin(phase))],
            [`${side}Hand`, turned(0.2 * x * sin(phase))],
            [`${side}Thigh`, turned(-stride * x * sin(phase) - 0.25 * bend)],
            [`${side}Shin`, turned(0.3 * bend + 1.5 * stride * max(x * cos(phase), 0))],
            [`${side}Foot`, turned(-0.2 * x * sin(phase))],
        ]),
    ),
});

/** Each lasts a second. @type {Record<string, (phase: number) => Record<string, Vector>>} */
const CLIPS = {
    Walk: gait(0.5, 0.3),
    Run: gait(0.95, 1.3),
    Wave: (phase) => ({
        RightArm: turned(0, -2.2),
        RightForearm: turned(0, -0.5 + 0.5 * sin(2 * phase)),
        RightHand: turned(0, 0.3 * sin(2 * phase)),
        LeftArm: turned(0, 0.9),
        Head: turned(0, 0.2 * sin(phase)),
        weights: [0, 0.5 - 0.5 * cos(phase)],
    }),
    Bow: (phase) => ({
        Spine: turned(0.35 - 0.25 * cos(phase)),
        Chest: turned(0.25 - 0.25 * cos(phase)),
        Head: turned(0.15 - 0.15 * cos(phase)),
    }),
};

const glb = new GlbWriter();
/** @type {(type: "SCALAR" | "VEC3" | "VEC4" | "MAT4", values: number[]) => number} */
const floats = (type, values) => glb.addAccessor(type, Float32Array.from(values));

for (const [name, parent, place] of JOINTS) {
    const children = JOINTS.flatMap((joint, i) => (joint[1] === name ? [i] : []));
    const translation = place.map((value, k) => value - (parent ? JOINTS[jointOf(parent)][2][k] : 0));
    glb.add("nodes", { name, translation, ...(children.length ? { children } : {}) });
}
const inverseBinds = JOINTS.flatMap(([, , [x, y, z]]) => [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, -x, -y, -z, 1]);
const skin = glb.add("skins", { joints: JOINTS.map((_, i) => i), inverseBindMatrices: floats("MAT4", inverseBinds) });
const primitive = {
    attributes: {
        POSITION: floats("VEC3", vertex.position),
        NORMAL: floats("VEC3", vertex.normal),
        COLOR_0: floats("VEC3", vertex.color),
        JOINTS_0: glb.addAccessor("VEC4", Uint8Array.from(vertex.joints)),
        WEIGHTS_0: floats("VEC4", vertex.weights),
    },
    indices: glb.addAccessor("SCALAR", Uint16Array.from(vertex.indices)),
    material: glb.add("materials", { pbrMetallicRoughness: { metallicFactor: 0, roughnessFactor: 0.5 } }),
    targets: Object.values(morphs).map(([at, toward]) => ({
        POSITION: floats("VEC3", at),
        NORMAL: floats("VEC3", toward),
    })),
};
const mesh = glb.add("meshes", {
    primitives: [primitive],
    weights: [0, 0],
    extras: { targetNames: Object.keys(morphs) },
});
const body = glb.add("nodes", { name: "Body", mesh, skin });
glb.add("scenes", { nodes: [0, body] });

const times = Array.from({ length: 21 }, (_, i) => i / 20);
const input = floats("SCALAR", times);
for (const [name, poseAt] of Object.entries(CLIPS)) {
    const poses = times.map((time) => poseAt(time * 2 * PI));
    const keys = Object.keys(poses[0]);
    const samplers = keys.map((key) => {
        const type = key === "weights" ? "SCALAR" : key === "translation" ? "VEC3" : "VEC4";
        return {
            input,
            output: floats(
                type,
                poses.flatMap((pose) => pose[key]),
            ),
        };
    });
    const channels = keys.map((key, sampler) => ({
        sampler,
        target:
            jointOf(key) < 0
                ? { node: key === "weights" ? body : 0, path: key }
                : { node: jointOf(key), path: "rotation" },
    }));
    glb.add("animations", { name, samplers, channels });
}
writeFileSync(join(import.meta.dirname, "character.glb"), glb.toBuffer());
