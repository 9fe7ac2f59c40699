// What bench/model_page.c shows, in Babylon Lite.
import {
    addToScene,
    createDefaultCamera,
    createHemisphericLight,
    createSceneContext,
    loadGltf,
    setDracoBaseUrl,
    setMeshoptBaseUrl,
} from "@babylonjs/lite";
import { addressOf } from "../read.mjs";

/** @type {(engine: import("@babylonjs/lite").EngineContext, settings: {model: string}) => Promise<import("@babylonjs/lite").SceneContext>} */
export default async (engine, { model }) => {
    setDracoBaseUrl("./");
    setMeshoptBaseUrl("/node_modules/@babylonjs/core/assets/meshopt");
    const scene = createSceneContext(engine);
    addToScene(scene, createHemisphericLight([0, 1, 0], 1));
    addToScene(scene, await loadGltf(engine, addressOf(model)));
    createDefaultCamera(scene);
    return scene;
};
