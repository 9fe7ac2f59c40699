// The gallery's `pbr-layers`, in Babylon.js.
import * as lib from "@babylonjs/core";
import { addSun, createFinish, createScene, place } from "./props.mjs";
import { snapshot } from "./speed.mjs";

/** @type {(engine: lib.WebGPUEngine) => lib.Scene} */
export default (engine) => {
    const scene = createScene(engine, -Math.PI / 2, 1.4, 0.75);
    addSun(scene, 3, [0.5, -0.4, 1]);
    const material = createFinish(scene, [0.4, 0.2, 0.2], 0.4);
    Object.assign(material.iridescence, { isEnabled: true, intensity: 0.2 });
    Object.assign(material.sheen, { isEnabled: true, color: new lib.Color3(0.2, 0.5, 1), roughness: 0.5 });
    Object.assign(material.clearCoat, { isEnabled: true, roughness: 0.2, remapF0OnInterfaceChange: false });
    place(lib.CreateSphere("ball", {}, scene), material);
    return snapshot(scene);
};
