// The frames' ratios against the fastest peer, as SVG: a line for each row, on a logarithmic scale.
import { ratioOf } from "./results.mjs";

const [WIDTH, LEFT, RIGHT, TOP, LINE] = [760, 230, 740, 64, 15];
const TICKS = [0.1, 0.2, 0.5, 1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000];
const SERIES = /** @type {const} */ ([
    ["cpu_ms", "CPU", "#0072b2"],
    ["frame_ms", "Whole frame", "#e69f00"],
]);

/** @type {(x: number, y: number, anchor: string, words: string) => string} */
const label = (x, y, anchor, words) =>
    `<text x="${x}" y="${y + 4}" text-anchor="${anchor}">${words.replace(/[&<]/g, (mark) => `&#${mark.charCodeAt(0)};`)}</text>`;
/** @type {(x: number, y: number, color: string) => string} */
const dot = (x, y, color) => `<circle cx="${x}" cy="${y}" r="4" fill="${color}"/>`;

/** @type {(results: import("./results.mjs").Row[]) => string} */
export function drawChart(results) {
    const rows = results
        .map((row) => ({ name: row.name, ratios: SERIES.flatMap(([measure]) => ratioOf(row, measure) ?? []) }))
        .filter(({ ratios }) => ratios.length === SERIES.length)
        .sort((a, b) => b.ratios[0] - a.ratios[0]);
    const all = rows.flatMap(({ ratios }) => ratios);
    const [least, most] = [Math.min(...all, 1) / 1.2, Math.max(...all, 2) * 1.2];
    const xOf = (/** @type {number} */ ratio) =>
        Math.round(LEFT + ((RIGHT - LEFT) * Math.log(ratio / least)) / Math.log(most / least));
    const height = TOP + rows.length * LINE;

    const legend = SERIES.map(
        ([, name, color], i) => dot(560 + i * 60, 16, color) + label(570 + i * 60, 16, "start", name),
    );
    const ticks = TICKS.filter((tick) => tick >= least && tick <= most).map(
        (tick) =>
            `<path d="M${xOf(tick)} ${TOP - 12}V${height - 6}" stroke="${tick === 1 ? "#222" : "#ccc"}"/>` +
            label(xOf(tick), TOP - 22, "middle", `${tick}x`),
    );
    const lines = rows.map(({ name, ratios }, row) => {
        const y = TOP + row * LINE;
        const dots = ratios.map((ratio, i) => dot(xOf(ratio), y, SERIES[i][2])).join("");
        return `<path d="M${LEFT} ${y}H${RIGHT}" stroke="#eee"/>${label(LEFT - 8, y, "end", name)}${dots}`;
    });
    return [
        `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${height}" width="${WIDTH}" font-family="sans-serif" font-size="11">`,
        `<rect width="100%" height="100%" fill="#fff"/>`,
        label(LEFT, 16, "start", "The fastest peer's time over Kish's"),
        ...[...legend, ...ticks, ...lines, "</svg>\n"],
    ].join("\n");
}
