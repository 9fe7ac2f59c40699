// The model is Microsoft's BoomBox (CC0), in the Babylon.js contributors' default environment (Apache-2.0).
import { loadEnvironment, PUBLIC_ASSETS } from "./shared.mjs";

export default async ({ lib, engine, url }) => {
    const scene = new lib.Scene(engine);
    await lib.ImportMeshAsync(url(`${PUBLIC_ASSETS}/models/BoomBox/BoomBox.gltf`), scene);
    await loadEnvironment(lib, scene, url(`${PUBLIC_ASSETS}/env/environmentSpecular.env`));
    scene.createDefaultCameraOrLight(true);
    scene.activeCamera.alpha = 1.77538;
    scene.createDefaultEnvironment({
        groundTexture: url(`${PUBLIC_ASSETS}/env/backgroundGround.png`),
        skyboxTexture: url(`${PUBLIC_ASSETS}/env/backgroundSkybox.dds`),
    });
    return scene;
};
