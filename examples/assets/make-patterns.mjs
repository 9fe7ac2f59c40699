// Writes the maps of the material scenes: patterns.png, whose four channels all differ, and dimples.png, a normal map.
import { writeFileSync } from "node:fs";
import { encodePng } from "../../tools/png.mjs";

const SIZE = 128;

/** @type {(turns: number) => number} */
const wave = (turns) => Math.sin(turns * 2 * Math.PI);
/** @type {(value: number) => number} */
const edge = (value) => 0.55 + 0.45 * Math.tanh(value * 5);

/** @type {(name: string, colorAt: (u: number, v: number) => number[]) => void} */
function write(name, colorAt) {
    const png = encodePng(SIZE, SIZE, (x, y) => colorAt((x + 0.5) / SIZE, (y + 0.5) / SIZE));
    writeFileSync(new URL(name, import.meta.url), png);
}

write("patterns.png", (u, v) => [
    edge(wave(u * 4) * wave(v * 3)),
    edge(wave(v * 4 + wave(u * 4) / 8)),
    edge(wave(u * 6)),
    edge(wave(u * 4 + v * 3)),
]);

write("dimples.png", (u, v) => {
    const slopes = [0.6 * wave(u * 8 + 0.25) * wave(v * 4), 0.6 * wave(u * 8) * wave(v * 4 + 0.25), 1];
    return slopes.map((slope) => 0.5 + slope / Math.hypot(...slopes) / 2);
});
