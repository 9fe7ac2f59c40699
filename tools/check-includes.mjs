// Fails if a source file includes from a layer above its own, or from a platform that is not its own, or if a public
// header or a program reaches into the engine.
import { readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";

// A folder may include from its own row and those before it. One that is not listed is a feature.
const LAYERS = ["base", "math", "platform", "gpu", "shader", "scene", "render", "material", "feature", "load"];

/** @type {(folder: string) => number} */
const layerOf = (folder) => LAYERS.indexOf(LAYERS.includes(folder) ? folder : "feature");

/** @type {(file: string, included: string, folders: string[]) => string | undefined} */
function problemWith(file, included, folders) {
    const [top, from, fromPlatform] = file.split(sep);
    const [to, toPlatform, toFile] = included.split("/");
    if (included.includes("..")) return "it climbs out of its folder";
    if (!folders.includes(to)) return undefined;
    if (top !== "src") return "only the engine may include its own headers";
    if (to === "platform" && toFile && (from !== to || fromPlatform !== toPlatform))
        return `only platform/${toPlatform} may`;
    return layerOf(to) > layerOf(from) ? `${to} comes after ${from}` : undefined;
}

const root = process.argv[2] ?? ".";
const folders = readdirSync(join(root, "src"));
for (const top of ["src", "include", "cli", "examples", "bench"]) {
    for (const name of readdirSync(join(root, top), { recursive: true, encoding: "utf8" }).filter((name) =>
        /\.(c|h|cpp)$/.test(name),
    )) {
        const file = join(top, name);
        for (const [, included] of readFileSync(join(root, file), "utf8").matchAll(/^#include ["<](.+?)[">]/gm)) {
            const problem = problemWith(file, included, folders);
            if (!problem) continue;
            console.error(`${file} must not include ${included}: ${problem}`);
            process.exitCode = 1;
        }
    }
}
