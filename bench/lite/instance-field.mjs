// The gallery's `instance-field`, in Babylon Lite, with its culling turned on.
import * as lite from "@babylonjs/lite";
import { createFinish, createLitScene } from "./props.mjs";

/** @type {(engine: lite.EngineContext, settings: {count: number}) => lite.SceneContext} */
export default (engine, { count }) => {
    const scene = createLitScene(engine, 1, 0.9, 30);
    let side = 1;
    while (side ** 2 < count) side += 2;
    const meshes = [
        Object.assign(lite.createSphere(engine, { segments: 4 }), { material: createFinish(engine, 1, 1, 1) }),
        Object.assign(lite.createBox(engine, 1), {
            material: Object.assign(lite.createStandardMaterial(), { specularColor: [0, 0, 0] }),
        }),
    ];
    const [cos, sin] = [Math.cos(0.3), Math.sin(0.3)];
    meshes.forEach((mesh, first) => {
        const own = (count + 1 - first) >> 1;
        const [matrices, colors] = [new Float32Array(own * 16), new Float32Array(own * 4)];
        for (let i = first; i < count; i += 2) {
            const [c, s, height] = [Math.cos(i % 13), Math.sin(i % 13), 1 + (i % 5) / (first ? 2 : 8)];
            const width = first ? 1 : height;
            const columns = [
                [c * width, 0, -s * width, 0],
                [s * sin * height, cos * height, c * sin * height, 0],
                [s * cos * width, -sin * width, c * cos * width, 0],
                [(i % side) * 2 - side, 0, Math.floor(i / side) * 2 - side, 1],
            ];
            matrices.set(columns.flat(), (i >> 1) * 16);
            colors.set([((i % 3) + 1) / 3, ((i % 7) + 1) / 7, ((i % 11) + 1) / 11, 1], (i >> 1) * 4);
        }
        lite.setThinInstances(mesh, matrices, own);
        lite.setThinInstanceColors(mesh, colors);
        lite.enableThinInstanceGpuCulling(mesh);
        lite.addToScene(scene, mesh);
    });
    return scene;
};
