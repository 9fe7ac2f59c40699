// A canvas, with its size in device pixels: the JavaScript half of window.c.
import { device, maxTextureSize } from "./device.js";
import { listenForInput } from "./input.js";
import { addObject, objects, releaseObject } from "./objects.js";
import { floats, readText, words } from "./runtime.js";

/**
 * @typedef {object} Window
 * @property {HTMLCanvasElement} canvas
 * @property {GPUCanvasContext} context
 * @property {number} engine
 * @property {{width: number, height: number}} box in CSS pixels
 * @property {ResizeObserver} observer
 * @property {AbortController} listeners
 * @property {import("./input.js").Input[]} inputs
 */

/** @type {ParentNode} */
let root = document;

/** Makes selectors look inside `node`, such as a shadow root, from now on. @type {(node: ParentNode) => void} */
export function findCanvasesIn(node) {
    root = node;
}

/** @type {(context: GPUCanvasContext) => void} */
export const configureCanvas = (context) =>
    context.configure({ device, format: navigator.gpu.getPreferredCanvasFormat() });

export const kish_js_prefers_bgra = () => navigator.gpu.getPreferredCanvasFormat() === "bgra8unorm";

/** @type {(selector: number, engine: number) => number} */
export function kish_js_open_canvas(selector, engine) {
    const canvas = /** @type {HTMLCanvasElement} */ (root.querySelector(selector ? readText(selector) : "canvas"));
    const context = canvas?.getContext?.("webgpu");
    if (!context) return 0;
    configureCanvas(context);
    // A canvas that no style sizes would otherwise follow its own pixels, and grow each frame on a dense screen.
    canvas.style.contain = "size";
    canvas.style.containIntrinsicSize ||= `${canvas.width}px ${canvas.height}px`;

    /** @type {Window} */
    const window = {
        canvas,
        context,
        engine,
        box: { width: canvas.clientWidth, height: canvas.clientHeight },
        observer: new ResizeObserver(([entry]) => (window.box = entry.contentRect)),
        listeners: new AbortController(),
        inputs: [],
    };
    window.observer.observe(canvas);
    listenForInput(canvas, window.inputs, window.listeners.signal);
    return addObject(window);
}

/** @type {(handle: number) => void} */
export function kish_js_close_canvas(handle) {
    /** @type {Window} */
    const { context, observer, listeners } = objects[handle];
    context.unconfigure();
    observer.disconnect();
    listeners.abort();
    releaseObject(handle);
}

/** @type {(handle: number, size: number) => void} */
export function kish_js_measure_canvas(handle, size) {
    /** @type {Window} */
    const { canvas, box } = objects[handle];
    const limit = maxTextureSize / Math.max(box.width, box.height);
    const density = Math.min(devicePixelRatio, limit);
    const width = (words[size / 4] = Math.round(box.width * density));
    const height = (words[size / 4 + 1] = Math.round(box.height * density));
    if (width * height && (canvas.width !== width || canvas.height !== height))
        Object.assign(canvas, { width, height });
}

/** @type {(handle: number) => number} */
export const kish_js_canvas_width = (handle) => objects[handle].box.width;

/** @type {(handle: number) => number} */
export const kish_js_acquire_canvas = (handle) => addObject(objects[handle].context.getCurrentTexture());

/** @type {(handle: number, address: number) => number} */
export function kish_js_take_input(handle, address) {
    /** @type {Window} */
    const { inputs, engine } = objects[handle];
    const input = inputs.shift();
    if (!input) return 0;
    words.set(input, address / 4);
    floats.set(input.slice(1, 5), address / 4 + 1);
    return engine;
}
