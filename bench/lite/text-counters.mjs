// The gallery's `text-counters`, in Babylon Lite.
import * as lite from "@babylonjs/lite";
import { writePages } from "./text-pages.mjs";

const BASELINE = 0.6 + (1901 - 483) / 2 / 2048; // in ems, below the top of Kish's box

/** @type {(engine: lite.EngineContext, settings: {count: number}) => Promise<lite.SceneContext>} */
export default async (engine, { count }) => {
    const scene = lite.createSceneContext(engine);
    scene.camera = lite.createArcRotateCamera(0, 1, 1, { x: 0, y: 0, z: 0 });
    const font = await lite.loadFont("/.toolchain/native/fonts/DejaVuSans.ttf");
    const [pages, size] = [writePages(count), count > 50 ? 5.9 : 10];
    const data = lite.createDefaultTextData(font, size, pages[0]);
    let frame = 0;
    lite.onBeforeRender(scene, () => lite.updateDefaultTextData(data, pages[frame++ % pages.length]));

    await lite.registerScene(scene); // so that the text comes after it
    const layers = [lite.createTextLayer(data, { positionPx: { x: 4, y: 4 + size * BASELINE } })];
    lite.registerTextRenderer(lite.createTextRenderer(engine, { layers, clear: false }));
    return scene;
};
