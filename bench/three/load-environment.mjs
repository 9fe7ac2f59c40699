import { HDRLoader } from "three/addons/loaders/HDRLoader.js";
import { PMREMGenerator } from "three/webgpu";
import { createEmptyStage } from "./stage.mjs";

/** @type {import("./stage.mjs").Build} */
export default async (renderer, { file }) => {
    new PMREMGenerator(renderer).fromEquirectangular(await new HDRLoader().loadAsync(file));
    return createEmptyStage(renderer);
};
