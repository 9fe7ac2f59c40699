// Makes a linked program into a folder that a web server can serve. kish_add_web_page() in cmake/web.cmake calls it.
// Usage: node main.mjs --toolchains FOLDER --generated FOLDER [--entry SCRIPT] PROGRAM.wasm OUT_FOLDER
import { copyFileSync, mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { PLATFORM } from "./modules.mjs";
import { bundleScript } from "./script.mjs";
import { shrinkWasm } from "./wasm.mjs";

const { values, positionals } = parseArgs({
    options: { toolchains: { type: "string" }, generated: { type: "string" }, entry: { type: "string" } },
    allowPositionals: true,
});
const { toolchains = "", generated = "", entry } = values;
const [program, folder] = positionals;

rmSync(join(folder, "parts"), { recursive: true, force: true });
mkdirSync(folder, { recursive: true });
const imports = shrinkWasm(toolchains, program, join(folder, "main.wasm"));
await bundleScript({
    entry: entry ?? join(PLATFORM, "page.js"),
    binding: join(generated, "webgpu.js"),
    imports,
    folder,
});
if (!entry) copyFileSync(join(import.meta.dirname, "page.html"), join(folder, "index.html"));
