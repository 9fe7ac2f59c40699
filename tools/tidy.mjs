// Runs clang-tidy on the project's files in a build's compilation database: tidy.mjs BUILD_FOLDER [PATTERN]
import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join, relative } from "node:path";
import { promisify } from "node:util";

const [build, pattern = ""] = process.argv.slice(2);
/** @type {{file: string}[]} */
const commands = JSON.parse(readFileSync(join(build, "compile_commands.json"), "utf8"));
const paths = new Set(commands.map(({ file }) => relative(".", file)));
const queue = [...paths].filter((path) => !/^(build|\.toolchain|\.\.)\//.test(path) && new RegExp(pattern).test(path));
console.log(`clang-tidy: ${queue.length} files`);

async function work() {
    for (let path; (path = queue.pop());) {
        await promisify(execFile)("clang-tidy", ["--quiet", "-p", build, path]).catch((error) => {
            console.error(error.stdout || error.message);
            process.exitCode = 1;
        });
    }
}
await Promise.all(Array.from({ length: availableParallelism() }, work));
