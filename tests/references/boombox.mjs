// The model is Microsoft's BoomBox (CC0), lit by the Babylon.js contributors' default environment (Apache-2.0).
import { loadEnvironment, PUBLIC_ASSETS } from "./shared.mjs";

export default async ({ lib, engine, url }) => {
    const scene = new lib.Scene(engine);
    await lib.ImportMeshAsync(url(`${PUBLIC_ASSETS}/models/BoomBox/BoomBox.gltf`), scene);
    await loadEnvironment(lib, scene, url(`${PUBLIC_ASSETS}/env/environmentSpecular.env`));
    scene.createDefaultCamera(true);
    scene.activeCamera.alpha = 1.77538;
    Object.assign(scene.imageProcessingConfiguration, { toneMappingEnabled: true, exposure: 0.8, contrast: 1.2 });
    return scene;
};
