// Added to a page after probe.js: runs each frame as soon as it is asked for, until one draws a mesh. `firstFrame` then
// gives the milliseconds from the start of navigation until the GPU finished it.
{
    const page = /** @type {any} */ (globalThis);
    let drawn = false;
    for (const { prototype } of [GPURenderBundleEncoder, GPURenderPassEncoder]) {
        const { drawIndexed } = prototype;
        prototype.drawIndexed = function (...args) {
            drawn = true;
            prototype.drawIndexed = drawIndexed;
            return drawIndexed.apply(this, args);
        };
    }

    const { requestAnimationFrame } = page;
    const asked = new Promise((resolve) => {
        page.requestAnimationFrame = (/** @type {FrameRequestCallback} */ callback) => {
            resolve(0);
            return requestAnimationFrame(callback);
        };
    });
    page.firstFrame = asked.then(async () => {
        for (page.probe.step(); !drawn; page.probe.step()) await new Promise((resolve) => setTimeout(resolve));
        await page.probe.finish();
        return performance.now();
    });
}
