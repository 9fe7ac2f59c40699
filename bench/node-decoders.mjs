// The decoders that the peers find in a browser, for Node. Images are decoded natively and several at a time, as
// they are there.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { ToHalfFloat } from "@babylonjs/core/Misc/halfFloat.js";
import sharp from "sharp";
import { MeshoptDecoder } from "three/addons/libs/meshopt_decoder.module.js";
import { installKtx2Decoder } from "../web/references/ktx2.mjs";
import { ROOT } from "./settings.mjs";

const require = createRequire(import.meta.url);

const BASIS_FOLDER = `${ROOT}/node_modules/@babylonjs/core/assets/Basis`;

const HALF_OF_BYTE = Uint16Array.from({ length: 256 }, (_, byte) => ToHalfFloat(byte / 255));

/** @type {(file: Blob) => Promise<object>} */
async function createImageBitmap(file) {
    const image = sharp(await file.arrayBuffer(), { ignoreIcc: true }).ensureAlpha();
    const { data, info } = await image.raw().toBuffer({ resolveWithObject: true });
    return { data, width: info.width, height: info.height, close() {} };
}

/** @type {(this: GPUQueue, from: any, destination: any, size: any) => undefined} */
function copyExternalImageToTexture({ source }, destination, size) {
    const isHalf = destination.texture.format === "rgba16float";
    const data = isHalf ? new Uint16Array(source.data).map((byte) => HALF_OF_BYTE[byte]) : source.data;
    this.writeTexture(destination, data, { bytesPerRow: source.width * 4 * data.BYTES_PER_ELEMENT }, size);
}

/** Call it after installBrowserParts. The decoders' scripts are read now, and all wasm but meshopt's when a file needs it. */
export function installDecoders() {
    /** @type {any} */
    const createDraco = require("draco3dgltf/draco_decoder_gltf_nodejs.js");
    const wasmBinary = readFileSync(require.resolve("draco3dgltf/draco_decoder_gltf.wasm"));
    Object.assign(globalThis, {
        createImageBitmap,
        MeshoptDecoder,
        DracoDecoderModule: () => createDraco({ wasmBinary }),
    });
    GPUQueue.prototype.copyExternalImageToTexture = copyExternalImageToTexture;
    Object.assign(globalThis, { require, __dirname: ROOT }); // which its script expects of Node
    installKtx2Decoder(BASIS_FOLDER);
}
