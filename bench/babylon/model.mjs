// What `kish bench MODEL --env none --tonemap none --camera ... --target ...` shows, in Babylon.js.
import { showGltf } from "./gltf.mjs";
import { createLitScene, orbitOf } from "./props.mjs";

/** @type {(engine: import("@babylonjs/core").WebGPUEngine, settings: {model: string, camera: number[], target?: number[]}) => Promise<import("@babylonjs/core").Scene>} */
export default (engine, { model, camera: [alpha, beta, radius], target = [0, 0, 0] }) => {
    const scene = createLitScene(engine, alpha, beta, radius, { minZ: radius * 0.01, maxZ: radius * 100 });
    orbitOf(scene).target.fromArray(target);
    return showGltf(scene, model);
};
