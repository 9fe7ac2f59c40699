// The page's one WebGPU device: the JavaScript half of device.c.
import { addObject, objects } from "./objects.js";
import { bytes, host, readText, writeText } from "./runtime.js";

/** @type {GPUDevice} */
export let device;
/** Kept, as each frame needs it, and reading a limit is a call into the browser. */
export let maxTextureSize = 0;

/** @type {{hear: (info: GPUDeviceLostInfo) => void}} */
export const loss = { hear: ({ message }) => host.fail(Error(`The GPU was lost: ${message}`)) };

/** Requests a device at its adapter's limits, with what compressed formats and timers it has. */
export async function openDevice() {
    const adapter = await navigator.gpu?.requestAdapter({ powerPreference: "high-performance" });
    if (!adapter) throw Error("This page needs WebGPU, which this browser lacks or has turned off.");
    /** @type {Record<string, number>} */
    const requiredLimits = {};
    for (const name in adapter.limits) requiredLimits[name] = /** @type {any} */ (adapter.limits)[name];
    const requiredFeatures = /** @type {GPUFeatureName[]} */ ([...adapter.features]).filter((name) =>
        /compression|timestamp|stencil/.test(name),
    );
    device = await adapter.requestDevice({ requiredLimits, requiredFeatures });
    maxTextureSize = device.limits.maxTextureDimension2D;
    device.onuncapturederror = ({ error }) => host.fail(error);
    device.lost.then((info) => loss.hear(info));
}

export const kish_js_get_device = () => addObject(device);
export const kish_js_max_texture_size = () => maxTextureSize;
export const kish_js_max_buffer_size = () =>
    Math.min(device.limits.maxBufferSize, device.limits.maxStorageBufferBindingSize, 2 ** 31 - 1);

/** @type {(name: number, capacity: number) => void} */
export function kish_js_name_device(name, capacity) {
    const { description, vendor, architecture } = device.adapterInfo;
    writeText(description || `${vendor} ${architecture}`, name, capacity);
}

/** @type {(user: number, isError: number, code: number, message: number) => void} */
export const kish_js_log = (user, isError, code, message) =>
    isError ? host.fail({ code, message: readText(message) }) : console.warn(readText(message));

export async function kish_js_wait_for_device() {
    await device.queue.onSubmittedWorkDone();
}

/** @type {(handle: number, stride: number, rowSize: number, rows: number, out: number) => Promise<boolean>} */
export async function kish_js_read_buffer(handle, stride, rowSize, rows, out) {
    /** @type {GPUBuffer} */
    const buffer = objects[handle];
    try {
        await buffer.mapAsync(GPUMapMode.READ);
    } catch {
        return false;
    }
    const mapped = buffer.getMappedRange();
    for (let row = 0; row < rows; row++) bytes.set(new Uint8Array(mapped, row * stride, rowSize), out + row * rowSize);
    buffer.unmap();
    return true;
}
