// The cloud of the gallery's `billboards`, in Babylon Lite, at the world's zero.
import * as lite from "@babylonjs/lite";
import { scatter } from "../scatter.mjs";
import { loadSpriteSheet } from "./sprite-sheet.mjs";

/** @type {(engine: lite.EngineContext, settings: {count: number}) => Promise<lite.SceneContext>} */
export default async (engine, { count }) => {
    const scene = lite.createSceneContext(engine);
    scene.clearColor = { r: 0.05, g: 0.05, b: 0.08, a: 1 };
    const camera = lite.createArcRotateCamera(-1, 1.15, 12, { x: 0, y: 1, z: 0 });
    scene.camera = Object.assign(camera, { nearPlane: 0.5, farPlane: 500 });
    const cloud = lite.createFacingBillboardSystem(await loadSpriteSheet(engine), { capacity: count });
    const size = count > 1000 ? 0.03 : 1;
    for (let i = 0; i < count; i++) {
        lite.addBillboardSpriteIndex(cloud, {
            position: [scatter(i, 0) * 6 - 3, scatter(i, 1) * 2 + 1.5, scatter(i, 2) * 6 - 3],
            sizeWorld: [size, size],
            frame: i % 2 ? 7 : i % 4,
            rotation: i % 7,
            color: [1, 1, 1, 0.8],
        });
    }
    lite.addBillboardSystemToScene(scene, cloud);
    return scene;
};
