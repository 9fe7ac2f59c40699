// The gallery's `boombox`, in Babylon Lite.
import { addToScene, createDefaultCamera, createSceneContext, loadEnvironment, loadGltf } from "@babylonjs/lite";

/** @type {(engine: import("@babylonjs/lite").EngineContext, settings: {publicAssets: string, brdfUrl: string}) => Promise<import("@babylonjs/lite").SceneContext>} */
export default async (engine, { publicAssets, brdfUrl }) => {
    const scene = createSceneContext(engine);
    const lightOnly = { skipSkybox: true, skipGround: true, brdfUrl };
    const [model] = await Promise.all([
        loadGltf(engine, `${publicAssets}/models/BoomBox/BoomBox.gltf`),
        loadEnvironment(scene, `${publicAssets}/env/environmentSpecular.env`, lightOnly),
    ]);
    addToScene(scene, model);
    createDefaultCamera(scene).alpha = 1.77538;
    return scene;
};
