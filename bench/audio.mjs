// Times decoding a minute of stereo, and mixing ten seconds of 3D voices, natively and with Babylon Lite in Chromium.
// The files are at the mix's rate, so that neither side resamples as it decodes.
// Usage: node bench/audio.mjs [PATTERN]. ROUNDS changes the default.
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { encodeWav } from "../tools/wav.mjs";
import { launchChromium } from "../web/harness/chromium.mjs";
import { serveFolders } from "../web/server.mjs";
import { printTable } from "../web/table.mjs";
import { timeLite } from "./lite-audio.js";

const ROUNDS = Number(process.env.ROUNDS ?? 3);
const ROOT = join(import.meta.dirname, "..");
const FOLDER = join(ROOT, "build/bench/audio");

const jobs = [
    ...["wav", "flac", "ogg", "mp3"].map((format) => ({
        ...{ name: `audio-decode-${format}`, file: `minute.${format}`, voices: 0, pitched: false },
    })),
    ...[16, 256].flatMap((voices) =>
        [false, true].map((pitched) => ({
            ...{ name: `audio-mix-${voices}${pitched ? "-pitched" : ""}`, file: "second.wav", voices, pitched },
        })),
    ),
].filter(({ name }) => new RegExp(process.argv[2] ?? "").test(name));
if (!jobs.length) process.exit();

const chord = (/** @type {number} */ time, /** @type {number} */ side) =>
    0.3 * Math.sin(time * (1400 + side * 700)) + 0.2 * Math.sin(time * 4100) + 0.02 * Math.random();
mkdirSync(FOLDER, { recursive: true });
writeFileSync(join(FOLDER, "index.html"), "<!doctype html>");
writeFileSync(join(FOLDER, "second.wav"), encodeWav({ seconds: 1, rate: 48000, channels: 1 }, chord));
writeFileSync(join(FOLDER, "minute.wav"), encodeWav({ seconds: 60, rate: 48000, channels: 2 }, chord));
for (const { file } of jobs.filter(({ file }) => !file.endsWith(".wav")))
    execFileSync("sndfile-convert", ["minute.wav", file], { cwd: FOLDER });

const server = await serveFolders({ "/lite/": join(ROOT, "node_modules/@babylonjs/lite/lib"), "/": FOLDER });
const browser = await launchChromium("swiftshader");
const page = await browser.newPage();
await page.goto(server.url);
const median = (/** @type {{ms: number}[]} */ runs) => runs.map(({ ms }) => ms).sort((a, b) => a - b)[ROUNDS >> 1];
const rows = [["Workload", "Kish, ms", "Lite, ms", "Ratio"]];
for (const job of jobs) {
    const words = [join(FOLDER, job.file), ...(job.voices ? [`${job.voices}`, `${+job.pitched}`] : [])];
    const kish = [];
    const lite = [];
    for (let round = 0; round < ROUNDS; round++) {
        kish.push(JSON.parse(execFileSync(join(ROOT, "build/kish-audio-time"), words).toString()));
        lite.push(await page.evaluate(timeLite, job));
    }
    if (Math.abs(kish[0].rms - lite[0].rms) > 0.02 * lite[0].rms) {
        console.error(`${job.name}: the mixes differ, at an RMS of ${kish[0].rms} and ${lite[0].rms}`);
        process.exitCode = 1;
    }
    const [own, peer] = [median(kish), median(lite)];
    rows.push([job.name, own.toFixed(1), peer.toFixed(1), `${(peer / own).toFixed(1)}x`]);
}
printTable(rows);
await browser.close();
server.close();
