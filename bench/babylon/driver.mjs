// Babylon.js. A script's default export takes the engine and the row's settings, and gives a scene.
// A page's fetching of any-model.mjs is timed, so that and what it needs import file by file.
import "@babylonjs/core/Animations/animatable.js";
import { ArcRotateCamera } from "@babylonjs/core/Cameras/arcRotateCamera.js";
import { WebGPUEngine } from "@babylonjs/core/Engines/webgpuEngine.js";
import { fitToHost } from "./host.mjs";

/** @import * as lib from "@babylonjs/core" */

/** Its own whenReadyAsync asks only ten times a second. @type {(scene: lib.Scene) => Promise<void>} */
async function whenReady(scene) {
    while (!scene.isReady(true)) await new Promise((resolve) => setTimeout(resolve));
}

/** @type {import("../peer-loop.mjs").Driver} */
export default async (canvas, { default: build, engineOptions }) => {
    fitToHost();
    const engine = new WebGPUEngine(canvas, {
        antialias: true,
        stencil: false,
        powerPreference: "high-performance",
        enableAllFeatures: true,
        setMaximumLimits: true,
        doNotHandleContextLost: true,
        ...engineOptions,
    });
    await engine.initAsync();
    let elapsed = 0;
    engine.getDeltaTime = () => elapsed;
    /** @type {lib.Scene} */
    let scene;
    return {
        async build(settings) {
            scene = await build(engine, settings);
            await whenReady(scene);
            // Animations would follow the wall's clock, and the first frame would only start them.
            const animate = scene._animate.bind(scene);
            (scene._animate = () => animate(elapsed))();
        },
        draw(turn, milliseconds) {
            // A scene with a frame graph has no active camera, and one that only loads a file has none at all.
            const camera = scene.activeCameras?.[0] ?? scene.activeCamera ?? scene.cameras.at(0);
            if (camera instanceof ArcRotateCamera) camera.alpha += turn;
            elapsed = milliseconds;
            engine.beginFrame();
            if (camera) scene.render();
            engine.endFrame();
        },
        finish: () => engine._device.queue.onSubmittedWorkDone(),
    };
};
