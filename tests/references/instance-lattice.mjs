import { addOrbitCamera, createPbr } from "./shared.mjs";

export default async ({ lib, engine }) => {
    const scene = new lib.Scene(engine);
    const [count, side] = [8000, 20];
    addOrbitCamera(lib, scene, 1, 1.1, side * 5);
    new lib.HemisphericLight("sky", lib.Vector3.Up(), scene);
    const box = lib.CreateBox("box", { size: 1 }, scene);
    box.material = createPbr(lib, scene, [0.8, 0.4, 0.2], { metallic: 0, roughness: 0.5 });
    const matrices = new Float32Array(count * 16);
    for (let i = 0; i < count; i++) {
        const cell = [i % side, Math.floor(i / side) % side, Math.floor(i / side / side)];
        lib.Matrix.Translation(...cell.map((step) => step * 2 - side)).copyToArray(matrices, i * 16);
    }
    box.thinInstanceSetBuffer("matrix", matrices, 16, false);
    let step = 0.01;
    scene.onBeforeRenderObservable.add(() => {
        step = -step;
        for (let i = 0; i < count; i++) matrices[i * 16 + 13] += step;
        box.thinInstanceBufferUpdated("matrix");
    });
    return scene;
};
