// What `kish bench` shows of a file of splats, in Babylon Lite. It sorts in a worker, whose time no frame waits for.
import * as lite from "@babylonjs/lite";

/** @type {(engine: lite.EngineContext, settings: {model: string, camera: number[]}) => Promise<lite.SceneContext>} */
export default async (engine, { model, camera: [alpha, beta, radius] }) => {
    const scene = lite.createSceneContext(engine);
    const camera = lite.createArcRotateCamera(alpha, beta, radius, { x: 0, y: 0, z: 0 });
    scene.camera = Object.assign(camera, { nearPlane: radius * 0.01, farPlane: radius * 100 });
    await lite.loadSplat(scene, model);
    return scene;
};
