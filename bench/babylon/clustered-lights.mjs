// The gallery's `clustered-lights`, in Babylon.js.
import * as lib from "@babylonjs/core";
import { spiralOfLights } from "../spiral.mjs";
import { createFinish, createScene, place } from "./props.mjs";
import { snapshot } from "./speed.mjs";

/** @type {(engine: lib.WebGPUEngine, settings: {count: number}) => lib.Scene} */
export default (engine, { count }) => {
    const scene = createScene(engine, -1.2, 1, 20);
    const material = Object.assign(createFinish(scene, [0.8, 0.8, 0.8], 0.4), { useGLTFLightFalloff: true });
    place(lib.CreateBox("floor", { width: 100, depth: 100 }, scene), material, [0, -0.5, 0]);
    for (let i = 0; i < 25; i++) {
        const position = [(i % 5) * 5 - 10, 0, Math.floor(i / 5) * 5 - 10];
        place(lib.CreateSphere("ball", { diameter: 2 }, scene), material, position);
    }
    const lights = spiralOfLights(count).map(({ spot, position, diffuse, range, intensity }) => {
        const at = lib.Vector3.FromArray(position);
        const light = spot
            ? new lib.SpotLight("spot", at, lib.Vector3.Down(), 1, 0, scene, true)
            : new lib.PointLight("point", at, scene, true);
        return Object.assign(light, { diffuse: lib.Color3.FromArray(diffuse), range, intensity });
    });
    new lib.ClusteredLightContainer("clusters", lights, scene);
    return snapshot(scene);
};
