// What tests/test_cli.c asks of `kish render`, at 320 x 240.
import { addOrbitCamera, ASSETS, loadEnvironment } from "./shared.mjs";

export const size = [320, 240];

export default async ({ lib, engine, url }) => {
    const scene = new lib.Scene(engine);
    addOrbitCamera(lib, scene, -1, 1.1, 3.5, [0, 0.8, 0.1]);
    await lib.ImportMeshAsync(url(`${ASSETS}/knot.glb`), scene);
    await loadEnvironment(lib, scene, url(`${ASSETS}/sky.env`));
    Object.assign(scene.imageProcessingConfiguration, { toneMappingEnabled: true, exposure: 1.3, contrast: 0.8 });
    return scene;
};
