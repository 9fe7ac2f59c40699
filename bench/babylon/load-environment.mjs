import * as lib from "@babylonjs/core";

const FACE_SIZE = 256;

/** @type {(engine: lib.WebGPUEngine, settings: {file: string}) => Promise<lib.Scene>} */
export default async (engine, { file }) => {
    const scene = new lib.Scene(engine);
    await new Promise((resolve, onError) => {
        const onLoad = () => resolve(file);
        const [noMipmap, harmonics, gammaSpace, prefilter] = [false, true, false, true];
        scene.environmentTexture = file.endsWith(".hdr")
            ? new lib.HDRCubeTexture(
                  file,
                  scene,
                  FACE_SIZE,
                  noMipmap,
                  harmonics,
                  gammaSpace,
                  prefilter,
                  onLoad,
                  onError,
              )
            : new lib.CubeTexture(file, scene, { prefiltered: true, createPolynomials: true, onLoad, onError });
    });
    return scene;
};
