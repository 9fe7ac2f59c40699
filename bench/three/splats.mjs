// three.js does not read compressed PLY, so it gets the same splats as SPZ.
import { SPZLoader } from "three/addons/loaders/SPZLoader.js";
import { GaussianSplat } from "three/addons/objects/GaussianSplat.js";
import { Stage } from "./stage.mjs";

/** @type {import("./stage.mjs").Build} */
export default async (renderer, { spz, camera: [alpha, beta, radius] }) => {
    const stage = new Stage(renderer, { alpha, beta, radius, near: radius / 100, far: radius * 100 });
    const splats = new GaussianSplat(await new SPZLoader().loadAsync(spz), { antialiased: false });
    splats.scale.z = -1;
    stage.place(splats);
    return stage.freezeAll();
};
