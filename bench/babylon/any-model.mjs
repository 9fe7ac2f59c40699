// What bench/model_page.c shows, in Babylon.js.
import { ArcRotateCamera } from "@babylonjs/core/Cameras/arcRotateCamera.js";
import { HemisphericLight } from "@babylonjs/core/Lights/hemisphericLight.js";
import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import { Scene } from "@babylonjs/core/scene.js";
import { showGltf } from "./gltf.mjs";

/** @import * as lib from "@babylonjs/core" */

/** @type {(engine: lib.WebGPUEngine, settings: {model: string}) => Promise<Scene>} */
export default async (engine, { model }) => {
    const scene = new Scene(engine);
    new HemisphericLight("sky", Vector3.Up(), scene);
    await showGltf(scene, model);
    // As createDefaultCamera does, which brings every kind of camera and sky with it.
    const { min, max } = scene.getWorldExtends((mesh) => mesh.isVisible && mesh.isEnabled());
    const radius = Vector3.Distance(min, max) * 1.5;
    const camera = new ArcRotateCamera("camera", -Math.PI / 2, Math.PI / 2, radius, Vector3.Center(min, max), scene);
    scene.activeCamera = Object.assign(camera, { minZ: radius * 0.01, maxZ: radius * 1000 });
    return scene;
};
