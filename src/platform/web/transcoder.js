// The JavaScript half of transcoder.c.
import { device } from "./device.js";
import { addDecoder } from "./part_decoder.js";

const BAD_IMAGE = 12;

/** @type {(...settings: number[]) => number} */
export const kish_js_ktx_decoder = (...settings) => addDecoder(BAD_IMAGE, () => import("./parts/ktx.js"), ...settings);

export const kish_js_is_software_device = () => device.adapterInfo?.isFallbackAdapter;
