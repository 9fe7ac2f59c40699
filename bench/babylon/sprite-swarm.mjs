// The gallery's `sprite-swarm`, in Babylon.js, whose point [x, -y, 0] is the stage's x and y.
import * as lib from "@babylonjs/core";
import { scatter } from "../scatter.mjs";
import { createLayer } from "./sprite-sheet.mjs";

export const engineOptions = { antialias: false };

/** @type {(engine: lib.WebGPUEngine, settings: {count: number}) => lib.Scene} */
export default (engine, { count }) => {
    const scene = new lib.Scene(engine);
    scene.clearColor.set(0.25, 0.3, 0.4, 1);
    const camera = new lib.TargetCamera("camera", new lib.Vector3(0, 0, -10), scene);
    const edges = { orthoLeft: 0, orthoRight: 640, orthoTop: 0, orthoBottom: -360 };
    Object.assign(camera, { mode: lib.Camera.ORTHOGRAPHIC_CAMERA }, edges);

    const layer = createLayer(scene, count);
    for (let i = 0; i < count; i++) {
        const sprite = new lib.Sprite("sprite", layer);
        Object.assign(sprite, { cellIndex: i % 8, size: count > 1000 ? 2 : 36, angle: -(i % 7) });
        sprite.position.set(scatter(i, 0) * 640, scatter(i, 1) * -360, 0);
    }
    scene.onBeforeRenderObservable.add(() => {
        const seconds = engine.getDeltaTime() / 1000;
        for (let i = 0; i < count; i++) {
            const sprite = layer.sprites[i];
            const x = sprite.position.x + (20 + (i % 64)) * seconds;
            sprite.position.x = x > 640 ? x - 640 : x;
            sprite.angle -= seconds;
        }
    });
    return scene;
};
