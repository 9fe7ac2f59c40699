// Writes the GLB files that the gallery and the benchmarks make for themselves.
import { words } from "./bytes.mjs";

/** @typedef {Float32Array | Uint32Array | Uint16Array | Uint8Array} Numbers */

const TYPES = { SCALAR: 1, VEC2: 2, VEC3: 3, VEC4: 4, MAT4: 16 };
const COMPONENT_TYPES = /** @type {Record<string, number>} */ ({
    Uint8Array: 5121,
    Uint16Array: 5123,
    Uint32Array: 5125,
    Float32Array: 5126,
});

/** @type {(bytes: Uint8Array, filler: number) => Buffer} */
const pad = (bytes, filler) => Buffer.concat([bytes, Buffer.alloc(-bytes.length & 3, filler)]);

export class GlbWriter {
    /** @type {Record<string, any>} */
    json = { asset: { version: "2.0" }, scene: 0 };
    /** @type {Buffer[]} */
    #chunks = [];
    #length = 0;

    /**
     * Appends to a top-level list, and gives the new index.
     * @type {(list: string, item: object) => number}
     */
    add = (list, item) => (this.json[list] ??= []).push(item) - 1;

    /** @type {(data: Numbers) => number} */
    addView = ({ buffer, byteOffset, byteLength }) => {
        const view = this.add("bufferViews", { buffer: 0, byteOffset: this.#length, byteLength });
        const chunk = pad(new Uint8Array(buffer, byteOffset, byteLength), 0);
        this.#chunks.push(chunk);
        this.#length += chunk.length;
        return view;
    };

    /** @type {(type: keyof typeof TYPES, data: Numbers) => number} */
    addAccessor = (type, data) => {
        const size = TYPES[type];
        const [min, max] = [Array(size).fill(Infinity), Array(size).fill(-Infinity)];
        data.forEach((value, i) => {
            min[i % size] = Math.min(min[i % size], value);
            max[i % size] = Math.max(max[i % size], value);
        });
        const componentType = COMPONENT_TYPES[data.constructor.name];
        return this.add("accessors", {
            bufferView: this.addView(data),
            componentType,
            type,
            count: data.length / size,
            min,
            max,
        });
    };

    /** @type {(png: Uint8Array) => number} */
    addTexture = (png) =>
        this.add("textures", { source: this.add("images", { bufferView: this.addView(png), mimeType: "image/png" }) });

    toBuffer() {
        const buffers = [{ byteLength: this.#length }, ...(this.json.buffers ?? [])];
        const json = pad(Buffer.from(JSON.stringify({ ...this.json, buffers })), 0x20);
        const header = words(0x46546c67, 2, 28 + json.length + this.#length, json.length, 0x4e4f534a);
        return Buffer.concat([header, json, words(this.#length, 0x004e4942), ...this.#chunks]);
    }
}

/**
 * The primitive of a unit box, without a material.
 * @type {(glb: GlbWriter) => object}
 */
export function addBox(glb) {
    const [points, normals, indices] = /** @type {number[][]} */ ([[], [], []]);
    for (let face = 0; face < 6; face++) {
        const sign = face < 3 ? 1 : -1;
        /** @type {(...vector: number[]) => number[]} */
        const turn = (...vector) => vector.map((_, i) => vector[(i + face) % 3]);
        for (let corner = 0; corner < 4; corner++) {
            points.push(...turn(((corner % 2) - 0.5) * sign, (corner >> 1) - 0.5, sign / 2));
            normals.push(...turn(0, 0, sign));
        }
        indices.push(...[0, 1, 2, 2, 1, 3].map((corner) => face * 4 + corner));
    }
    const [POSITION, NORMAL] = [points, normals].map((list) => glb.addAccessor("VEC3", Float32Array.from(list)));
    return { attributes: { POSITION, NORMAL }, indices: glb.addAccessor("SCALAR", Uint16Array.from(indices)) };
}
