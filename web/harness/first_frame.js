// Added to a page before probe.js: runs frames at the display's pace until one draws a mesh. `firstFrame` then gives
// the milliseconds from the start of navigation until the GPU finished it.
{
    const nextFrame = requestAnimationFrame.bind(globalThis);
    let drawn = false;
    for (const { prototype } of [GPURenderBundleEncoder, GPURenderPassEncoder]) {
        const { drawIndexed } = prototype;
        prototype.drawIndexed = function (...args) {
            drawn = true;
            prototype.drawIndexed = drawIndexed;
            return drawIndexed.apply(this, args);
        };
    }

    const run = async () => {
        const page = /** @type {any} */ (globalThis);
        while (!drawn) await new Promise((resolve) => nextFrame(() => resolve(page.probe.step())));
        await page.probe.finish();
        return performance.now();
    };
    Object.assign(globalThis, { firstFrame: run() });
}
