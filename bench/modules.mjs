// Times navigation and CSG beside Babylon Lite, with nothing drawn, and checks that both give about the same answer.
// Usage: node bench/modules.mjs [PATTERN]
import { join } from "node:path";
import { compareAnswers } from "./agreement.mjs";
import { inRounds, run, runKish } from "./processes.mjs";
import { record } from "./results.mjs";
import { chosen, ROOT } from "./settings.mjs";

const AGREEMENT = 0.05; // of a length, a distance walked or an area
const COUNTS = {
    "nav-bake": [4, 20],
    "nav-tiles": [4, 40],
    "nav-paths": [1000],
    "nav-obstacles": [1, 200],
    "nav-crowd": [50, 2000],
    "csg-balls": [16, 128],
    "csg-holes": [100],
};

const LITE = [process.execPath, join(ROOT, "bench/lite-module-time.mjs")];
const rows = Object.entries(COUNTS).flatMap(([job, counts]) =>
    counts.map((count) => ({ name: `${job}-${count}`, args: [job, `${count}`] })),
);
for (const { name, args } of chosen(rows)) {
    const engines = await inRounds(["kish", "lite"], (engine) =>
        engine === "kish" ? runKish(["kish-module-time", ...args]) : run([...LITE, ...args]),
    );
    record({ table: "modules", name, engines: compareAnswers(engines, AGREEMENT) });
}
