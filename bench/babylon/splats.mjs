// What `kish bench` shows of a file of splats, in Babylon.js. It sorts in a worker, whose time no frame waits for.
import * as lib from "@babylonjs/core";
import "@babylonjs/loaders/SPLAT/index.js";
import { createScene } from "./props.mjs";

/** @type {(engine: lib.WebGPUEngine, settings: {model: string, camera: number[]}) => Promise<lib.Scene>} */
export default async (engine, { model, camera: [alpha, beta, radius] }) => {
    const scene = createScene(engine, alpha, beta, radius, { minZ: radius * 0.01, maxZ: radius * 100 });
    await lib.AppendSceneAsync(model, scene);
    return scene;
};
