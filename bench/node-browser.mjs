// The parts of a browser that the peers need, for Node: WebGPU from Dawn, a canvas, and fetch for local files.
import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { create, globals } from "webgpu";
import { addressOf } from "./read.mjs";
import { ROOT } from "./settings.mjs";

const browserFetch = fetch;

/** @type {(address: string) => string} */
function findFile(address) {
    const path = fileURLToPath(addressOf(address));
    if (path.startsWith(ROOT)) return path;
    return join(ROOT, path.startsWith("/shared/") ? ".." : "", path);
}

/** @type {(request: string | {url: string}) => Promise<Response>} */
async function fetchFile(request) {
    const address = typeof request === "string" ? request : request.url;
    return /^(blob|data):/.test(address) ? browserFetch(address) : new Response(readFileSync(findFile(address)));
}

/** Node's own refuses a path. */
class Request {
    constructor(/** @type {string} */ url) {
        this.url = url;
    }
}

export function installBrowserParts() {
    Object.assign(globalThis, globals);
    const value = { gpu: create([]), hardwareConcurrency: availableParallelism() };
    Object.defineProperty(globalThis, "navigator", { value, configurable: true });
    const nothing = () => {};
    Object.assign(globalThis, { self: globalThis, fetch: fetchFile, Request, ProgressEvent: Event });
    Object.assign(globalThis, { requestAnimationFrame: nothing, cancelAnimationFrame: nothing });
}

/** @type {(width: number, height: number) => {canvas: any, readPixels: () => Promise<import("../tools/png.mjs").Picture>, adapterName: () => string}} */
export function createCanvas(width, height) {
    /** @type {GPUDevice} */
    let device;
    /** @type {GPUTexture} */
    let texture;
    const context = {
        /** @param {GPUCanvasConfiguration} configuration */
        configure(configuration) {
            device = configuration.device;
            device.addEventListener("uncapturederror", ({ error }) => {
                console.error(error.message);
                process.exit(1);
            });
            const usage = GPUTextureUsage.RENDER_ATTACHMENT | GPUTextureUsage.COPY_SRC;
            texture = device.createTexture({ size: [width, height], format: configuration.format, usage });
        },
        getCurrentTexture: () => texture,
    };

    async function readPixels() {
        const buffer = device.createBuffer({
            size: width * height * 4,
            usage: GPUBufferUsage.COPY_DST | GPUBufferUsage.MAP_READ,
        });
        const encoder = device.createCommandEncoder();
        encoder.copyTextureToBuffer({ texture }, { buffer, bytesPerRow: width * 4 }, [width, height]);
        device.queue.submit([encoder.finish()]);
        await buffer.mapAsync(GPUMapMode.READ);
        const data = new Uint8Array(buffer.getMappedRange());
        const swapped = texture.format.startsWith("bgra") ? data.length : 0;
        for (let at = 0; at < swapped; at += 4) {
            const blue = data[at];
            data[at] = data[at + 2];
            data[at + 2] = blue;
        }
        return { width, height, data };
    }

    return {
        canvas: Object.assign(new EventTarget(), { width, height, getContext: () => context }),
        readPixels,
        adapterName: () => device.adapterInfo.device,
    };
}

/**
 * Dawn asks the driver for new memory for each buffer that is mapped at creation, which for thousands of meshes can take
 * minutes. This fills them through the queue.
 */
export function fillBuffersThroughQueue() {
    const { createBuffer } = GPUDevice.prototype;
    GPUDevice.prototype.createBuffer = function (descriptor) {
        const { size, usage, mappedAtCreation } = descriptor;
        const isMappable = usage & (GPUBufferUsage.MAP_READ | GPUBufferUsage.MAP_WRITE);
        if (!mappedAtCreation || isMappable) return createBuffer.call(this, descriptor);
        const buffer = createBuffer.call(this, { size, usage: usage | GPUBufferUsage.COPY_DST });
        /** @type {Map<number, ArrayBuffer>} */
        const ranges = new Map();
        buffer.getMappedRange = (offset = 0, length = size - offset) => {
            const range = new ArrayBuffer(length);
            ranges.set(offset, range);
            return range;
        };
        buffer.unmap = () => {
            for (const [offset, range] of ranges) this.queue.writeBuffer(buffer, offset, range);
            return void ranges.clear();
        };
        return buffer;
    };
}
