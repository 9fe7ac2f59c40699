// The gallery's `pbr-layers`, in Babylon Lite.
import * as lite from "@babylonjs/lite";

/** @type {(engine: lite.EngineContext) => lite.SceneContext} */
export default (engine) => {
    const scene = lite.createSceneContext(engine);
    scene.camera = lite.createArcRotateCamera(-Math.PI / 2, 1.4, 0.75, { x: 0, y: 0, z: 0 });
    scene.camera.nearPlane = 0.1;
    lite.addToScene(scene, lite.createDirectionalLight([0.5, -0.4, 1], 3));
    const material = lite.createPbrMaterial({
        baseColorTexture: lite.createSolidTexture2D(engine, 0.4, 0.2, 0.2),
        ormTexture: lite.createSolidTexture2D(engine, 1, 0.4, 0),
    });
    lite.setPbrIridescence(material, { isEnabled: true, intensity: 0.2 });
    lite.setPbrSheen(material, { isEnabled: true, color: [0.2, 0.5, 1], roughness: 0.5 });
    lite.setPbrClearCoat(material, { isEnabled: true, roughness: 0.2, useF0Remap: false });
    lite.addToScene(scene, Object.assign(lite.createSphere(engine), { material }));
    return scene;
};
