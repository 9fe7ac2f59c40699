// Times navigation and CSG beside Babylon Lite, with nothing drawn, and checks that both give about the same answer.
// Usage: node bench/modules.mjs [PATTERN]. ROUNDS in the environment changes the default below.
import { execFileSync } from "node:child_process";
import { join } from "node:path";

const ROUNDS = Number(process.env.ROUNDS ?? 5);
const ROOT = join(import.meta.dirname, "..");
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
const env = { ...process.env, LD_LIBRARY_PATH: join(ROOT, ".toolchain/native/lib") };

/** The best time, and the answer. @type {(program: string, args: string[]) => number[]} */
function run(program, args) {
    const once = () =>
        JSON.parse(
            execFileSync(program, args, { env, encoding: "utf8", stdio: "pipe", timeout: 600_000 })
                .trim()
                .split("\n")
                .pop() ?? "",
        );
    return Array.from({ length: ROUNDS }, once).sort((a, b) => a[0] - b[0])[0];
}

for (const [job, counts] of Object.entries(COUNTS)) {
    for (const count of counts.filter((each) => new RegExp(process.argv[2] ?? "").test(`${job}-${each}`))) {
        const [ours, answer] = run(join(ROOT, "build/kish-module-time"), [job, `${count}`]);
        const [theirs, expected] = run(process.execPath, [join(ROOT, "bench/lite-module-time.mjs"), job, `${count}`]);
        console.log(
            `${job}-${count}: Kish ${ours.toFixed(2)} ms, Lite ${theirs.toFixed(2)} ms: ${(theirs / ours).toFixed(1)}x`,
        );
        if (Math.abs(answer / expected - 1) < AGREEMENT) continue;
        console.error(`${job}-${count}: Kish's answer is ${answer}, and Lite's ${expected}`);
        process.exitCode = 1;
    }
}
