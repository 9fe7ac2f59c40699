// Images by createImageBitmap. Their pixels never pass through the program's memory.
import { readTexelCopyTextureInfo } from "kish:webgpu";
import { device } from "./device.js";
import { addObject, objects } from "./objects.js";

/** @type {ImageBitmapOptions} */
const AS_STORED = { premultiplyAlpha: "none", colorSpaceConversion: "none" };

/** One that is too large for the device is halved until it fits. @type {import("./fetch.js").Decoder} */
async function decodeImage(file, request) {
    let image = await createImageBitmap(file, AS_STORED);
    const width = (request.width = image.width);
    const height = (request.height = image.height);
    let halvings = 0;
    while (Math.max(width, height) >> halvings > device.limits.maxTextureDimension2D) halvings++;
    if (halvings) {
        const size = { resizeWidth: width >> halvings || 1, resizeHeight: height >> halvings || 1 };
        image = await createImageBitmap(image, { ...AS_STORED, ...size, resizeQuality: "high" });
    }
    request.image = image;
    return [];
}

export const kish_js_image_decoder = () => addObject(decodeImage);

/** @type {(handle: number, destination: number) => void} */
export function kish_js_upload_image(handle, destination) {
    const source = objects[handle].image;
    device.queue.copyExternalImageToTexture({ source }, readTexelCopyTextureInfo(destination / 4), source);
}
