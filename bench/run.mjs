// Times Kish's frames beside each peer's on one driver, and checks that they drew the same picture.
// Usage: node bench/run.mjs [PATTERN]
import { comparePeers } from "./agreement.mjs";
import { bundlePeers, peersOf } from "./peers.mjs";
import { inRounds, runKish, runPeer, withMemory } from "./processes.mjs";
import { record } from "./results.mjs";
import { FRAMES, JOBS } from "./settings.mjs";
import { prepareWorkloads } from "./workloads.mjs";

/** @type {(workload: import("./workloads.mjs").Workload) => Promise<void>} */
async function measure(workload) {
    const { name, kish, maxRmse } = workload;
    /** @type {(frames: number) => Promise<import("./results.mjs").Figures>} */
    async function drawKish(frames) {
        const picture = `${name}-kish-${frames}.png`;
        return { ...(await runKish([...kish, "--frames", `${frames}`, "-o", picture])), frames, picture };
    }
    const engines = await inRounds(["kish", ...peersOf(workload)], async (engine) =>
        engine === "kish"
            ? withMemory(await drawKish(FRAMES))
            : runPeer(engine, workload, { frames: FRAMES, picture: `${name}-${engine}.png` }),
    );
    record({ table: "frames", name, engines: await comparePeers(engines, maxRmse, drawKish) });
}

const workloads = prepareWorkloads();
await bundlePeers(workloads);
const waiting = workloads.values();
await Promise.all(
    Array.from({ length: JOBS }, async () => {
        for (const workload of waiting) await measure(workload);
    }),
);
