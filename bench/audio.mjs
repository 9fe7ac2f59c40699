// Times decoding a minute of stereo, and mixing ten seconds of 3D voices, natively and with Babylon Lite in Chromium.
// The files are at the mix's rate, so that neither side resamples as it decodes.
// Usage: node bench/audio.mjs [PATTERN]
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { encodeWav } from "../tools/wav.mjs";
import { launchChromium } from "../web/harness/chromium.mjs";
import { serveFolders } from "../web/server.mjs";
import { compareAnswers } from "./agreement.mjs";
import { timeLite } from "./lite-audio.js";
import { inRounds, runKish } from "./processes.mjs";
import { record } from "./results.mjs";
import { chosen, OUT, ROOT } from "./settings.mjs";

const AGREEMENT = 0.02; // of a file's length, or a mix's loudness
const FOLDER = join(OUT, "audio");

const jobs = chosen([
    ...["wav", "flac", "ogg", "mp3"].map((format) => ({
        ...{ name: `audio-decode-${format}`, file: `minute.${format}`, voices: 0, pitched: false },
    })),
    ...[16, 256].flatMap((voices) =>
        [false, true].map((pitched) => ({
            ...{ name: `audio-mix-${voices}${pitched ? "-pitched" : ""}`, file: "second.wav", voices, pitched },
        })),
    ),
]);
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
for (const job of jobs) {
    const words = [join(FOLDER, job.file), ...(job.voices ? [`${job.voices}`, `${+job.pitched}`] : [])];
    const engines = await inRounds(["kish", "lite"], (engine) =>
        engine === "kish" ? runKish(["kish-audio-time", ...words]) : page.evaluate(timeLite, job),
    );
    record({ table: "modules", name: job.name, engines: compareAnswers(engines, AGREEMENT) });
}
await browser.close();
server.close();
