// Writes results as Markdown tables and a chart. A row in a later file replaces the one of its name in an earlier.
// Usage: node bench/report.mjs [--chart OUT.svg] [--merged OUT.json] [RESULTS.json...]
import { writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { formatTable } from "../web/table.mjs";
import { drawChart } from "./chart.mjs";
import { formatFigure, mergeRows, ratioOf, readResults, writeResults } from "./results.mjs";
import { RESULTS } from "./settings.mjs";

/**
 * @typedef {import("./results.mjs").Row} Row
 * @typedef {import("./results.mjs").Measure} Measure
 * @typedef {{heading: string, cell: (row: Row) => string}} Column
 */

/** @type {Record<string, string>} */
const NAMES = { kish: "Kish", lite: "Lite", babylon: "Babylon.js", three: "three.js" };
/** @type {Record<Measure, string>} */
const LABELS = {
    cpu_ms: "CPU",
    frame_ms: "frame",
    load_ms: "ms",
    time_ms: "ms",
    worst_ms: "worst",
    memory_mb: "MB",
    size_kb: "KB",
};
/** The title of each table, and its measures. @type {Record<string, [string, ...Measure[]]>} */
const TABLES = {
    frames: ["Frames", "cpu_ms", "frame_ms"],
    "start-up": ["Start-up", "time_ms"],
    models: ["A model's first frame", "load_ms", "memory_mb"],
    files: ["Other files", "load_ms", "memory_mb"],
    streaming: ["Frames while a model streams in", "frame_ms", "worst_ms"],
    saving: ["Reading and saving a picture", "time_ms", "size_kb"],
    modules: ["Modules", "time_ms"],
    commands: ["The command line", "time_ms", "cpu_ms"],
    "browser-frames": ["Frames in Chromium", "cpu_ms", "frame_ms"],
    "browser-models": ["A model's first frame in Chromium", "load_ms"],
    "browser-files": ["Other files in Chromium", "load_ms"],
    "browser-streaming": ["Frames while a model streams in, in Chromium", "frame_ms", "worst_ms"],
};

/** @type {(ratio?: number) => string} */
const formatRatio = (ratio) => (ratio ? `${ratio.toFixed(ratio < 20 ? 1 : 0)}x` : "");
/** @type {(engine: string) => string} */
const nameOf = (engine) => NAMES[engine] ?? engine;
/** @type {(rows: Row[]) => string[]} */
const enginesOf = (rows) => [
    ...new Set([...Object.keys(NAMES), ...rows.flatMap(({ engines }) => Object.keys(engines))]),
];

/** Each engine's figure, in brackets if it does not count, and the ratio. @type {(rows: Row[], measure: Measure) => Column[]} */
const compared = (rows, measure) => [
    ...enginesOf(rows).map((engine) => ({
        heading: `${nameOf(engine)} ${LABELS[measure]}`,
        cell: (/** @type {Row} */ { engines: { [engine]: figures } }) => {
            const text = formatFigure(figures?.[measure]);
            return figures?.fault ? `(${text || "none"})` : text;
        },
    })),
    { heading: "Ratio", cell: (row) => formatRatio(ratioOf(row, measure)) },
];

/** @type {Column[]} */
const EXTRAS = [
    {
        heading: "Worst over median",
        cell: ({ engines: { kish } }) => formatRatio(Number(kish.worst_ms) / Number(kish.frame_ms)),
    },
    {
        heading: "RMSE",
        cell: ({ engines }) =>
            Object.values(engines)
                .flatMap(({ rmse }) => rmse?.toFixed(1) ?? [])
                .join(", "),
    },
];

/** Columns with nothing in them are left out. @type {(title: string, rows: Row[], columns: Column[]) => string} */
function writeSection(title, rows, columns) {
    const used = columns.filter(({ cell }) => rows.some(cell));
    if (!used.length) return "";
    const adapters = new Set(rows.flatMap(({ engines }) => engines.kish.adapter ?? []));
    const lines = rows.map((row) => [`\`${row.name}\``, ...used.map(({ cell }) => cell(row))]);
    const table = formatTable([["Row", ...used.map(({ heading }) => heading)], ...lines]);
    return `## ${title}\n\n${adapters.size ? `On ${[...adapters].join("; ")}.\n\n` : ""}${table}\n\n`;
}

/** Rows named NAME-COUNT are set against the one of that name with the next smaller count. @type {(rows: Row[]) => string} */
function writeGrowth(rows) {
    const countOf = (/** @type {Row} */ { name }) => Number(/-(\d+)$/.exec(name)?.[1]);
    const familyOf = (/** @type {Row} */ { table, name }) => `${table}/${name.replace(/\d+$/, "")}`;
    const smallerThan = (/** @type {Row} */ row) =>
        rows
            .filter((other) => familyOf(other) === familyOf(row) && countOf(other) < countOf(row))
            .sort((a, b) => countOf(b) - countOf(a))[0];
    const growth = (/** @type {Measure} */ measure, /** @type {string} */ heading) => ({
        heading,
        cell(/** @type {Row} */ row) {
            const small = smallerThan(row);
            const factor = Number(row.engines.kish[measure]) / Number(small.engines.kish[measure]);
            return formatRatio(factor ** (1 / Math.log10(countOf(row) / countOf(small))));
        },
    });
    const larger = rows.filter((row) => ["frames", "models"].includes(row.table) && smallerThan(row));
    return writeSection("Kish's growth for ten times the count", larger, [
        { heading: "From", cell: (row) => `${countOf(smallerThan(row))}` },
        ...[
            growth("cpu_ms", "CPU"),
            growth("frame_ms", "Frame"),
            growth("load_ms", "Load"),
            growth("memory_mb", "Memory"),
        ],
    ]);
}

/** @type {(rows: Row[]) => string} */
const writeFaults = (rows) =>
    rows
        .flatMap(({ name, engines }) =>
            Object.entries(engines).map(([engine, { fault }]) =>
                fault ? `- \`${name}\`, ${nameOf(engine)}: ${fault}\n` : "",
            ),
        )
        .join("");

const options = /** @type {const} */ ({ chart: { type: "string" }, merged: { type: "string" } });
const { values, positionals } = parseArgs({ options, allowPositionals: true });
const rows = mergeRows((positionals.length ? positionals : [RESULTS]).flatMap(readResults));
rows.sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
const rowsOf = (/** @type {string} */ table) => rows.filter((row) => row.table === table);

const sections = Object.entries(TABLES).map(([table, [title, ...measures]]) =>
    writeSection(title, rowsOf(table), [...measures.flatMap((measure) => compared(rowsOf(table), measure)), ...EXTRAS]),
);
const memory = writeSection("Memory while frames are drawn", rowsOf("frames"), compared(rowsOf("frames"), "memory_mb"));
console.log([...sections, memory, writeGrowth(rows), writeFaults(rows)].join("").trimEnd());
if (values.chart) writeFileSync(values.chart, drawChart(rowsOf("frames")));
if (values.merged) writeResults(values.merged, rows);
