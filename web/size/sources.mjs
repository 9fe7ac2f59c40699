// Which source file each byte of a scene came from. It bundles the scene again, this time with source maps.
import { execFileSync } from "node:child_process";
import { globSync, mkdirSync, readFileSync } from "node:fs";
import { SourceMap } from "node:module";
import { basename, join, relative, resolve } from "node:path";
import { PLATFORM } from "../bundle/modules.mjs";
import { bundleScript } from "../bundle/script.mjs";
import { shrinkWasm } from "../bundle/wasm.mjs";
import { ROOT } from "../gallery.mjs";
import { gzippedSize } from "./measure.mjs";

const [BUILD, TOOLCHAINS, SCRATCH] = ["build/wasm", ".toolchain", "build/web-size"].map((path) => join(ROOT, path));
const UNMAPPED = "(tables, constants and the C library)";

/** @type {(source: string) => string} */
function nameOf(source) {
    if (source.includes("kish:")) return "(the list of imports)";
    if (source.includes(".toolchain")) return UNMAPPED;
    return relative(ROOT, resolve(SCRATCH, source));
}

/** The owner of each byte of a file of one line. @type {(path: string, size: number) => string[]} */
function findOwners(path, size) {
    const map = new SourceMap(JSON.parse(readFileSync(`${path}.map`, "utf8")));
    const names = new Map([[/** @type {string | undefined} */ (undefined), UNMAPPED]]);
    return Array.from({ length: size }, (_, at) => {
        const { originalSource: source } = /** @type {{originalSource?: string}} */ (map.findEntry(0, at));
        if (source && !names.has(source)) names.set(source, nameOf(source));
        return names.get(source) ?? UNMAPPED;
    });
}

/** Source maps cover only code, so shaders are found by their text. @type {(wasm: Buffer, owners: string[]) => void} */
function claimData(wasm, owners) {
    let at = 8;
    while (at < wasm.length && wasm[at] !== 11) {
        let size = 0;
        for (let shift = 0, more = true; more; shift += 7) {
            size |= (wasm[++at] & 127) << shift;
            more = wasm[at] > 127;
        }
        at += size + 1;
    }
    owners.fill(UNMAPPED, at); // the data section is number 11
    const paths = new Map(globSync("src/**/*.wgsl", { cwd: ROOT }).map((path) => [basename(path, ".wgsl"), path]));
    for (const [, name, text] of readFileSync(join(BUILD, "generated/wgsl.c"), "utf8").matchAll(
        /(\w+)_text\[\] = "(.+)";/g,
    )) {
        const start = wasm.indexOf(text, at);
        if (start >= 0) owners.fill(paths.get(name) ?? name, start, start + text.length);
    }
}

/** A file's gzipped share is what leaving it out would save, scaled so that the shares add up. @type {(bytes: Buffer, owners: string[]) => [string, number, number][]} */
function share(bytes, owners) {
    const whole = gzippedSize(bytes);
    const savings = [...new Set(owners)].map((name) => {
        const rest = bytes.filter((_, at) => owners[at] !== name);
        return { name, raw: bytes.length - rest.length, saved: whole - gzippedSize(rest) };
    });
    const scale = whole / savings.reduce((sum, { saved }) => sum + saved, 0);
    return savings.map(({ name, raw, saved }) => [name, raw, Math.round(saved * scale)]);
}

/** Rows of a file, its raw bytes and its gzipped share, largest first. @type {(name: string) => Promise<[string, number, number][]>} */
export async function sizesBySource(name) {
    mkdirSync(SCRATCH, { recursive: true });
    const linked = join(BUILD, `scene-${name}.wasm`);
    const [linkedMap, wasmPath, scriptPath] = ["linked.map", "main.wasm", "main.js"].map((file) => join(SCRATCH, file));
    const [converter] = globSync(join(TOOLCHAINS, "emscripten/lib/emscripten-*/tools/wasm-sourcemap.py"));
    const tool = (/** @type {string} */ file) => join(TOOLCHAINS, "emscripten/bin", file);
    execFileSync(tool("python"), [
        converter,
        linked,
        "--dwarfdump",
        tool("llvm-dwarfdump"),
        "-o",
        linkedMap,
        "--basepath",
        SCRATCH,
    ]);
    const imports = shrinkWasm(TOOLCHAINS, linked, wasmPath, ["-ism", linkedMap, "-osm", `${wasmPath}.map`]);
    const binding = join(BUILD, "generated/webgpu.js");
    await bundleScript({ entry: join(PLATFORM, "page.js"), binding, imports, folder: SCRATCH, sourcemap: true });

    const [wasm, script] = [wasmPath, scriptPath].map((path) => readFileSync(path));
    const wasmOwners = findOwners(wasmPath, wasm.length);
    claimData(wasm, wasmOwners);
    const rows = [...share(wasm, wasmOwners), ...share(script, findOwners(scriptPath, script.length))];
    return rows.filter(([, raw]) => raw > 1).sort((a, b) => b[2] - a[2]);
}
