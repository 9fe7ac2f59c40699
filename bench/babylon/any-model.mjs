// What bench/model_page.c shows, in Babylon.js.
import * as lib from "@babylonjs/core";
import { showGltf } from "./gltf.mjs";
import { addSky } from "./props.mjs";

/** @type {(engine: lib.WebGPUEngine, settings: {model: string}) => Promise<lib.Scene>} */
export default async (engine, { model }) => {
    const scene = new lib.Scene(engine);
    addSky(scene);
    await showGltf(scene, model);
    scene.createDefaultCamera(true);
    return scene;
};
