// Writes made-up surroundings: dusk.hdr and the six faces of the same view, and two tiled rooms as panoramas.
import { mkdirSync, writeFileSync } from "node:fs";
import { encodeHdr } from "../../tools/hdr.mjs";
import { encodePng } from "../../tools/png.mjs";
import { normalize, onCubeFace } from "../../tools/vectors.mjs";

/** @import { Vector } from "../../tools/vectors.mjs" */
/** @type {(a: Vector, b: Vector, amount: number) => Vector} */
const mix = (a, b, amount) => a.map((value, i) => value + (b[i] - value) * Math.min(Math.max(amount, 0), 1));

const SUN = [-0.48, 0.22, 0.849];

/** A low sun over hills and a lake. @type {(direction: Vector) => Vector} */
function dusk([x, y, z]) {
    const around = Math.atan2(x, z);
    const fromSun = Math.hypot(x - SUN[0], Math.abs(y) - SUN[1], z - SUN[2]);
    const glow = mix([1.5, 0.75, 0.3], [0.55, 0.42, 0.5], fromSun / 1.4);
    const sun = (y > 0 ? 400 : 12) * Math.exp(-((fromSun / 0.03) ** 2)) + 0.5 * Math.exp(-fromSun / 0.15);
    let color = mix(glow, [0.08, 0.2, 0.55], Math.abs(y) ** 0.6 * 1.2).map((c, i) => c + sun * [1, 0.8, 0.55][i]);
    for (const [height, waves, shade] of [
        [0.1, 5, 0.2],
        [0.055, 8, 0.06],
    ]) {
        const ridge = height * (1 + 0.45 * Math.sin(around * waves + 1) + 0.2 * Math.sin(around * (2 * waves + 3)));
        color = mix(color, [shade, shade * 0.85, shade * 1.3], (ridge - Math.abs(y)) / 0.008);
    }
    return y > 0 ? color : color.map((c, i) => c * (0.6 + 0.45 * y) * [0.8, 0.95, 1][i]);
}

/** Seen from the middle of a room of 6 x 4 x 6, with a lamp and a bright panel on each wall. @type {(paint: Vector) => (direction: Vector) => Vector} */
const room = (paint) => (direction) => {
    const distances = direction.map((c, axis) => [3, 2, 3][axis] / Math.abs(c));
    const distance = Math.min(...distances);
    const [x, y, z] = direction.map((c) => c * distance);
    if (distances[1] === distance) return y > 0 && Math.hypot(x, z) < 0.9 ? [4, 4, 3.6] : [0.3, 0.3, 0.3];
    const along = distances[0] === distance ? z : x;
    if (Math.abs(along) < 0.5 && Math.abs(y + 0.5) < 1.2) return [1.6, 1.6, 1.5];
    return paint.map((c) => c * ((Math.floor(along) + Math.floor(y)) & 1 ? 1 : 0.45));
};

/** @type {(name: string, bytes: Uint8Array) => void} */
const write = (name, bytes) => writeFileSync(new URL(name, import.meta.url), bytes);

write("dusk.hdr", encodeHdr(1024, dusk));
write("red-room.hdr", encodeHdr(512, room([0.9, 0.25, 0.12])));
write("blue-room.hdr", encodeHdr(512, room([0.12, 0.4, 0.9])));

const FACE_SIZE = 256;
mkdirSync(new URL("dusk", import.meta.url), { recursive: true });
["px", "nx", "py", "ny", "pz", "nz"].forEach((name, face) => {
    const picture = encodePng(FACE_SIZE, FACE_SIZE, (...pixel) => {
        const [u, v] = pixel.map((c) => ((c + 0.5) * 2) / FACE_SIZE - 1);
        return dusk(normalize(onCubeFace(face, u, v))).map((c) => (1 - Math.exp(-1.4 * c)) ** (1 / 2.2));
    });
    write(`dusk/${name}.png`, picture);
});
