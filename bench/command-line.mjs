// Times whole commands with no GPU: `kish render` beside f3d, and `kish batch` beside one process for each file.
// Usage: node bench/command-line.mjs [PATTERN]. It needs hyperfine, f3d and xvfb-run, and the public models.
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { record } from "./results.mjs";
import { chosen, OUT, PUBLIC_ASSETS, ROOT, ROUNDS } from "./settings.mjs";

/** @typedef {Record<string, import("./results.mjs").Figures>} Engines */

const KISH = join(ROOT, "build/kish");
const MODELS = process.env.MODELS ?? join(OUT, PUBLIC_ASSETS, "models");
const SOFTWARE = ["--adapter", "software"];
const folder = mkdtempSync(join(tmpdir(), "kish-bench-"));

/** @type {(words: string[]) => string} */
const quote = (words) => words.map((word) => `'${word.replaceAll("'", "'\\''")}'`).join(" ");

/** The display is started before the timing, and so costs f3d nothing. @type {(file: string) => Engines} */
function timeRender(file) {
    const [model, picture, results] = [join(MODELS, file), join(folder, "picture.png"), join(folder, "results.json")];
    const kish = quote([KISH, "render", model, "-o", picture, "--size", "1280x720", ...SOFTWARE]);
    const f3d = quote(["f3d", model, "--output", picture, "--resolution", "1280,720"]);
    const timing = ["hyperfine", "-N", "--warmup", "1", "--runs", `${ROUNDS}`, "--export-json", results, kish, f3d];
    execFileSync("xvfb-run", ["--auto-servernum", ...timing], { stdio: ["ignore", "ignore", "inherit"] });
    /** @type {{median: number, user: number, system: number}[]} */
    const commands = JSON.parse(readFileSync(results, "utf8")).results;
    const [ours, theirs] = commands.map(({ median, user, system }) => ({
        time_ms: median * 1000,
        cpu_ms: (user + system) * 1000,
    }));
    return { kish: { ...ours, adapter: "software" }, f3d: theirs };
}

/** Milliseconds a picture. @type {() => Engines} */
function timeBatch() {
    const batch = () =>
        execFileSync(KISH, ["batch", MODELS, "-o", folder, "--force", ...SOFTWARE], { encoding: "utf8" });
    const lines = batch().trim().split("\n"); // it fills the driver's shader cache for both
    /** @type {(work: () => void) => {time_ms: number}} */
    function time(work) {
        const start = performance.now();
        work();
        return { time_ms: (performance.now() - start) / lines.length };
    }
    const renderEach = () => {
        for (const line of lines) {
            execFileSync(KISH, ["render", JSON.parse(line).model, "-o", join(folder, "picture.png"), ...SOFTWARE]);
        }
    };
    return { kish: { ...time(batch), adapter: "software" }, "kish render": time(renderEach) };
}

const ROWS = [
    ...["BoomBox", "FlightHelmet"].map((model) => ({
        name: `render-${model}`,
        time: () => timeRender(`${model}/${model}.gltf`),
        needs: ["hyperfine", "f3d", "xvfb-run"],
    })),
    { name: "batch-models", time: timeBatch, needs: [] },
];
try {
    for (const { name, time, needs } of chosen(ROWS)) {
        const missing = existsSync(MODELS) ? needs.find((tool) => spawnSync(tool, ["--help"]).error) : MODELS;
        if (missing) console.log(`${name}: skipped, as ${missing} is missing`);
        else record({ table: "commands", name, engines: time() });
    }
} finally {
    rmSync(folder, { recursive: true });
}
