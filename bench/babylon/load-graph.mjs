import * as lib from "@babylonjs/core";
import "@babylonjs/core/Maths/math.color.js"; // a graph names its colours' class, which a bundler cannot see
import { createScene } from "./props.mjs";

/** @type {(engine: lib.WebGPUEngine, settings: {file: string}) => Promise<lib.Scene>} */
export default async (engine, { file }) => {
    const scene = createScene(engine, 0, 1, 3);
    const graph = await (await fetch(file)).json();
    lib.CreateBox("box", {}, scene).material = lib.NodeMaterial.Parse(graph, scene, "", lib.ShaderLanguage.WGSL);
    return scene;
};
