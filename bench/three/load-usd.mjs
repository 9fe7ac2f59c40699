import { USDLoader } from "three/addons/loaders/USDLoader.js";
import { createEmptyStage } from "./stage.mjs";

/** @type {import("./stage.mjs").Build} */
export default async (renderer, { file }) => {
    const root = await new USDLoader().loadAsync(file);
    if (!root.getObjectByProperty("isMesh", true)) throw new Error(`three.js found no mesh in ${file}`);
    return createEmptyStage(renderer);
};
