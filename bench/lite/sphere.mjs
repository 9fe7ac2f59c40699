// The gallery's `sphere`, in Babylon Lite.
import {
    addToScene,
    createArcRotateCamera,
    createHemisphericLight,
    createSceneContext,
    createSphere,
    createStandardMaterial,
} from "@babylonjs/lite";

/** @type {(engine: import("@babylonjs/lite").EngineContext) => import("@babylonjs/lite").SceneContext} */
export default (engine) => {
    const scene = createSceneContext(engine);
    scene.camera = createArcRotateCamera(-Math.PI / 2, 1.2, 2, { x: 0, y: 0, z: 0 });
    addToScene(scene, createHemisphericLight([0, 1, 0], 1));
    const sphere = createSphere(engine);
    sphere.material = Object.assign(createStandardMaterial(), { diffuseColor: [1, 0.5, 0.1] });
    addToScene(scene, sphere);
    return scene;
};
