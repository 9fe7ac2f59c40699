// Drawn by Babylon Lite 1.43.1, as Babylon.js has no probe sets.
import { ASSETS } from "./shared.mjs";

export default async ({ lib, engine, url }) => {
    await lib.enablePbrLocalCubemap();
    const scene = lib.createSceneContext(engine);
    scene.clearColor = { r: 0.2, g: 0.2, b: 0.3, a: 1 };
    scene.camera = lib.createArcRotateCamera(-1.5, 1, 7.5, { x: 0, y: 0, z: 0 });
    const spare = lib.createSceneContext(engine); // the loader adds a background to the scene that it is given
    const load = (name) => lib.loadHdrEnvironment(spare, url(`${ASSETS}/${name}`), { faceSize: 128, skipGround: true });
    const [red, blue] = [await load("red-room.hdr"), await load("blue-room.hdr")];
    Object.assign(scene.imageProcessing, { toneMappingEnabled: false, exposure: 1, contrast: 1 });

    const at = (center) => ({ capturePosition: center, projectionPosition: center, influencePosition: center });
    const box = (size) => ({ projectionSize: size, influenceOuterSize: size });
    const probes = [
        {
            environment: red,
            ...at([-2, 1.9, 0]),
            ...box([6, 4, 6]),
            influencePosition: [-3.2, 1.9, 0],
            influenceOuterPosition: [-2, 1.9, 0],
            influenceInnerSize: [3.5, 3.99, 5.5],
            debugColor: [1, 0.2, 0.2],
        },
        {
            environment: blue,
            ...at([2, 1.9, 0]),
            ...box([6.5, 4, 6.5]),
            angleRadians: 0.2,
            influenceInnerSize: [2.5, 3.99, 5.5],
            debugColor: [0.2, 0.4, 1],
        },
        {
            environment: blue,
            shape: "sphere",
            ...at([0, 0, -2]),
            capturePosition: [0, 0.5, -2],
            projectionRadius: 2,
            influenceOuterRadius: 2,
            influenceInnerRadius: 0.5,
            debugColor: [0.2, 1, 0.2],
        },
    ];
    const voxelGrid = { minimum: [-6, -2, -5], maximum: [6, 4, 5], cellSize: 0.5 };
    for (const [z, depth, debug] of [
        [0.6, 3.6, false],
        [-1.9, 1, true],
    ]) {
        const set = lib.createPbrLocalEnvironmentProbeSet(scene, { probes, voxelGrid });
        lib.setPbrLocalEnvironmentProbeDebug(set, debug);
        const strip = lib.createBox(engine, { width: 9, height: 0.08, depth });
        strip.material = lib.createPbrMaterial({
            baseColorTexture: lib.createSolidTexture2D(engine, 1, 1, 1),
            ormTexture: lib.createSolidTexture2D(engine, 1, 0, 1),
        });
        lib.setPbrLocalEnvironmentProbeSet(strip.material, set);
        strip.position.set(0, -0.04, z);
        lib.addToScene(scene, strip);
    }
    return scene;
};
