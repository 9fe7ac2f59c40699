import * as lite from "@babylonjs/lite";

/** @type {(engine: lite.EngineContext, settings: {file: string}) => Promise<() => void>} */
export default async (engine, { file }) => {
    if (file.endsWith(".ktx2")) await lite.loadKtx2Texture2D(engine, file, true);
    else await lite.loadTexture2D(engine, file, { srgb: true, invertY: false });
    return () => {};
};
