// Bundles a program's JavaScript into main.js, with what it fetches on demand in parts/.
import { readFileSync, realpathSync } from "node:fs";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { rollup } from "rollup";
import { minify } from "terser";
import { writeModules } from "./modules.mjs";

const AS_FILE = "?url"; // after a package's script: it is copied as it is, like a .wasm file

/** @type {(modules: Record<string, string>, binding: string) => import("rollup").Plugin} */
const kishPlugin = (modules, binding) => ({
    name: "kish",
    resolveId(id, importer) {
        if (id === "kish:webgpu") return binding;
        if (id in modules) return id;
        if (id.endsWith(AS_FILE)) return fileURLToPath(import.meta.resolve(id.replace(AS_FILE, ""))) + AS_FILE;
        return importer && /^[\w@]/.test(id) ? fileURLToPath(import.meta.resolve(id)) : null; // a package
    },
    load(id) {
        // It is no ES module.
        if (id.endsWith("draco_decoder_gltf_nodejs.js"))
            return `export default function (settings) { ${readFileSync(id)}\nreturn DracoDecoderModule(settings); }`;
        if (!id.endsWith(".wasm") && !id.endsWith(AS_FILE)) return modules[id];
        const path = id.replace(AS_FILE, "");
        const file = this.emitFile({
            type: "asset",
            name: basename(path),
            source: readFileSync(path),
            needsCodeReference: true,
        });
        return `export default import.meta.ROLLUP_FILE_URL_${file};`;
    },
    resolveFileUrl: ({ relativePath }) => `new URL(${JSON.stringify(relativePath)}, import.meta.url).href`,
    async renderChunk(code) {
        const options = { module: true, ecma: /** @type {const} */ (2020), sourceMap: true, compress: { passes: 3 } };
        const result = await minify(code, options);
        return { code: result.code ?? "", map: /** @type {string} */ (result.map) };
    },
});

/** @type {(job: {entry: string, binding: string, scripts?: string[], imports: import("./wasm.mjs").Import[], folder: string, sourcemap?: boolean}) => Promise<void>} */
export async function bundleScript({ entry, binding, scripts = [], imports, folder, sourcemap }) {
    // A script that is reached both through a symbolic link and directly would be bundled twice, with two states.
    [entry, binding, ...scripts] = [entry, binding, ...scripts].map((path) => realpathSync(path));
    const bundle = await rollup({
        input: entry,
        plugins: [kishPlugin(writeModules(imports, [binding, ...scripts]), binding)],
        onLog(level, log) {
            if (level === "warn") throw new Error(log.message);
        },
    });
    await bundle.write({
        dir: folder,
        entryFileNames: "main.js",
        chunkFileNames: ({ name }) => `parts/${name.replace("kish_", "")}.js`,
        assetFileNames: "parts/[name][extname]",
        sourcemap: sourcemap && "hidden",
    });
}
