// Times a panorama, a scene or splats in Babylon Lite on Dawn, as kish-load-time does.
// Usage: node lite-load-time.mjs FILE
import { createCanvas, installBrowserParts } from "./node-browser.mjs";
import { installSortWorker } from "./splat-worker.mjs";

installBrowserParts();
installSortWorker();
const lite = await import("@babylonjs/lite"); // it reads the WebGPU globals as it loads
const engine = await lite.createEngine(createCanvas(64, 64).canvas);
const scene = lite.createSceneContext(engine);

const start = performance.now();
const path = process.argv[2];
if (path.endsWith(".babylon")) lite.addToScene(scene, await lite.loadBabylon(engine, path));
else if (path.endsWith(".spz")) await lite.loadSPZ(scene, path);
else if (/\.(ply|splat)$/.test(path)) await lite.loadSplat(scene, path);
else await lite.loadHdrEnvironment(scene, path, { skipGround: true });
await lite.waitForGpuIdle(engine);
console.log((performance.now() - start).toFixed(2));
process.exit(0); // Dawn would keep the process alive
