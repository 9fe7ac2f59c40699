// What examples/wall.h makes, in Babylon Lite.
import { addToScene, createArcRotateCamera, createSceneContext, createSphere, onBeforeRender } from "@babylonjs/lite";

/**
 * @typedef {object} Look
 * @property {import("@babylonjs/lite").Material} material
 * @property {(phase: number) => void} setPhase
 */

/** @type {(engine: import("@babylonjs/lite").EngineContext, count: number, createLook: (index: number, color: [number, number, number]) => Look) => import("@babylonjs/lite").SceneContext} */
export function buildWall(engine, count, createLook) {
    const scene = createSceneContext(engine);
    const rows = Math.ceil(Math.sqrt(count / 2));
    const columns = rows * 2;
    scene.camera = createArcRotateCamera(-1.7, 1.45, rows * 1.9, { x: 0, y: 0, z: 0 });
    const looks = Array.from({ length: count }, (_, i) => {
        const look = createLook(i, [((i % 5) + 1) / 5, ((i % 3) + 1) / 3, (i % 7) / 7]);
        const ball = createSphere(engine, { segments: count > 100 ? 3 : 24 });
        ball.material = look.material;
        ball.position.set(
            ((i % columns) - (columns - 1) / 2) * 1.2,
            (Math.floor(i / columns) - (rows - 1) / 2) * 1.2,
            0,
        );
        addToScene(scene, ball);
        return look;
    });
    let time = 0;
    onBeforeRender(scene, () => {
        time += 1 / 64;
        for (let i = 0; i < count; i++) looks[i].setPhase(time + (i % 16));
    });
    return scene;
}
