import { addOrbitCamera, createPbr } from "./shared.mjs";

export default async ({ lib, engine }) => {
    const scene = new lib.Scene(engine);
    const [count, side] = [4000, 16];
    addOrbitCamera(lib, scene, 1, 1.1, side * 5);
    new lib.HemisphericLight("sky", lib.Vector3.Up(), scene);
    const materials = Array.from({ length: 100 }, (_, i) =>
        createPbr(lib, scene, [((i % 5) + 1) / 5, (i % 7) / 7, (i % 11) / 11], { metallic: 0, roughness: 0.5 }),
    );
    for (let i = 0; i < count; i++) {
        const box = lib.CreateBox("box", { size: 0.5 + (0.5 * i) / count }, scene);
        box.material = materials[i % materials.length];
        box.position.set(
            (i % side) * 2 - side,
            (Math.floor(i / side) % side) * 2 - side,
            Math.floor(i / side / side) * 2 - side,
        );
    }
    let step = 0.01;
    scene.onBeforeRenderObservable.add(() => {
        step = -step;
        for (const box of scene.meshes) box.position.y += step;
    });
    return scene;
};
