// The gallery's `sprite-swarm`, in Babylon Lite. It has no scene.
import * as lite from "@babylonjs/lite";
import { scatter } from "../scatter.mjs";
import { loadSpriteSheet } from "./sprite-sheet.mjs";

/** @type {(engine: lite.EngineContext, settings: {count: number}) => Promise<(seconds: number) => void>} */
export default async (engine, { count }) => {
    const view = { zoom: engine.canvas.height / 360 };
    const layer = lite.createSprite2DLayer(await loadSpriteSheet(engine), { capacity: count, view });
    const xs = Float32Array.from({ length: count }, (_, i) => scatter(i, 0) * 640);
    const ys = xs.map((_, i) => scatter(i, 1) * 360);
    const rotations = xs.map((_, i) => i % 7);
    const size = count > 1000 ? 2 : 36;
    for (let i = 0; i < count; i++)
        lite.addSprite2DIndex(layer, { positionPx: [xs[i], ys[i]], sizePx: [size, size], frame: i % 8 });
    const clearValue = { r: 0.25, g: 0.3, b: 0.4, a: 1 };
    lite.registerSpriteRenderer(lite.createSpriteRenderer(engine, { layers: [layer], clearValue }));

    // One patch serves all, so that the loop makes no garbage.
    const patch = { positionPx: /** @type {[number, number]} */ ([0, 0]), rotation: 0 };
    return (seconds) => {
        for (let i = 0; i < count; i++) {
            const x = xs[i] + (20 + (i % 64)) * seconds;
            patch.positionPx[0] = xs[i] = x > 640 ? x - 640 : x;
            patch.positionPx[1] = ys[i];
            patch.rotation = rotations[i] += seconds;
            lite.updateSprite2DIndex(layer, i, patch);
        }
    };
};
