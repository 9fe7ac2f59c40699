// Times a model in Babylon Lite on Dawn, as kish-first-frame-time does. Usage: node lite-first-frame.mjs MODEL OUT.png
import { readdirSync, writeFileSync } from "node:fs";
import { fileURLToPath, pathToFileURL } from "node:url";
import { encodePicture } from "../tools/png.mjs";
import { createCanvas, installBrowserParts } from "./node-browser.mjs";
import { installDecoders } from "./node-decoders.mjs";

const [model, output] = process.argv.slice(2);
installBrowserParts();
const lite = await import("@babylonjs/lite"); // it reads the WebGPU globals as it loads
installDecoders();
// Lite imports much of itself on demand. Reading its code is not counted.
for (const name of ["loader-gltf", "material/pbr", "texture"]) {
    const folder = new URL(`${name}/`, import.meta.resolve("@babylonjs/lite"));
    const scripts = readdirSync(fileURLToPath(folder), { recursive: true, encoding: "utf8" });
    await Promise.all(scripts.filter((file) => file.endsWith(".js")).map((file) => import(new URL(file, folder).href)));
}
const { canvas, readPixels, adapterName } = createCanvas(1280, 720);
const engine = await lite.createEngine(canvas);
await lite.waitForGpuIdle(engine);

const start = performance.now();
const scene = lite.createSceneContext(engine);
lite.addToScene(scene, lite.createHemisphericLight([0, 1, 0], 1));
lite.addToScene(scene, await lite.loadGltf(engine, pathToFileURL(model).href));
const loaded = performance.now();
lite.createDefaultCamera(scene);
await lite.registerScene(scene);
lite.renderFrame(engine, 0);
await lite.waitForGpuIdle(engine);
const timing = {
    load_ms: loaded - start,
    first_frame_ms: performance.now() - start,
    peak_kb: process.resourceUsage().maxRSS,
    adapter: adapterName(),
};

writeFileSync(output, encodePicture(await readPixels()));
console.log(JSON.stringify(timing));
process.exit(0); // Dawn would keep the process alive
