// Writes splats/: one ring of Gaussian splats in every format, with harmonics of each degree.
import { mkdirSync, writeFileSync } from "node:fs";
import * as splats from "../../tools/splats.mjs";
import { encodeZip } from "../../tools/zip.mjs";

const ring = (/** @type {number} */ degree) => splats.createRing(300, degree);
const sog = await splats.encodeSog(ring(3));
const files = {
    "ring.splat": splats.encodeSplat(ring(0)),
    "ring.ply": splats.encodePly(ring(3)),
    "ring.compressed.ply": splats.encodeCompressedPly(ring(3)),
    "ring-v2.spz": splats.encodeSpz(ring(1), 2, true),
    "ring-v3.spz": splats.encodeSpz(ring(3), 3),
    "ring-v4.spz": splats.encodeSpz(ring(3), 4),
    "ring.sog": encodeZip(sog),
    ...Object.fromEntries(Object.entries(sog).map(([name, content]) => [`ring/${name}`, content])),
    "ring.glb": splats.encodeGlb(ring(2)),
};
mkdirSync(new URL("splats/ring", import.meta.url), { recursive: true });
for (const [name, content] of Object.entries(files)) writeFileSync(new URL(`splats/${name}`, import.meta.url), content);
