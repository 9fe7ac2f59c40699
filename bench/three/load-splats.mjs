import { GaussianSplatPLYLoader } from "three/addons/loaders/GaussianSplatPLYLoader.js";
import { SPLATLoader } from "three/addons/loaders/SPLATLoader.js";
import { SPZLoader } from "three/addons/loaders/SPZLoader.js";
import { GaussianSplat } from "three/addons/objects/GaussianSplat.js";
import { createEmptyStage } from "./stage.mjs";

/** It sends nothing to the GPU until the splats are drawn, which is not counted. @type {import("./stage.mjs").Build} */
export default async (renderer, { file }) => {
    const Loader = file.endsWith(".ply") ? GaussianSplatPLYLoader : file.endsWith(".spz") ? SPZLoader : SPLATLoader;
    const stage = createEmptyStage(renderer);
    stage.place(new GaussianSplat(await new Loader().loadAsync(file)));
    return stage;
};
