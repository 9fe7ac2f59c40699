// The JavaScript half of image_pixels.c.
import { decodeImage } from "./image.js";
import { addObject } from "./objects.js";

/** @type {import("./fetch.js").Decoder} */
async function decodePixels(file, request) {
    await decodeImage(file, request);
    const image = /** @type {ImageBitmap} */ (request.image);
    const width = (request.width = image.width);
    const height = (request.height = image.height);
    const canvas = new OffscreenCanvas(width, height);
    const context = /** @type {OffscreenCanvasRenderingContext2D} */ (
        canvas.getContext("2d", { willReadFrequently: true })
    );
    context.drawImage(image, 0, 0);
    return context.getImageData(0, 0, width, height).data;
}

export const kish_js_pixels_decoder = () => addObject(decodePixels);
