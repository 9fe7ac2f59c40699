// Images by createImageBitmap. Their pixels never pass through the program's memory.
import { readTexelCopyTextureInfo } from "kish:webgpu";
import { device, maxTextureSize } from "./device.js";
import { IMAGE_PIXELS } from "./fetch.js";
import { addObject, objects } from "./objects.js";

/** @type {ImageBitmapOptions} */
const AS_STORED = { premultiplyAlpha: "none", colorSpaceConversion: "none" };

/** The start of EXIF data in a JPEG or PNG. No option stops a browser turning the image by it, so it is renamed. */
const EXIF = /exif\0*(II\*|MM\0)/i;
const EXIF_REACH = 1e5;
const PNG_HEADER = /^\u2030PNG\r\n.\n.{4}IHDR/s; // as "latin1" reads it

/** An element reads only the header until it is shown. Gives 0 for a bad one. @type {(file: Blob) => Promise<number>} */
async function countPixels(file) {
    const element = new Image();
    element.src = URL.createObjectURL(file);
    await new Promise((resolve) => (element.onload = element.onerror = resolve));
    URL.revokeObjectURL(element.src);
    return element.width * element.height;
}

/** One that is too large for the device is halved until it fits. @type {import("./fetch.js").Decoder} */
export async function decodeImage(file, request, parts) {
    let start = "";
    for (const part of parts) start += new TextDecoder("latin1").decode(part.subarray(0, EXIF_REACH - start.length));
    // An element takes most of a millisecond, and one environment has dozens of small PNGs.
    const png = PNG_HEADER.test(start) && parts[0].length >= 24 && new DataView(parts[0].buffer, parts[0].byteOffset);
    request.admit(IMAGE_PIXELS, png ? png.getUint32(16) * png.getUint32(20) : await countPixels(file));
    const exif = start.search(EXIF);
    if (exif > 0) file = new Blob([file.slice(0, exif), "x", file.slice(exif + 1)]);
    let image = await createImageBitmap(file, AS_STORED);
    const width = (request.width = image.width);
    const height = (request.height = image.height);
    let halvings = 0;
    while (Math.max(width, height) >> halvings > maxTextureSize) halvings++;
    if (halvings) {
        image = await createImageBitmap(image, {
            ...AS_STORED,
            resizeWidth: width >> halvings || 1,
            resizeHeight: height >> halvings || 1,
            resizeQuality: "high",
        });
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
