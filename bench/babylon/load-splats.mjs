import * as lib from "@babylonjs/core";
import "@babylonjs/loaders/SPLAT/index.js";

/** Into a container, so that no shader is compiled. @type {(engine: lib.WebGPUEngine, settings: {file: string}) => Promise<lib.Scene>} */
export default async (engine, { file }) => {
    const scene = new lib.Scene(engine);
    // Its own reader of SPZ, not the library that it would fetch from the network.
    await lib.LoadAssetContainerAsync(file, scene, { pluginOptions: { splat: { spzLibraryUrl: undefined } } });
    return scene;
};
