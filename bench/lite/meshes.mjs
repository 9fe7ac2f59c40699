// The gallery's `meshes`, in Babylon Lite.
import {
    addToScene,
    createArcRotateCamera,
    createBox,
    createHemisphericLight,
    createPbrMaterial,
    createSceneContext,
    createSolidTexture2D,
    onBeforeRender,
} from "@babylonjs/lite";

/** @type {(engine: import("@babylonjs/lite").EngineContext, settings: {count: number}) => import("@babylonjs/lite").SceneContext} */
export default (engine, { count }) => {
    const scene = createSceneContext(engine);
    let side = 1;
    while (side ** 3 < count) side++;
    scene.camera = createArcRotateCamera(1, 1.1, side * 5, { x: 0, y: 0, z: 0 });
    addToScene(scene, createHemisphericLight([0, 1, 0], 1));

    const ormTexture = createSolidTexture2D(engine, 1, 0.5, 0);
    const materials = Array.from({ length: Math.min(count, 100) }, (_, i) =>
        createPbrMaterial({
            baseColorTexture: createSolidTexture2D(engine, ((i % 5) + 1) / 5, (i % 7) / 7, (i % 11) / 11),
            ormTexture,
        }),
    );
    const boxes = Array.from({ length: count }, (_, i) => {
        const box = createBox(engine, 0.5 + (0.5 * i) / count);
        box.material = materials[i % materials.length];
        box.position.set(
            (i % side) * 2 - side,
            (Math.floor(i / side) % side) * 2 - side,
            Math.floor(i / side / side) * 2 - side,
        );
        addToScene(scene, box);
        return box;
    });

    let step = 0.01;
    onBeforeRender(scene, () => {
        step = -step;
        for (const box of boxes) box.position.y += step;
    });
    return scene;
};
