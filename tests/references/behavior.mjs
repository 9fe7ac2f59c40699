import { ASSETS } from "./shared.mjs";

export default async ({ lib, engine, url }) => {
    const scene = new lib.Scene(engine);
    new lib.ArcRotateCamera("camera", -1.2, 1.1, 9, lib.Vector3.Zero(), scene);
    new lib.HemisphericLight("sky", new lib.Vector3(0.4, 1, -0.2), scene);
    await lib.ImportMeshAsync(url(`${ASSETS}/carousel.glb`), scene);
    // The loader starts the graph in its own time.
    for (let tries = 0; tries < 200 && !scene.getMeshByName("box 1").position.x; tries++) {
        await new Promise((resolve) => setTimeout(resolve, 50));
    }
    return scene;
};
