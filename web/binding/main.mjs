// Writes webgpu.js, the browser's implementation of webgpu.h, and webgpu_layout.c, which checks its offsets.
// Usage: node main.mjs webgpu.h FOLDER
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { writeBinding } from "./binding.mjs";
import { readSpellings } from "./enums.mjs";
import { parseHeader, writeLayoutChecks } from "./header.mjs";

const [headerPath, folder] = process.argv.slice(2);
const root = join(import.meta.dirname, "../..");
const header = parseHeader(readFileSync(headerPath, "utf8"));
const spellings = readSpellings(readFileSync(join(root, "node_modules/@webgpu/types/dist/index.d.ts"), "utf8"));

writeFileSync(join(folder, "webgpu.js"), writeBinding(header, spellings, join(root, "src/platform/web")));
writeFileSync(join(folder, "webgpu_layout.c"), writeLayoutChecks(header));
