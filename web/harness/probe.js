// Added to a page before its own scripts. Frames then come only on demand, and a canvas draws into a plain texture,
// whose pixels can be read exactly as they were drawn.
{
    let clock = 1000;
    let requests = 0;
    /** @type {Map<number, FrameRequestCallback>} */
    const waiting = new Map();
    globalThis.requestAnimationFrame = (callback) => (waiting.set(++requests, callback), requests);
    globalThis.cancelAnimationFrame = (request) => waiting.delete(request);

    /** @type {WeakMap<object, {configuration: GPUCanvasConfiguration, texture?: GPUTexture}>} */
    const states = new WeakMap();
    /** @type {{device: GPUDevice, texture: GPUTexture} | undefined} */
    let latest;

    GPUCanvasContext.prototype.configure = function (configuration) {
        states.set(this, { configuration });
        return undefined;
    };
    GPUCanvasContext.prototype.getCurrentTexture = function () {
        const state = states.get(this);
        if (!state) throw new Error("the canvas is not configured");
        const { device, format, viewFormats, usage = GPUTextureUsage.RENDER_ATTACHMENT } = state.configuration;
        const { width, height } = this.canvas;
        if (state.texture?.width !== width || state.texture.height !== height) {
            const size = [width, height];
            state.texture = device.createTexture({
                size,
                format,
                viewFormats,
                usage: usage | GPUTextureUsage.COPY_SRC,
            });
        }
        latest = { device, texture: state.texture };
        return state.texture;
    };

    const probe = {
        isWaiting: () => waiting.size > 0,

        /** Runs a frame. */
        step() {
            const callbacks = [...waiting.values()];
            waiting.clear();
            clock += 16;
            for (const callback of callbacks) callback(clock);
        },

        /** Resolves when the GPU has done all that was drawn. */
        finish: () => latest?.device.queue.onSubmittedWorkDone(),

        /** The latest frame, with its rows as they are stored. */
        async read() {
            if (!latest) throw new Error("nothing was drawn");
            const { device, texture } = latest;
            const { width, height, format } = texture;
            const bytesPerRow = Math.ceil(width / 64) * 256;
            const usage = GPUBufferUsage.COPY_DST | GPUBufferUsage.MAP_READ;
            const buffer = device.createBuffer({ size: bytesPerRow * height, usage });
            const encoder = device.createCommandEncoder();
            encoder.copyTextureToBuffer({ texture }, { buffer, bytesPerRow }, [width, height]);
            device.queue.submit([encoder.finish()]);
            await buffer.mapAsync(GPUMapMode.READ);
            const base64 = /** @type {any} */ (new Uint8Array(buffer.getMappedRange())).toBase64();
            return { width, height, format, bytesPerRow, base64, adapter: device.adapterInfo.description };
        },
    };
    Object.assign(globalThis, { probe });
}
