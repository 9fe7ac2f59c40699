import { addOrbitCamera, ASSETS, loadEnvironment } from "./shared.mjs";

export default async ({ lib, engine, url }) => {
    const scene = new lib.Scene(engine);
    addOrbitCamera(lib, scene, -1.45, 1.35, 3.2, [0, 0.05, 0]);
    await lib.ImportMeshAsync(url(`${ASSETS}/shells.glb`), scene);
    await loadEnvironment(lib, scene, url(`${ASSETS}/sky.env`));
    return scene;
};
