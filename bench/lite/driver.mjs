// Babylon Lite. A script's default export takes the engine and the row's settings, and gives a scene. One of a picture
// in 2D, which has no scene, gives the function that advances it by some seconds.
import * as lite from "@babylonjs/lite";

/** @type {import("../peer-loop.mjs").Driver} */
export default async (canvas, { default: build, hasShadows, engineOptions }) => {
    const engine = await lite.createEngine(canvas, engineOptions);
    /** @type {any} */
    let scene;
    return {
        async build(settings) {
            scene = await build(engine, settings);
            if (typeof scene === "function") return;
            await (hasShadows ? lite.registerSceneWithShadowSupport(scene) : lite.registerScene(scene));
        },
        draw(turn, milliseconds) {
            if (typeof scene === "function") scene(milliseconds / 1000);
            else scene.camera.alpha += turn;
            lite.renderFrame(engine, milliseconds);
        },
        finish: () => lite.waitForGpuIdle(engine),
    };
};
