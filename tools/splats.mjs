// Makes up a cloud of Gaussian splats, and writes it in each format, for the gallery and the benchmarks.
import { gzipSync, zstdCompressSync } from "node:zlib";
import sharp from "sharp";
import { GlbWriter } from "./glb.mjs";
import { normalize, range } from "./vectors.mjs";

/**
 * As a trainer has it.
 * @typedef {object} Splat
 * @property {number[]} position
 * @property {number[]} scale logarithms
 * @property {number[]} rotation w, x, y and z
 * @property {number} opacity
 * @property {number[]} base the coefficients of degree 0
 * @property {number[]} rest red, green and blue of each further one
 *
 * @typedef {{count: number, degree: number, at: (index: number) => Splat}} Cloud
 */

const { PI, sin, cos, sqrt, log, exp, abs, round, min, max, sign } = Math;
const C0 = 0.28209479177387814;

/** @type {(value: number, low: number, high: number, most?: number) => number} */
const quantise = (value, low, high, most = 255) => round(min(max((value - low) / (high - low), 0), 1) * most);
const restCount = (/** @type {Cloud} */ { degree }) => degree * (degree + 2) * 3;

/** From 0 to 1. @type {(index: number, salt: number) => number} */
function noise(index, salt) {
    let bits = Math.imul(index + 1, 0x9e3779b1) ^ Math.imul(salt + 1, 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 15), 0x2c1b3c6d);
    bits = Math.imul(bits ^ (bits >>> 12), 0x297a2d39);
    return ((bits ^ (bits >>> 15)) >>> 0) / 2 ** 32;
}

/** A lopsided ring within 1.5 of the origin. Whatever the count, about twenty splats overlap at each point of its skin. @type {(count: number, degree: number) => Cloud} */
export function createRing(count, degree) {
    const size = log(0.8 * sqrt(10 / count));
    /** @type {Cloud["at"]} */
    const at = (i) => {
        const [u, v] = [(2 * PI * i) / count, 2 * PI * noise(i, 0)];
        const thickness = 0.25 + 0.12 * sin(u + 1);
        const turn = [1, 2, 3, 4].map((salt) => noise(i, salt) - 0.5);
        const rest = [];
        for (let k = 0; k < degree * (degree + 2) * 3; k++) rest.push(0.22 * sin(k * 2.4 + u * 2));
        return {
            position: [
                (1 + thickness * cos(v)) * cos(u),
                (1 + thickness * cos(v)) * sin(u),
                thickness * sin(v) + 0.2 * sin(2 * u),
            ],
            scale: [0.4, -0.4, -1.2].map((bias, axis) => size + bias + noise(i, 5 + axis) - 0.5),
            rotation: normalize(turn),
            opacity: 0.1 + 0.88 * noise(i, 8),
            base: [0, 1, 2].map((k) => sin(u + k * 2.1) + noise(i, 9) - 0.5),
            rest,
        };
    };
    return { count, degree, at };
}

/** Its largest part's place, and the others with the sign that makes that positive. @type {(parts: number[]) => [number, number[]]} */
function dropLargest(parts) {
    const place = parts.map(abs).indexOf(max(...parts.map(abs)));
    return [place, parts.filter((_, i) => i !== place).map((part) => part * sign(parts[place]) * Math.SQRT2)];
}

/** @type {(name: string, count: number, type: string, properties: string[]) => string} */
const element = (name, count, type, properties) =>
    `element ${name} ${count}\n${properties.map((property) => `property ${type} ${property}\n`).join("")}`;
/** @type {(elements: string, ...bodies: (Float32Array | Uint32Array | Uint8Array)[]) => Buffer} */
const joinPly = (elements, ...bodies) =>
    Buffer.concat([
        Buffer.from(`ply\nformat binary_little_endian 1.0\n${elements}end_header\n`),
        ...bodies.map(({ buffer }) => Buffer.from(buffer)),
    ]);
/** @type {(prefix: string, count: number) => string[]} */
const numbered = (prefix, count) => range(count).map((i) => `${prefix}_${i}`);
/** PLY has all the red ones first. @type {(rest: number[]) => number[]} */
const byChannel = (rest) => rest.map((_, i) => rest[((i * 3) % rest.length) + Math.floor((i * 3) / rest.length)]);

/** @type {(cloud: Cloud) => Buffer} */
export function encodePly(cloud) {
    const names = ["x", "y", "z", ...numbered("f_dc", 3), ...numbered("f_rest", restCount(cloud)), "opacity"];
    names.push(...numbered("scale", 3), ...numbered("rot", 4));
    const rows = new Float32Array(cloud.count * names.length);
    for (let i = 0; i < cloud.count; i++) {
        const { position, base, rest, opacity, scale, rotation } = cloud.at(i);
        rows.set(
            [...position, ...base, ...byChannel(rest), -log(1 / opacity - 1), ...scale, ...rotation],
            i * names.length,
        );
    }
    return joinPly(element("vertex", cloud.count, "float", names), rows);
}

/** @type {(cloud: Cloud) => Buffer} */
export function encodeCompressedPly(cloud) {
    const [chunkCount, width] = [Math.ceil(cloud.count / 256), restCount(cloud)];
    const [chunks, words] = [new Float32Array(chunkCount * 18), new Uint32Array(cloud.count * 4)];
    const rests = new Uint8Array(cloud.count * width);
    /** @type {(fields: number[], widths: number[]) => number} */
    const join = (fields, widths) => fields.reduce((word, field, i) => word * 2 ** widths[i] + field, 0);
    for (let first = 0; first < cloud.count; first += 256) {
        const splats = range(min(256, cloud.count - first)).map((i) => cloud.at(first + i));
        const triples = splats.map(({ position, scale, base }) => [position, scale, base.map((c) => 0.5 + C0 * c)]);
        const ends = range(3).map((k) =>
            [min, max].map((end) => range(3).map((axis) => end(...triples.map((t) => t[k][axis])))),
        );
        chunks.set(ends.flat(2), (first / 256) * 18);
        splats.forEach(({ rotation, opacity, rest }, i) => {
            /** @type {(k: number, widths: number[]) => number} */
            const pack = (k, widths) =>
                join(
                    triples[i][k].map((value, axis) =>
                        quantise(value, ends[k][0][axis], ends[k][1][axis], 2 ** widths[axis] - 1),
                    ),
                    widths,
                );
            const [place, others] = dropLargest(rotation);
            const turn = join([place, ...others.map((part) => quantise(part, -1, 1, 1023))], [2, 10, 10, 10]);
            const color = pack(2, [8, 8, 8]) * 256 + quantise(opacity, 0, 1);
            words.set([pack(0, [11, 10, 11]), turn, pack(1, [11, 10, 11]), color], (first + i) * 4);
            rests.set(
                byChannel(rest).map((value) => quantise(value, -4, 4)),
                (first + i) * width,
            );
        });
    }
    const ranges = [
        ["x", "y", "z"],
        ["scale_x", "scale_y", "scale_z"],
        ["r", "g", "b"],
    ].flatMap((names) => ["min", "max"].flatMap((end) => names.map((name) => `${end}_${name}`)));
    const elements =
        element("chunk", chunkCount, "float", ranges) +
        element(
            "vertex",
            cloud.count,
            "uint",
            ["position", "rotation", "scale", "color"].map((name) => `packed_${name}`),
        ) +
        (width ? element("sh", cloud.count, "uchar", numbered("f_rest", width)) : "");
    return joinPly(elements, chunks, words, rests);
}

/** @type {(cloud: Cloud) => Buffer} */
export function encodeSplat(cloud) {
    const floats = new Float32Array(cloud.count * 8);
    const bytes = Buffer.from(floats.buffer);
    for (let i = 0; i < cloud.count; i++) {
        const { position, scale, base, opacity, rotation } = cloud.at(i);
        floats.set([...position, ...scale.map(exp)], i * 8);
        bytes.set(
            [...base.map((c) => 0.5 + C0 * c), opacity].map((value) => quantise(value, 0, 1)),
            i * 32 + 24,
        );
        bytes.set(
            rotation.map((part) => quantise(part, -1, 1)),
            i * 32 + 28,
        );
    }
    return bytes;
}

/** Half a turn about X, as SPZ has Y up. @type {(splat: Splat) => Splat} */
function turnUp({ position: [x, y, z], rotation: [w, i, j, k], rest, ...others }) {
    const signs = [-1, -1, 1, -1, 1, 1, -1, 1, -1, 1, -1, -1, 1, -1, 1];
    const turned = rest.map((value, place) => value * signs[Math.floor(place / 3)]);
    return { position: [x, -y, -z], rotation: [w, i, -j, -k], rest: turned, ...others };
}

/** @type {(cloud: Cloud, version: number, antialiased?: boolean) => Buffer} */
export function encodeSpz(cloud, version, antialiased = false) {
    const widths = [9, 1, 3, 3, version > 2 ? 4 : 3, restCount(cloud)].filter(Boolean);
    const streams = widths.map((width) => Buffer.alloc(width * cloud.count));
    for (let i = 0; i < cloud.count; i++) {
        const {
            position,
            opacity,
            base,
            scale,
            rotation: [w, ...xyz],
            rest,
        } = turnUp(cloud.at(i));
        position.forEach((value, axis) => streams[0].writeIntLE(round(value * 4096), i * 9 + axis * 3, 3));
        streams[1][i] = quantise(opacity, 0, 1);
        streams[2].set(
            base.map((value) => quantise(value * 0.15, -0.5, 0.5)),
            i * 3,
        );
        streams[3].set(
            scale.map((value) => round(max(value + 10, 0) * 16)),
            i * 3,
        );
        const [place, others] = dropLargest([...xyz, w]);
        const word = others.reduce(
            (bits, part) => bits * 1024 + (part < 0 ? 512 : 0) + quantise(abs(part), 0, 1, 511),
            place,
        );
        if (version > 2) streams[4].writeUInt32LE(word, i * 4);
        else
            streams[4].set(
                xyz.map((part) => quantise(part * sign(w), -1, 1)),
                i * 3,
            );
        streams[5]?.set(
            rest.map((value) => round(value * 128 + 128)),
            i * rest.length,
        );
    }
    const header = Buffer.from(Uint32Array.of(0x5053474e, version, cloud.count, 0, 32, 0, 0, 0).buffer);
    header.set([cloud.degree, 12, Number(antialiased), version < 4 ? 0 : streams.length], 12);
    if (version < 4) return gzipSync(Buffer.concat([header.subarray(0, 16), ...streams]));
    const packed = streams.map((stream) => zstdCompressSync(stream));
    const table = Uint32Array.from(packed.flatMap((stream, i) => [stream.length, 0, streams[i].length, 0]));
    return Buffer.concat([header, Buffer.from(table.buffer), ...packed]);
}

/** The files of a SOG folder. Its palette of harmonics is that of evenly spaced splats. @type {(cloud: Cloud) => Promise<Record<string, Buffer>>} */
export async function encodeSog(cloud) {
    const [side, paletteSize, coefficients] = [Math.ceil(sqrt(cloud.count)), 512, restCount(cloud) / 3];
    const names = ["means_l", "means_u", "scales", "quats", "sh0", "shN_labels"];
    const images = names.map(() => Buffer.alloc(side * side * 4));
    for (let i = 0; i < cloud.count; i++) {
        const { position, scale, rotation, base, opacity } = cloud.at(i);
        const means = position.map((value) => quantise(sign(value) * log(abs(value) + 1), -1, 1, 65535));
        const [[place, others], label] = [dropLargest(rotation), round((i / cloud.count) * (paletteSize - 1))];
        [
            [...means, 255],
            [...means.map((value) => value >> 8), 255],
            [...scale.map((value) => quantise(value, -10, 0)), 255],
            [...others.map((part) => quantise(part, -1, 1)), 252 + place],
            [...base.map((value) => quantise(value, -2, 2)), quantise(opacity, 0, 1)],
            [label, label >> 8, 0, 255],
        ].forEach((texel, k) => images[k].set(texel, i * 4));
    }
    const palette = range(paletteSize)
        .flatMap((label) => cloud.at((label / (paletteSize - 1)) * cloud.count).rest)
        .flatMap((value, i) => [quantise(value, -1, 1), ...(i % 3 === 2 ? [255] : [])]);
    /** @type {(low: number, high: number) => number[]} */
    const codebook = (low, high) => range(256).map((i) => Number((low + ((high - low) * i) / 255).toFixed(4)));
    const meta = {
        version: 2,
        count: cloud.count,
        means: { mins: [-1, -1, -1], maxs: [1, 1, 1], files: ["means_l.webp", "means_u.webp"] },
        scales: { codebook: codebook(-10, 0), files: ["scales.webp"] },
        quats: { files: ["quats.webp"] },
        sh0: { codebook: codebook(-2, 2), files: ["sh0.webp"] },
        shN: {
            count: paletteSize,
            bands: cloud.degree,
            codebook: codebook(-1, 1),
            files: ["shN_centroids.webp", "shN_labels.webp"],
        },
    };
    /** @type {(data: Buffer, width: number) => Promise<Buffer>} */
    const toWebp = (data, width) =>
        sharp(data, { raw: { width, height: data.length / 4 / width, channels: 4 } })
            .webp({ lossless: true, effort: 1 })
            .toBuffer();
    /** @type {Record<string, Buffer>} */
    const files = {
        "meta.json": Buffer.from(JSON.stringify(meta)),
        "shN_centroids.webp": await toWebp(Buffer.from(palette), coefficients * 64),
    };
    for (const [k, name] of names.entries()) files[`${name}.webp`] = await toWebp(images[k], side);
    return files;
}

/** Its node turns it as the loaders of the other formats do. @type {(cloud: Cloud) => Buffer} */
export function encodeGlb(cloud) {
    const [glb, name, splats] = [new GlbWriter(), "KHR_gaussian_splatting", range(cloud.count).map(cloud.at)];
    /** @type {(type: "SCALAR" | "VEC3" | "VEC4", read: (splat: Splat) => number[]) => number} */
    const add = (type, read) => glb.addAccessor(type, Float32Array.from(splats.flatMap(read)));
    const attributes = {
        POSITION: add("VEC3", ({ position }) => position),
        [`${name}:ROTATION`]: add("VEC4", ({ rotation: [w, ...xyz] }) => [...xyz, w]),
        [`${name}:SCALE`]: add("VEC3", ({ scale }) => scale.map(exp)),
        [`${name}:OPACITY`]: add("SCALAR", ({ opacity }) => [opacity]),
    };
    for (const k of range((cloud.degree + 1) ** 2)) {
        const degree = Math.floor(sqrt(k));
        const accessor = add("VEC3", ({ base, rest }) => (k ? rest.slice(k * 3 - 3, k * 3) : base));
        Object.assign(attributes, { [`${name}:SH_DEGREE_${degree}_COEF_${k - degree ** 2}`]: accessor });
    }
    const extensions = { [name]: { kernel: "ellipse", colorSpace: "srgb_rec709_display" } };
    const mesh = glb.add("meshes", { primitives: [{ mode: 0, attributes, extensions }] });
    glb.add("scenes", { nodes: [glb.add("nodes", { mesh, rotation: [0, 0, 1, 0] })] });
    glb.add("extensionsUsed", /** @type {any} */ (name));
    return glb.toBuffer();
}
