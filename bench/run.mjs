// Times Kish's frames beside each peer's on one driver, and checks that they drew the same picture.
// Usage: node bench/run.mjs [PATTERN]
import { readPng } from "../tools/png.mjs";
import { compareAdapters, comparePictures } from "./agreement.mjs";
import { bundlePeers, peersOf } from "./peers.mjs";
import { inRounds, runKish, runPeer } from "./processes.mjs";
import { record } from "./results.mjs";
import { FRAMES, OUT } from "./settings.mjs";
import { workloads } from "./workloads.mjs";

/** @type {(workload: import("./workloads.mjs").Workload) => Promise<void>} */
async function measure(workload) {
    const { name, kish, maxRmse } = workload;
    const pictureOf = (/** @type {string | number} */ maker) => `${name}-${maker}.png`;
    const drawKish = (frames = FRAMES) =>
        runKish([...kish, "--frames", `${frames}`, "-o", pictureOf(`kish-${frames}`)]);
    const peers = peersOf(workload);
    workload.prepare?.();
    const engines = await inRounds(["kish", ...peers], (engine) =>
        engine === "kish" ? drawKish() : runPeer(engine, workload, FRAMES, pictureOf(engine)),
    );

    const drawn = new Set([FRAMES]);
    for (const peer of engines.kish.fault ? [] : peers) {
        const { fault, frames = FRAMES } = engines[peer];
        if (fault) continue;
        if (!drawn.has(frames)) drawKish(frames); // a peer that ran out of time stopped on an earlier picture
        drawn.add(frames);
        const [ours, theirs] = [`kish-${frames}`, peer].map((maker) => readPng(pictureOf(maker)));
        const agreement = comparePictures(peer, ours, theirs, maxRmse);
        Object.assign(engines[peer], agreement, compareAdapters(engines.kish, engines[peer]));
    }
    record({ table: "frames", name, engines });
}

process.chdir(OUT);
await bundlePeers(workloads);
for (const workload of workloads) await measure(workload);
