import * as lib from "@babylonjs/core";

/** @type {(engine: lib.WebGPUEngine, settings: {file: string}) => Promise<lib.Scene>} */
export default async (engine, { file }) => {
    const scene = new lib.Scene(engine);
    await new Promise((resolve, onError) => {
        new lib.Texture(file, scene, { invertY: false, useSRGBBuffer: true, onLoad: () => resolve(file), onError });
    });
    return scene;
};
