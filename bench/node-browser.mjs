// The parts of a browser that the peers need, for Node: WebGPU from Dawn, a canvas, and fetch for local files.
import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { create, globals } from "webgpu";
import { OUT, ROOT } from "./settings.mjs";

const browserFetch = fetch;

/** As read.mjs has it. A file's URL serves too. @type {(address: string) => string} */
function findFile(address) {
    if (address.startsWith("file:")) return fileURLToPath(address);
    if (address.startsWith("/shared/")) return join(ROOT, "..", address);
    return address.startsWith("/") ? join(ROOT, address) : resolve(OUT, address);
}

/** @type {(request: string | {url: string}) => Promise<Response>} */
async function fetchFile(request) {
    const address = typeof request === "string" ? request : request.url;
    return /^(blob|data):/.test(address) ? browserFetch(address) : new Response(readFileSync(findFile(address)));
}

export function installBrowserParts() {
    Object.assign(globalThis, globals);
    const value = { gpu: create([]), hardwareConcurrency: availableParallelism() };
    Object.defineProperty(globalThis, "navigator", { value, configurable: true });
    Object.assign(globalThis, { fetch: fetchFile });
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
        const stored = new Uint8Array(buffer.getMappedRange());
        const swap = texture.format.startsWith("bgra") ? 2 : 0;
        return { width, height, data: stored.map((_, i) => stored[i % 2 ? i : i ^ swap]) };
    }

    return {
        canvas: Object.assign(new EventTarget(), { width, height, getContext: () => context }),
        readPixels,
        adapterName: () => device.adapterInfo.device,
    };
}
