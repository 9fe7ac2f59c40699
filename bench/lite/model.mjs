// What `kish bench MODEL --env none --tonemap none --camera ... --target 0,0,0` shows, in Babylon Lite.
import {
    addToScene,
    createArcRotateCamera,
    createHemisphericLight,
    createSceneContext,
    loadGltf,
} from "@babylonjs/lite";

/** @type {(engine: import("@babylonjs/lite").EngineContext, settings: {model: string, camera: number[]}) => Promise<import("@babylonjs/lite").SceneContext>} */
export default async (engine, { model, camera: [alpha, beta, radius] }) => {
    const scene = createSceneContext(engine);
    const camera = createArcRotateCamera(alpha, beta, radius, { x: 0, y: 0, z: 0 });
    scene.camera = Object.assign(camera, { nearPlane: radius * 0.01, farPlane: radius * 100 });
    addToScene(scene, createHemisphericLight([0, 1, 0], 1));
    addToScene(scene, await loadGltf(engine, await (await fetch(model)).arrayBuffer()));
    return scene;
};
