// As in examples/props.h.
import * as lite from "@babylonjs/lite";

/** With an orbiting camera and a light from the sky.
 * @type {(engine: lite.EngineContext, alpha: number, beta: number, radius: number) => lite.SceneContext} */
export function createLitScene(engine, alpha, beta, radius) {
    const scene = lite.createSceneContext(engine);
    scene.camera = lite.createArcRotateCamera(alpha, beta, radius, { x: 0, y: 0, z: 0 });
    lite.addToScene(scene, lite.createHemisphericLight([0, 1, 0], 1));
    return scene;
}

/** @type {(engine: lite.EngineContext, r: number, g: number, b: number) => lite.PbrMaterialProps} */
export const createFinish = (engine, r, g, b) =>
    lite.createPbrMaterial({
        baseColorTexture: lite.createSolidTexture2D(engine, r, g, b),
        ormTexture: lite.createSolidTexture2D(engine, 1, 0.5, 0),
    });
