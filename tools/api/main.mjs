// Writes the API reference as one page. Usage: node tools/api/main.mjs FILE
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { readHeaders } from "./headers.mjs";
import { writePage } from "./page.mjs";

const file = resolve(process.argv[2]);
mkdirSync(dirname(file), { recursive: true });
writeFileSync(file, writePage(readHeaders()));
console.log(`The API reference is ${pathToFileURL(file)}`);
