// Times whole commands with no GPU: `kish render` beside f3d, and `kish batch` beside one process for each file.
// Usage: node bench/command-line.mjs [PATTERN]. It needs hyperfine, f3d and xvfb-run, and the public models.
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const KISH = "build/kish";
const MODELS = process.env.MODELS ?? "../shared/assets/models";
const ROUNDS = process.env.ROUNDS ?? "10";
const SOFTWARE = ["--adapter", "software"];
const folder = mkdtempSync(join(tmpdir(), "kish-bench-"));

/** @type {(words: string[]) => string} */
const quote = (words) => words.map((word) => `'${word.replaceAll("'", "'\\''")}'`).join(" ");

// The display is started before the timing, and so costs f3d nothing.
function timeRender() {
    const model = join(MODELS, "BoomBox/BoomBox.gltf");
    const [picture, results] = [join(folder, "picture.png"), join(folder, "results.json")];
    const kish = quote([KISH, "render", model, "-o", picture, "--size", "1280x720", ...SOFTWARE]);
    const f3d = quote(["f3d", model, "--output", picture, "--resolution", "1280,720"]);
    const timing = ["hyperfine", "-N", "--warmup", "1", "--runs", ROUNDS, "--export-json", results, kish, f3d];
    execFileSync("xvfb-run", ["--auto-servernum", ...timing], { stdio: ["ignore", "ignore", "inherit"] });
    /** @type {{median: number, user: number, system: number}[]} */
    const [ours, theirs] = JSON.parse(readFileSync(results, "utf8")).results;
    const processorRatio = (theirs.user + theirs.system) / (ours.user + ours.system);
    console.log(
        `render-boombox: kish ${ours.median.toFixed(2)} s, f3d ${theirs.median.toFixed(2)} s: ` +
            `${(theirs.median / ours.median).toFixed(1)}x, and ${processorRatio.toFixed(1)}x by processor time`,
    );
}

/** @type {(work: () => void) => number} */
function secondsOf(work) {
    const start = performance.now();
    work();
    return (performance.now() - start) / 1000;
}

function timeBatch() {
    const batch = () =>
        execFileSync(KISH, ["batch", MODELS, "-o", folder, "--force", ...SOFTWARE], { encoding: "utf8" });
    const lines = batch().trim().split("\n"); // it fills the driver's shader cache for both
    const together = secondsOf(batch);
    const apart = secondsOf(() => {
        for (const line of lines) {
            execFileSync(KISH, ["render", JSON.parse(line).model, "-o", join(folder, "picture.png"), ...SOFTWARE]);
        }
    });
    console.log(
        `batch-models: ${lines.length} pictures, ${(lines.length / together).toFixed(1)} a second in a batch and ` +
            `${(lines.length / apart).toFixed(1)} in a process each: ${(apart / together).toFixed(1)}x`,
    );
}

const ROWS = [
    { name: "render-boombox", time: timeRender, needs: ["hyperfine", "f3d", "xvfb-run"] },
    { name: "batch-models", time: timeBatch, needs: [] },
];
try {
    for (const { name, time, needs } of ROWS.filter((row) => new RegExp(process.argv[2] ?? "").test(row.name))) {
        const missing = existsSync(MODELS) ? needs.find((tool) => spawnSync(tool, ["--help"]).error) : MODELS;
        if (missing) console.log(`${name}: skipped, as ${missing} is missing`);
        else time();
    }
} finally {
    rmSync(folder, { recursive: true });
}
