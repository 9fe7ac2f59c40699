// What `kish bench MODEL --env none --tonemap none --camera ... --target ...` shows, in Babylon Lite.
import {
    addToScene,
    createArcRotateCamera,
    createHemisphericLight,
    createSceneContext,
    loadGltf,
} from "@babylonjs/lite";
import { addressOf } from "../read.mjs";

/** @type {(engine: import("@babylonjs/lite").EngineContext, settings: {model: string, camera: number[], target: number[]}) => Promise<import("@babylonjs/lite").SceneContext>} */
export default async (engine, { model, camera: [alpha, beta, radius], target: [x, y, z] }) => {
    const scene = createSceneContext(engine);
    const camera = createArcRotateCamera(alpha, beta, radius, { x, y, z });
    scene.camera = Object.assign(camera, { nearPlane: radius * 0.01, farPlane: radius * 100 });
    addToScene(scene, createHemisphericLight([0, 1, 0], 1));
    addToScene(scene, await loadGltf(engine, addressOf(model)));
    return scene;
};
