// What examples/wall.h makes, in Babylon Lite.
import { addToScene, createArcRotateCamera, createSceneContext, createSphere, onBeforeRender } from "@babylonjs/lite";
import { layOutWall } from "../wall.mjs";

/**
 * @typedef {object} Look
 * @property {import("@babylonjs/lite").Material} material
 * @property {(phase: number) => void} setPhase
 */

/** @type {(engine: import("@babylonjs/lite").EngineContext, count: number, createLook: (index: number, color: [number, number, number]) => Look) => import("@babylonjs/lite").SceneContext} */
export function buildWall(engine, count, createLook) {
    const scene = createSceneContext(engine);
    const { radius, segments, balls } = layOutWall(count);
    scene.camera = createArcRotateCamera(-1.7, 1.45, radius, { x: 0, y: 0, z: 0 });
    const looks = balls.map(({ position, color }, i) => {
        const look = createLook(i, color);
        const ball = createSphere(engine, { segments });
        ball.material = look.material;
        ball.position.set(...position);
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
