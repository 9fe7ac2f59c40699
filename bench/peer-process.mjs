// Times one scene of one peer on Dawn, and prints a line of JSON. Usage: node peer-process.mjs BUNDLE JOB_JSON [OUT.png]
// Before it times frames it prints "ready", and waits for its input to end.
import { readFileSync } from "node:fs";
import { extname } from "node:path";
import { pathToFileURL } from "node:url";
import sharp from "sharp";
import { createCanvas, fillBuffersThroughQueue, installBrowserParts } from "./node-browser.mjs";
import { installDecoders } from "./node-decoders.mjs";
import { median, timeFirstFrame, timeFrames } from "./peer-loop.mjs";
import { installWorker } from "./node-worker.mjs";

const [SAVES, QUALITY] = [9, 90]; // as in load_time.c
const [bundle, description, output] = process.argv.slice(2);
/** @type {import("./peer-loop.mjs").Job} */
const job = JSON.parse(description);
const { width = 1280, height = 720 } = job.settings;
const peakMegabytes = () => (process.resourceUsage().maxRSS * 1024) / 1e6;

installBrowserParts();
if (job.frames) fillBuffersThroughQueue(); // only where the set-up is not what is timed
installDecoders();
installWorker();
/** @type {import("./peer-loop.mjs").Bundle} */
const { open, scripts } = await import(pathToFileURL(bundle).href); // it reads the WebGPU globals as it loads
const script = await scripts[job.scene]();
const { canvas, readPixels, adapterName } = createCanvas(width, height);

/** The output's ending names the format, and "raw" only reads the pixels. @type {(options: object) => Promise<unknown>} */
async function save(options) {
    const [{ data }, format] = [await readPixels(), /** @type {"png" | "raw"} */ (extname(output).slice(1))];
    if (format === "raw") return;
    return sharp(data, { raw: { width, height, channels: 4 } })
        .removeAlpha()
        .toFormat(format, options)
        .toFile(output);
}

async function timeSaving() {
    const times = [];
    for (let i = 0; i < SAVES; i++) {
        const begin = performance.now();
        await save(output.endsWith(".png") ? {} : { quality: QUALITY, chromaSubsampling: "4:4:4" });
        times.push(performance.now() - begin);
    }
    return median(times);
}

const started = performance.now();
const session = await open(canvas, script);
await session.finish();
const [start_ms, emptyMegabytes] = [performance.now() - started, peakMegabytes()];
const load_ms = await timeFirstFrame(session, job);
console.log("ready");
readFileSync(0); // it blocks, so that Dawn does not poll meanwhile
const frames = job.frames ? await timeFrames(session, job) : {};
const memory_mb = peakMegabytes() - emptyMegabytes;
const saving = job.settings.timesSaving ? { time_ms: await timeSaving() } : {};
console.log(JSON.stringify({ start_ms, load_ms, ...frames, ...saving, memory_mb, adapter: adapterName() }));

if (output && !job.settings.timesSaving) await save({ compressionLevel: 1 });
process.exit(0); // Dawn would keep the process alive
