// Times one scene of one peer on Dawn, and prints a line of JSON. Usage: node peer-process.mjs BUNDLE JOB_JSON [OUT.png]
import { pathToFileURL } from "node:url";
import sharp from "sharp";
import { createCanvas, installBrowserParts } from "./node-browser.mjs";
import { installDecoders } from "./node-decoders.mjs";
import { timeFirstFrame, timeFrames } from "./peer-loop.mjs";
import { installWorker } from "./node-worker.mjs";

const [bundle, description, output] = process.argv.slice(2);
/** @type {import("./peer-loop.mjs").Job} */
const job = JSON.parse(description);
const { width = 1280, height = 720 } = job.settings;
const peakMegabytes = () => (process.resourceUsage().maxRSS * 1024) / 1e6;

installBrowserParts();
installDecoders();
installWorker();
/** @type {import("./peer-loop.mjs").Bundle} */
const { open, scripts } = await import(pathToFileURL(bundle).href); // it reads the WebGPU globals as it loads
const script = await scripts[job.scene]();
const { canvas, readPixels, adapterName } = createCanvas(width, height);

const started = performance.now();
const session = await open(canvas, script);
await session.finish();
const [start_ms, emptyMegabytes] = [performance.now() - started, peakMegabytes()];
const load_ms = await timeFirstFrame(session, job);
const frames = await timeFrames(session, job);
const timing = { start_ms, load_ms, ...frames, memory_mb: peakMegabytes() - emptyMegabytes, adapter: adapterName() };

if (output) {
    const { data } = await readPixels();
    await sharp(data, { raw: { width, height, channels: 4 } })
        .png({ compressionLevel: 1 })
        .toFile(output);
}
console.log(JSON.stringify(timing));
process.exit(0); // Dawn would keep the process alive
