// Times the benchmark's frames and models beside each peer in one Chromium.
// Usage: node web/bench.mjs [PATTERN]. ADAPTER=gpu in the environment asks for the real GPU.
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { comparePeers } from "../bench/agreement.mjs";
import { findFile, MODEL_RMSE, MODELS } from "../bench/models.mjs";
import { bundlePeers, peersOf } from "../bench/peers.mjs";
import { inRounds } from "../bench/processes.mjs";
import { record } from "../bench/results.mjs";
import { chosen, FRAMES, OUT, ROOT } from "../bench/settings.mjs";
import { prepareWorkloads } from "../bench/workloads.mjs";
import { buildKishPages, closeBrowser, kishPageOf, timeKishFrames, timeKishLoad, timePeer } from "./bench-pages.mjs";

const workloads = prepareWorkloads();
const models = chosen(MODELS.map((model) => ({ ...model, name: `load-${model.name}`, scene: "any-model" })));
copyFileSync(join(ROOT, "bench/peer.html"), join(OUT, "peer.html"));

try {
    buildKishPages([...workloads.map(kishPageOf), ...models.map(() => "model")]);
    await bundlePeers(workloads);
    for (const workload of workloads) {
        const drawKish = (/** @type {number} */ frames) => timeKishFrames(workload, frames);
        const engines = await inRounds(["kish", ...peersOf(workload)], (engine) =>
            engine === "kish" ? drawKish(FRAMES) : timePeer(engine, workload, FRAMES),
        );
        record({
            table: "browser-frames",
            name: workload.name,
            engines: await comparePeers(engines, workload.maxRmse, drawKish),
        });
    }

    await bundlePeers(models, { isFetched: true });
    for (const row of models) {
        const model = await findFile(row);
        if (!model) continue;
        const measure = (/** @type {string} */ engine) =>
            engine === "kish" ? timeKishLoad(model) : timePeer(engine, { ...row, settings: { model } }, 0);
        const engines = await inRounds(["kish", ...peersOf(row)], measure, true);
        record({ table: "browser-models", name: row.name, engines: await comparePeers(engines, MODEL_RMSE) });
    }
} finally {
    await closeBrowser();
}
