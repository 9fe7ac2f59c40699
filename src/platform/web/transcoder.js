// The JavaScript half of transcoder.c. The transcoder itself is fetched when a file first needs it.
import { device } from "./device.js";
import { addObject } from "./objects.js";

/** @type {(target: number) => number} */
export const kish_js_ktx_decoder = (target) =>
    addObject(async (/** @type {Blob} */ file) => (await import("./parts/ktx.js")).transcode(file, target));

export const kish_js_is_software_device = () => device.adapterInfo?.isFallbackAdapter;
