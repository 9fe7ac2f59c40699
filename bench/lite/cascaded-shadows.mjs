// The gallery's `cascaded-shadows`, in Babylon Lite.
import {
    addToScene,
    createArcRotateCamera,
    createBox,
    createCsmDirectionalShadowGenerator,
    createDirectionalLight,
    createGround,
    createHemisphericLight,
    createSceneContext,
    createStandardMaterial,
    onBeforeRender,
    setShadowTaskCasterMeshes,
} from "@babylonjs/lite";

export const hasShadows = true;

/** @type {(engine: import("@babylonjs/lite").EngineContext, settings: {count: number}) => import("@babylonjs/lite").SceneContext} */
export default (engine, { count }) => {
    const scene = createSceneContext(engine);
    const side = Math.ceil(Math.sqrt(count));
    const width = side * 3;
    const camera = createArcRotateCamera(1, 1.25, width * 0.4, { x: 0, y: 0, z: 0 });
    scene.camera = Object.assign(camera, { nearPlane: 1, farPlane: width * 1.2 });
    addToScene(scene, createHemisphericLight([0, 1, 0], 0.3));
    const ground = createGround(engine, { width: width + 6, height: width + 6 });
    addToScene(scene, Object.assign(ground, { material: createStandardMaterial(), receiveShadows: true }));

    const materials = Array.from({ length: 20 }, (_, i) => {
        const material = createStandardMaterial();
        material.diffuseColor = [((i % 5) + 1) / 5, ((i % 7) + 1) / 7, ((i % 3) + 1) / 3];
        return material;
    });
    const blocks = Array.from({ length: count }, (_, i) => {
        const block = createBox(engine, 0.6 + (0.6 * i) / count);
        block.material = materials[i % materials.length];
        block.position.set((i % side) * 3 - width / 2, 1 + (i % 7) / 4, Math.floor(i / side) * 3 - width / 2);
        addToScene(scene, block);
        return block;
    });
    let step = 0.01;
    onBeforeRender(scene, () => {
        step = -step;
        for (const block of blocks) block.position.y += step;
    });

    const sun = createDirectionalLight([0.6, -1, 0.2], 0.7);
    addToScene(scene, sun);
    sun.shadowGenerator = createCsmDirectionalShadowGenerator(engine, sun, { stabilizeCascades: true });
    setShadowTaskCasterMeshes(sun.shadowGenerator, blocks);
    return scene;
};
