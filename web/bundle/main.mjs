// Makes a linked program into a folder that a web server can serve. kish_add_web_page() in cmake/web.cmake calls it.
// Usage: node main.mjs TOOLCHAINS BINDING.js PROGRAM.wasm OUT_FOLDER PAGE.html ENTRY.js [SCRIPT.js...]
import { copyFileSync, mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { bundleScript } from "./script.mjs";
import { shrinkWasm } from "./wasm.mjs";

const [toolchains, binding, program, folder, page, entry, ...scripts] = process.argv.slice(2);

rmSync(join(folder, "parts"), { recursive: true, force: true });
mkdirSync(folder, { recursive: true });
const imports = shrinkWasm(toolchains, program, join(folder, "main.wasm"));
await bundleScript({ entry, binding, scripts, imports, folder });
copyFileSync(page, join(folder, "index.html"));
