import * as lib from "@babylonjs/core";

/** Into a container, so that no shader is compiled. @type {(engine: lib.WebGPUEngine, settings: {file: string}) => Promise<lib.Scene>} */
export default async (engine, { file }) => {
    const scene = new lib.Scene(engine);
    await lib.LoadAssetContainerAsync(file, scene);
    return scene;
};
