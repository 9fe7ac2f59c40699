import { MeshoptDecoder } from "three/addons/libs/meshopt_decoder.module.js";
import { DRACOLoader } from "three/addons/loaders/DRACOLoader.js";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import { KTX2Loader } from "three/addons/loaders/KTX2Loader.js";
import { SRGBColorSpace } from "three/webgpu";

/** @typedef {import("three/webgpu").WebGPURenderer} Renderer */

const DECODERS = "/node_modules/three/examples/jsm/libs";

/** @type {(renderer: Renderer) => KTX2Loader} */
export const createKtx2Loader = (renderer) =>
    new KTX2Loader().setTranscoderPath(`${DECODERS}/basis/`).detectSupport(renderer);

/** Mirrored in x, as Kish takes glTF into left-handed coordinates. @type {(renderer: Renderer, path: string) => ReturnType<GLTFLoader["loadAsync"]>} */
export async function loadGltf(renderer, path) {
    const gltf = await new GLTFLoader()
        .setDRACOLoader(new DRACOLoader().setDecoderPath(`${DECODERS}/draco/gltf/`))
        .setKTX2Loader(createKtx2Loader(renderer))
        .setMeshoptDecoder(MeshoptDecoder)
        .loadAsync(path);
    gltf.scene.scale.x = -1;
    return gltf;
}

/**
 * Glass reads the picture behind it, which neither a bundle nor the direct pipeline allows. Gives whether there is any.
 * @type {(renderer: Renderer, stage: import("./stage.mjs").Stage, root: import("three/webgpu").Object3D) => boolean}
 */
export function allowGlass(renderer, stage, root) {
    const meshes = /** @type {any[]} */ (root.getObjectsByProperty("isMesh", true));
    if (!meshes.some(({ material }) => material.transmission > 0)) return false;
    renderer.outputColorSpace = SRGBColorSpace;
    stage.background.convertSRGBToLinear();
    stage.render = () => renderer.render(stage.scene, stage.camera);
    return true;
}
