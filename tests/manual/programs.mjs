// Compiling and running, for the manual's tests.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { ROOT } from "./pages.mjs";

/** Gives what it printed, and throws with that if it fails. */
export const run = (program, words, options) =>
    execFileSync(program, words, { encoding: "utf8", stdio: "pipe", timeout: 120_000, ...options });

// A fragment may stop short of using what it has made.
const WARNINGS = "-Wall -Wextra -Wconversion -Wno-missing-field-initializers -Wno-unused -Wno-unused-parameter -Werror";
const HEADERS = ["include", "tests/manual", ".toolchain/native/include"].map((folder) => `-I${join(ROOT, folder)}`);
export const compile = (input, ...words) =>
    run("clang", ["-std=c17", ...WARNINGS.split(" "), ...HEADERS, "-xc", "-", ...words], { input });

export const LINKING = [`-L${join(ROOT, "build")}`, "-lkish", `-Wl,-rpath,${join(ROOT, "build")}`];
