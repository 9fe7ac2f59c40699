// What bench/model_page.c shows, in Babylon Lite.
import {
    addToScene,
    createDefaultCamera,
    createHemisphericLight,
    createSceneContext,
    loadGltf,
    setDracoBaseUrl,
} from "@babylonjs/lite";

/** @type {(engine: import("@babylonjs/lite").EngineContext) => Promise<import("@babylonjs/lite").SceneContext>} */
export default async (engine) => {
    setDracoBaseUrl("./");
    const scene = createSceneContext(engine);
    addToScene(scene, createHemisphericLight([0, 1, 0], 1));
    addToScene(scene, await loadGltf(engine, location.search.slice(1)));
    createDefaultCamera(scene);
    return scene;
};
