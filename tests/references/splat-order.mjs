/** Babylon.js sorts splats in a worker, so its first frames show none, or a stale order. */
export async function settleOrder(engine, scene) {
    for (let frame = 0; frame < 12; frame++) {
        engine.beginFrame();
        scene.render();
        engine.endFrame();
        await new Promise((resolve) => setTimeout(resolve, 200));
    }
    return scene;
}
