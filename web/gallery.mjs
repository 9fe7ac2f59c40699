// The gallery's scenes, and where their browser builds are.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";

export const ROOT = join(import.meta.dirname, "..");
export const SITE = join(ROOT, "build/web");
export const PUBLIC_ASSETS = join(ROOT, "../shared/assets");

/** @typedef {{name: string, summary: string, lacksAssets: boolean}} Scene */

/** @type {() => Scene[]} */
export function allScenes() {
    const folder = join(ROOT, "examples/scenes");
    const files = readdirSync(folder).filter((file) => file.endsWith(".c"));
    return files.sort().map((file) => {
        const source = readFileSync(join(folder, file), "utf8");
        const summary = (source.match(/^(\/\/.*\n)*/)?.[0] ?? "").replace(/\s*^\/\/ ?/gm, " ").trim();
        const lacksAssets = source.includes("PUBLIC_ASSET(") && !existsSync(PUBLIC_ASSETS);
        return { name: basename(file, ".c"), summary, lacksAssets };
    });
}

/** Those that ONLY names, with commas between, or else all. @type {() => Scene[]} */
export function chosenScenes() {
    const scenes = allScenes();
    if (!process.env.ONLY) return scenes;
    return process.env.ONLY.split(",").map((wanted) => {
        const scene = scenes.find(({ name }) => name === wanted);
        if (!scene) throw new Error(`There is no scene "${wanted}" in examples/scenes.`);
        return scene;
    });
}
