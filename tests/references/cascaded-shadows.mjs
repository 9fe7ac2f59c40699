import { addOrbitCamera } from "./shared.mjs";

export default ({ lib, engine }) => {
    const [count, side, width] = [2000, 45, 135];
    const scene = new lib.Scene(engine);
    Object.assign(addOrbitCamera(lib, scene, 1, 1.25, width * 0.4), { minZ: 1, maxZ: width * 1.2 });
    new lib.HemisphericLight("sky", lib.Vector3.Up(), scene).intensity = 0.3;
    const sun = Object.assign(new lib.DirectionalLight("sun", new lib.Vector3(0.6, -1, 0.2), scene), {
        intensity: 0.7,
    });
    const generator = new lib.CascadedShadowGenerator(1024, sun);
    Object.assign(generator, { stabilizeCascades: true, depthClamp: false });

    const ground = lib.CreateGround("ground", { width: width + 6, height: width + 6 }, scene);
    Object.assign(ground, { material: new lib.StandardMaterial("ground", scene), receiveShadows: true });
    const materials = Array.from({ length: 20 }, (_, i) =>
        Object.assign(new lib.StandardMaterial("paint", scene), {
            diffuseColor: new lib.Color3(((i % 5) + 1) / 5, ((i % 7) + 1) / 7, ((i % 3) + 1) / 3),
        }),
    );
    for (let i = 0; i < count; i++) {
        const block = lib.CreateBox("block", { size: 0.6 + (0.6 * i) / count }, scene);
        block.material = materials[i % materials.length];
        // Three frames leave each a step down.
        block.position.set((i % side) * 3 - width / 2, 0.99 + (i % 7) / 4, Math.floor(i / side) * 3 - width / 2);
        generator.addShadowCaster(block);
    }
    return scene;
};
