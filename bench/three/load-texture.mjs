import { DDSLoader } from "three/addons/loaders/DDSLoader.js";
import { SRGBColorSpace, Texture } from "three/webgpu";
import { readImage } from "../read.mjs";
import { createKtx2Loader } from "./gltf.mjs";
import { createEmptyStage } from "./stage.mjs";

/** @type {(renderer: import("three/webgpu").WebGPURenderer, file: string) => Promise<Texture>} */
async function load(renderer, file) {
    if (file.endsWith(".ktx2")) return createKtx2Loader(renderer).loadAsync(file);
    if (file.endsWith(".dds")) return new DDSLoader().loadAsync(file);
    return Object.assign(new Texture(await readImage(file)), {
        flipY: false,
        colorSpace: SRGBColorSpace,
        needsUpdate: true,
    });
}

/** @type {import("./stage.mjs").Build} */
export default async (renderer, { file }) => {
    renderer.initTexture(await load(renderer, file));
    return createEmptyStage(renderer);
};
