// Shrinks a linked program with binaryen.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";

// The linker leaves the first KiB empty, memory starts as zeros, and a trap is never part of the program's working.
const ASSUMPTIONS = ["--low-memory-unused", "--zero-filled-memory", "--traps-never-happen"];
const PASSES = ["--strip-dwarf", "-Oz", "-Oz", "--strip-producers", "--minify-imports"];

/** @typedef {{module: string, short: string, name: string}} Import `name` is C's, and `short` the shrunk file's */

/**
 * Gives what scripts must provide for the program.
 * @type {(toolchains: string, input: string, output: string, moreFlags?: string[]) => Import[]}
 */
export function shrinkWasm(toolchains, input, output, moreFlags = []) {
    const flags = [input, "-o", output, ...ASSUMPTIONS, ...PASSES, "--strip-target-features", ...moreFlags];
    const renamings = execFileSync(join(toolchains, "binaryen/bin/wasm-opt"), flags, { encoding: "utf8" });
    const longNames = new Map([...renamings.matchAll(/^(\S+) => (\S+)$/gm)].map(([, long, short]) => [short, long]));
    const imports = WebAssembly.Module.imports(new WebAssembly.Module(readFileSync(output)));
    return imports
        .filter(({ module }) => module !== "Math")
        .map(({ module, name }) => ({ module, short: name, name: longNames.get(name) ?? name }));
}
