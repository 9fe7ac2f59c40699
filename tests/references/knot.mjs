import { addOrbitCamera, ASSETS, loadEnvironment } from "./shared.mjs";

export default async ({ lib, engine, url }) => {
    const scene = new lib.Scene(engine);
    addOrbitCamera(lib, scene, 1.25, 1.25, 3.3, [0, 0.75, 0]);
    await lib.ImportMeshAsync(url(`${ASSETS}/knot.glb`), scene);
    await loadEnvironment(lib, scene, url(`${ASSETS}/sky.env`));
    new lib.DirectionalLight("sun", new lib.Vector3(-1, -1, -1), scene).intensity = 2;
    const toneMappingType = lib.ImageProcessingConfiguration.TONEMAPPING_KHR_PBR_NEUTRAL;
    Object.assign(scene.imageProcessingConfiguration, { toneMappingEnabled: true, toneMappingType });
    return scene;
};
