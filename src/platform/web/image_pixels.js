// The JavaScript half of image_pixels.c.
import { device } from "./device.js";
import { decodeImage } from "./image.js";
import { addObject } from "./objects.js";

/** Through the GPU, as a canvas would lose the colours of pixels that are not opaque. @type {import("./fetch.js").Decoder} */
async function decodePixels(file, request, parts) {
    await decodeImage(file, request, parts);
    const image = /** @type {ImageBitmap} */ (request.image);
    const width = (request.width = image.width);
    const height = (request.height = image.height);
    const [size, rowSize, bytesPerRow] = [[width, height], width * 4, (width * 4 + 255) & ~255];
    const usage = GPUTextureUsage.COPY_SRC | GPUTextureUsage.COPY_DST | GPUTextureUsage.RENDER_ATTACHMENT;
    const texture = device.createTexture({ size, format: "rgba8unorm", usage });
    const buffer = device.createBuffer({
        size: bytesPerRow * height,
        usage: GPUBufferUsage.COPY_DST | GPUBufferUsage.MAP_READ,
    });
    device.queue.copyExternalImageToTexture({ source: image }, { texture }, size);
    const encoder = device.createCommandEncoder();
    encoder.copyTextureToBuffer({ texture }, { buffer, bytesPerRow }, size);
    device.queue.submit([encoder.finish()]);
    await buffer.mapAsync(GPUMapMode.READ);
    const [rows, pixels] = [buffer.getMappedRange(), new Uint8Array(rowSize * height)];
    for (let y = 0; y < height; y++) pixels.set(new Uint8Array(rows, y * bytesPerRow, rowSize), y * rowSize);
    buffer.destroy();
    texture.destroy();
    return pixels;
}

export const kish_js_pixels_decoder = () => addObject(decodePixels);
