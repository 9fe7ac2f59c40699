import { addOrbitCamera, ASSETS, createPbr, loadEnvironment } from "./shared.mjs";

export default async ({ lib, engine, url }) => {
    const scene = new lib.Scene(engine);
    addOrbitCamera(lib, scene, -1.4, 1.4, 5.4);
    await loadEnvironment(lib, scene, url(`${ASSETS}/sky.env`));
    const toneMappingType = lib.ImageProcessingConfiguration.TONEMAPPING_ACES;
    Object.assign(scene.imageProcessingConfiguration, { toneMappingEnabled: true, toneMappingType, exposure: 1.4 });
    for (let row = 0; row < 3; row++) {
        for (let column = 0; column < 6; column++) {
            const sphere = lib.CreateSphere("sphere", {}, scene);
            sphere.material = createPbr(lib, scene, [1, 0.77, 0.34], { metallic: row / 2, roughness: column / 5 });
            sphere.position.set((column - 2.5) * 1.15, (row - 1) * 1.15, 0);
        }
    }
    return scene;
};
