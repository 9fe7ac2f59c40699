// Times a scene of lite/ as `kish bench` times one of Kish's, with Babylon Lite on Dawn.
// Usage: node lite-frames.mjs SCENE SETTINGS_JSON FRAMES OUT.png
import { writeFileSync } from "node:fs";
import { encodePicture } from "../tools/png.mjs";
import { createCanvas, installBrowserParts } from "./node-browser.mjs";

const [WARM_UP_FRAMES, FRAME_MS, TURN_A_FRAME] = [30, 16, 0.002];
const [name, settings, frames, output] = process.argv.slice(2);
const { width = 1280, height = 720 } = JSON.parse(settings);

installBrowserParts();
const lite = await import("@babylonjs/lite"); // it reads the WebGPU globals as it loads
const { default: build, hasShadows, engineOptions } = await import(`./lite/${name}.mjs`);

const started = performance.now();
const { canvas, readPixels, adapterName } = createCanvas(width, height);
const engine = await lite.createEngine(canvas, engineOptions);
const scene = await build(engine, JSON.parse(settings));
// A picture in 2D has no scene. Its script gives the function that advances it by some seconds.
const isFlat = typeof scene === "function";
if (!isFlat) await (hasShadows ? lite.registerSceneWithShadowSupport : lite.registerScene)(scene);

/** @type {(turn: number) => Promise<number[]>} */
async function timeFrame(turn) {
    const begin = performance.now();
    if (isFlat) scene(FRAME_MS / 1000);
    else scene.camera.alpha += turn;
    lite.renderFrame(engine, FRAME_MS);
    const submitted = performance.now();
    await lite.waitForGpuIdle(engine);
    return [submitted - begin, performance.now() - begin];
}

await timeFrame(0);
const firstFrameMs = performance.now() - started;
/** @type {number[][]} */
const times = [];
for (let i = 0; i < WARM_UP_FRAMES + Number(frames); i++) times.push(await timeFrame(TURN_A_FRAME));
const [cpu, whole] = [0, 1].map(
    (column) =>
        times
            .slice(WARM_UP_FRAMES)
            .map((time) => time[column])
            .sort((a, b) => a - b)[Number(frames) >> 1],
);

writeFileSync(output, encodePicture(await readPixels()));
console.log(JSON.stringify({ cpu_ms: cpu, frame_ms: whole, first_frame_ms: firstFrameMs, adapter: adapterName() }));
process.exit(0); // Dawn would keep the process alive
