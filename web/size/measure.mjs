// The bytes that a page downloads before it can run.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { SITE } from "../gallery.mjs";

/** @typedef {{raw: number, gzipped: number}} Size */

export const gzippedSize = (/** @type {Uint8Array} */ bytes) => gzipSync(bytes, { level: 9 }).length;

/** Each file is gzipped by itself, as a server would. @type {(files: Uint8Array[]) => Size} */
export const sizeOfFiles = (files) => ({
    raw: files.reduce((sum, file) => sum + file.length, 0),
    gzipped: files.reduce((sum, file) => sum + gzippedSize(file), 0),
});

/** @type {(name: string) => Size} */
export const sizeOfScene = (name) =>
    sizeOfFiles(["main.js", "main.wasm"].map((file) => readFileSync(join(SITE, name, file))));

export const CEILINGS_FILE = join(import.meta.dirname, "ceilings.json");

/** Gzipped bytes by scene. @type {() => Record<string, number>} */
export const readCeilings = () => JSON.parse(readFileSync(CEILINGS_FILE, "utf8"));
