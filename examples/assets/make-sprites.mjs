// Writes sprites.png: two rows of four cells. The first row is a wheel that opens; the second has a tree, a flag, a
// glow and a ring. Clear texels are white, so that the cells also suit multiplying.
import { writeFileSync } from "node:fs";
import { encodePng } from "../../tools/png.mjs";

const CELL = 64;

/** How much of a texel lies within a shape, from its centre's distance inside, where a cell is 2 wide.
 * @type {(inside: number) => number} */
const cover = (inside) => Math.min(Math.max(inside * 16 + 0.5, 0), 1);

/** @typedef {(x: number, y: number) => number[]} Painter */

/** @type {(gap: number) => Painter} */
const wheel = (gap) => (x, y) => {
    const radius = Math.hypot(x, y);
    const hub = cover(0.25 - radius);
    const blade = Math.sin(Math.atan2(y, x) * 3 + radius * 2) + 1 - gap * 1.6;
    const alpha = Math.max(hub, cover(Math.min(0.85 - radius, (blade * radius) / 3)));
    return [1 - hub * 0.6, 0.85 - radius * 0.3 - hub * 0.5, 0.2, alpha];
};

/** @type {Painter[]} */
const CELLS = [
    ...[0.1, 0.35, 0.6, 0.85].map(wheel),
    (x, y) => {
        const crown = cover(Math.min((y + 0.9) * 0.45 - Math.abs(x), 0.55 - y));
        const trunk = cover(Math.min(0.12 - Math.abs(x), 0.92 - Math.abs(y), y));
        return [0.45 - crown * 0.3, 0.3 + crown * (0.3 + x * 0.25), 0.2, Math.max(crown, trunk)];
    },
    (x, y) => {
        const cloth = cover(Math.min(x + 0.6, (0.85 - x) * 0.3 - Math.abs(y + 0.4)));
        const pole = cover(Math.min(0.08 - Math.abs(x + 0.65), 0.88 - Math.abs(y)));
        return [0.9, 0.9 - cloth * 0.6, 0.9 - cloth * 0.6, Math.max(cloth, pole)];
    },
    (x, y) => [1, 1, 1, Math.max(1 - Math.hypot(x, y) / 0.92, 0) ** 1.5],
    (x, y) => [0.3, 0.7 + y * 0.25, 1, cover(0.18 - Math.abs(Math.hypot(x, y) - 0.68))],
];

const png = encodePng(CELL * 4, CELL * 2, (x, y) => {
    const [across, down] = [x, y].map((value) => (((value % CELL) + 0.5) / CELL) * 2 - 1);
    const color = CELLS[Math.floor(y / CELL) * 4 + Math.floor(x / CELL)](across, down);
    return color[3] ? color.map((value) => Math.min(Math.max(value, 0), 1)) : [1, 1, 1, 0];
});
writeFileSync(new URL("sprites.png", import.meta.url), png);
