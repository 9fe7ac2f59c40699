// Times a panorama, a scene, splats or a node material in Babylon Lite on Dawn, as kish-load-time does.
// Usage: node lite-load-time.mjs FILE
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { createCanvas, installBrowserParts } from "./node-browser.mjs";
import { installWorker } from "./node-worker.mjs";

installBrowserParts();
installWorker();
const lite = await import("@babylonjs/lite"); // it reads the WebGPU globals as it loads
const engine = await lite.createEngine(createCanvas(64, 64).canvas);
const scene = lite.createSceneContext(engine);

async function showGraph(/** @type {string} */ json) {
    scene.camera = lite.createArcRotateCamera(0, 1, 3, { x: 0, y: 0, z: 0 });
    const material = await lite.parseNodeMaterialFromSnippet(engine, "", { json });
    lite.addToScene(scene, Object.assign(lite.createBox(engine, 1), { material }));
    await lite.registerScene(scene);
    lite.renderFrame(engine, 0);
}

const start = performance.now();
const path = pathToFileURL(process.argv[2]).href;
if (path.endsWith(".babylon")) lite.addToScene(scene, await lite.loadBabylon(engine, path));
else if (path.endsWith(".json")) await showGraph(readFileSync(process.argv[2], "utf8"));
else if (path.endsWith(".spz")) await lite.loadSPZ(scene, path);
else if (/\.(ply|splat)$/.test(path)) await lite.loadSplat(scene, path);
else await lite.loadHdrEnvironment(scene, path, { skipGround: true });
await lite.waitForGpuIdle(engine);
console.log((performance.now() - start).toFixed(2));
process.exit(0); // Dawn would keep the process alive
