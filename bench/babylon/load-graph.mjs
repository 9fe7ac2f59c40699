import * as lib from "@babylonjs/core";
import { createScene } from "./props.mjs";

/** @type {(engine: lib.WebGPUEngine, settings: {file: string}) => Promise<lib.Scene>} */
export default async (engine, { file }) => {
    const scene = createScene(engine, 0, 1, 3);
    const graph = await (await fetch(file)).json();
    lib.CreateBox("box", {}, scene).material = lib.NodeMaterial.Parse(graph, scene, "", lib.ShaderLanguage.WGSL);
    return scene;
};
