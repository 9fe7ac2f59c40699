import { PUBLIC_ASSETS, addOrbitCamera, createPbr, loadEnvironment } from "./shared.mjs";

export default async ({ lib, engine, url }) => {
    const scene = new lib.Scene(engine);
    addOrbitCamera(lib, scene, 0, Math.PI / 2, 5);
    await loadEnvironment(lib, scene, url(`${PUBLIC_ASSETS}/env/environment.env`));
    scene.createDefaultSkybox(scene.environmentTexture, true, 1000, 0.3, false);
    const ball = lib.MeshBuilder.CreateSphere("ball", { diameter: 2, segments: 16 }, scene);
    ball.material = createPbr(lib, scene, [0.1, 0.1, 0.1], { roughness: 0 });
    ball.material.iridescence.isEnabled = true;
    return scene;
};
