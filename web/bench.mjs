// Times the benchmark's frames and loads beside each peer in Chromium.
// Usage: node web/bench.mjs [PATTERN]. ADAPTER=gpu in the environment asks for the real GPU.
import { comparePeers } from "../bench/agreement.mjs";
import { findFile, MODEL_RMSE } from "../bench/models.mjs";
import { peersOf } from "../bench/peers.mjs";
import { inRounds } from "../bench/processes.mjs";
import { record } from "../bench/results.mjs";
import { FRAMES, PREBUILT } from "../bench/settings.mjs";
import { inJobs } from "../bench/turns.mjs";
import { prepareWorkloads } from "../bench/workloads.mjs";
import { buildPages, files, models, streams } from "./bench-build.mjs";
import { BenchBrowser, server } from "./bench-browser.mjs";
import { timeFrames, timeJob, timeLoad } from "./bench-pages.mjs";

/** @type {(workload: import("../bench/workloads.mjs").Workload) => Promise<void>} */
async function measureFrames(workload) {
    const browser = new BenchBrowser();
    const timed = await inRounds(["kish", ...peersOf(workload)], (engine) =>
        timeFrames(browser, engine, workload, { frames: FRAMES, isTimed: true }),
    );
    const engines = await comparePeers(timed, workload.maxRmse, (frames) =>
        timeFrames(browser, "kish", workload, { frames, isTimed: false }),
    );
    record({ table: "browser-frames", name: workload.name, engines });
    await browser.close();
}

/** @type {(row: (typeof models)[number]) => Promise<void>} */
async function measureLoad(row) {
    const model = await findFile(row);
    if (!model) return;
    const browser = new BenchBrowser();
    const timed = await inRounds(["kish", ...peersOf(row)], (engine) => timeLoad(browser, engine, model), true);
    record({ table: "browser-models", name: row.name, engines: await comparePeers(timed, MODEL_RMSE) });
    await browser.close();
}

/** @type {(table: string, row: import("../bench/models.mjs").Source & {job: string, scene?: string}) => Promise<void>} */
async function measureJob(table, row) {
    const file = await findFile(row);
    if (!file) return;
    const browser = new BenchBrowser();
    const engines = await inRounds(["kish", ...peersOf(row)], (engine) => timeJob(browser, engine, row, file), true);
    record({ table, name: row.name, engines });
    await browser.close();
}

try {
    const workloads = prepareWorkloads();
    if (!PREBUILT) await buildPages();
    await inJobs(workloads, measureFrames);
    // This process serves their files, so it does nothing else.
    for (const row of models) await measureLoad(row);
    for (const row of files) await measureJob("browser-files", row);
    for (const row of streams) await measureJob("browser-streaming", { ...row, job: "stream" });
} finally {
    server.close();
}
