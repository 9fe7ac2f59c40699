// The gallery's `clustered-lights`, in Babylon Lite.
import * as lite from "@babylonjs/lite";
import { spiralOfLights } from "../spiral.mjs";

/** @type {(engine: lite.EngineContext, settings: {count: number}) => lite.SceneContext} */
export default (engine, { count }) => {
    const scene = lite.createSceneContext(engine);
    scene.camera = lite.createArcRotateCamera(-1.2, 1, 20, { x: 0, y: 0, z: 0 });
    const material = lite.createPbrMaterial({
        baseColorTexture: lite.createSolidTexture2D(engine, 0.8, 0.8, 0.8),
        ormTexture: lite.createSolidTexture2D(engine, 1, 0.4, 0),
    });
    const floor = Object.assign(lite.createBox(engine, 1), { material });
    floor.scaling.set(100, 1, 100);
    floor.position.y = -0.5;
    lite.addToScene(scene, floor);
    for (let i = 0; i < 25; i++) {
        const ball = Object.assign(lite.createSphere(engine, { diameter: 2 }), { material });
        ball.position.set((i % 5) * 5 - 10, 0, Math.floor(i / 5) * 5 - 10);
        lite.addToScene(scene, ball);
    }

    const container = lite.createClusteredLightContainer();
    for (const { spot, ...light } of spiralOfLights(count)) {
        if (spot) lite.createClusteredSpotLight(container, { ...light, direction: [0, -1, 0], angle: 1 });
        else lite.createClusteredPointLight(container, light);
    }
    lite.addClusteredLightContainer(scene, container);
    return scene;
};
