// node tests/fuzz/run.mjs BUILD [SECONDS]: runs BUILD/kish-fuzz on each target, or on those that $ONLY names.
// With SECONDS it is a campaign, which keeps what it learns in BUILD/corpus. Without, it is a short pass that nothing
// steers, so the same tests always give the same inputs.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, openSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { TARGETS, writeSeeds } from "./seeds.mjs";

const PASS_RUNS = 5000;
const AT_ONCE = 2;

const [build, seconds] = [resolve(process.argv[2]), process.argv[3]];
const seeds = join(build, "seeds");

/** The first half learns from all inputs, and the second from those that load. @param {string} target */
function planCampaign(target) {
    return [["--draw=100"], ["--draw=30", "--sound", "-reduce_inputs=0"]].map((flags, half) => {
        const corpus = join(build, "corpus", `${target}-${half}`);
        mkdirSync(corpus, { recursive: true });
        const time = [`-max_total_time=${Math.ceil(Number(seconds) / 2)}`, "-entropic_scale_per_exec_time=1"];
        return [...flags, ...time, corpus, join(seeds, target)];
    });
}

/** @param {string} target */
function planPass(target) {
    const files = readdirSync(join(seeds, target)).sort();
    const list = join(seeds, `${target}.list`);
    writeFileSync(list, files.map((file) => join(seeds, target, file)).join());
    const blind = ["-keep_seed=1", "-entropic=0", "-use_cmp=0", "-use_memmem=0", "-reload=0"];
    return [["--draw=1000", "-seed=1", `-runs=${files.length + PASS_RUNS}`, ...blind, `-seed_inputs=@${list}`]];
}

/** @param {string} target @param {string[]} plan */
async function fuzz(target, plan) {
    const folder = join(build, "findings", target);
    mkdirSync(folder, { recursive: true });
    const log = join(folder, "log");
    const flags = [`--target=${target}`, `-dict=${join(seeds, target)}.dict`, "-max_len=131072", "-len_control=0"];
    flags.push("-timeout=120", "-malloc_limit_mb=256", "-rss_limit_mb=4096", "-detect_leaks=0", ...plan);
    // The driver keeps memory for good, so Kish's leaks are counted by its allocator.
    const env = { ...process.env, ASAN_OPTIONS: "detect_leaks=0", UBSAN_OPTIONS: "print_stacktrace=1" };
    const child = spawn(join(build, "kish-fuzz"), flags, {
        cwd: folder,
        env,
        stdio: ["ignore", "ignore", openSync(log, "w")],
    });
    const [status] = await once(child, "exit");
    const lines = readFileSync(log, "latin1").trimEnd().split("\n");
    if (status === 0) {
        console.log(`${target}: ${lines.at(-1)}`);
        return true;
    }
    console.log(`${lines.slice(-100).join("\n")}\n${target} FAILED. Its input and its log are in ${folder}.`);
    process.exitCode = 1;
    return false;
}

writeSeeds(seeds, "build/tests");
const queue = process.env.ONLY ? process.env.ONLY.split(",") : Object.keys(TARGETS);
await Promise.all(
    Array.from({ length: AT_ONCE }, async () => {
        for (let target; (target = queue.shift());) {
            for (const plan of (seconds ? planCampaign : planPass)(target)) if (!(await fuzz(target, plan))) break;
        }
    }),
);
