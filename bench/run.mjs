// Times Kish's frames beside each peer's on one driver, and checks that they drew the same picture.
// Usage: node bench/run.mjs [PATTERN]
import { comparePeers } from "./agreement.mjs";
import { bundlePeers, peersOf } from "./peers.mjs";
import { inRounds, runKish, runPeer, withMemory } from "./processes.mjs";
import { record } from "./results.mjs";
import { FRAMES } from "./settings.mjs";
import { inJobs } from "./turns.mjs";
import { prepareWorkloads } from "./workloads.mjs";

/** @typedef {import("./workloads.mjs").Workload} Workload */

/** Rows that differ only in their count have the same shaders. @type {Map<string, Promise<void>>} */
const warmUps = new Map();

/** Compiling takes the driver tens of megabytes, which would count against whichever engine met a shader first. @type {(workload: Workload) => Promise<void>} */
async function fillShaderCache(workload) {
    await runKish([...workload.kish, "--frames", "1"], { timed: "nothing" });
    for (const peer of peersOf(workload)) await runPeer(peer, workload, { frames: 1, timed: "nothing" });
}

/** @type {(workload: Workload) => Promise<void>} */
async function measure(workload) {
    const { name, kish, maxRmse } = workload;
    /** @type {(frames: number, timed?: "all" | "nothing") => Promise<import("./results.mjs").Figures>} */
    async function drawKish(frames, timed = "nothing") {
        const picture = `${name}-kish-${frames}.png`;
        return { ...(await runKish([...kish, "--frames", `${frames}`, "-o", picture], { timed })), frames, picture };
    }
    const family = name.replace(/-\d+$/, "");
    if (!warmUps.has(family)) warmUps.set(family, fillShaderCache(workload));
    await warmUps.get(family);
    const engines = await inRounds(["kish", ...peersOf(workload)], async (engine) =>
        engine === "kish"
            ? withMemory(await drawKish(FRAMES, "all"))
            : runPeer(engine, workload, { frames: FRAMES, timed: "frames", picture: `${name}-${engine}.png` }),
    );
    record({ table: "frames", name, engines: await comparePeers(engines, maxRmse, drawKish) });
}

const workloads = prepareWorkloads();
await bundlePeers(workloads);
await inJobs(workloads, measure);
