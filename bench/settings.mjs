// What the benchmarks' command lines and environment set. README.md here lists it.
import { mkdirSync } from "node:fs";
import { join, resolve } from "node:path";

const { env } = process;

export const ROOT = join(import.meta.dirname, "..");
/** Made files, bundles and pictures. Every timed program runs in it. */
export const OUT = join(ROOT, "build/bench");
/** From there. A page at /build/bench/ finds them by the same path, at /shared/. */
export const PUBLIC_ASSETS = "../../../shared/assets";
export const RESULTS = resolve(env.RESULTS ?? join(OUT, "results.json"));

export const ROUNDS = Number(env.ROUNDS ?? 3);
export const FRAMES = Number(env.FRAMES ?? 100);
export const BUDGET_MS = Number(env.BUDGET_SECONDS ?? 1) * 1000;
export const LIMIT_SECONDS = Number(env.LIMIT_SECONDS ?? 60);
export const JOBS = Number(env.JOBS ?? 1);
export const ONLY_PEERS = new RegExp(env.PEERS ?? "");
export const PREBUILT = Boolean(env.PREBUILT);

/** The rows that the command line's pattern names. @type {<Row extends {name: string}>(rows: Row[]) => Row[]} */
export const chosen = (rows) => rows.filter(({ name }) => new RegExp(process.argv[2] ?? "").test(name));

mkdirSync(OUT, { recursive: true });
