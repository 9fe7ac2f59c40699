import * as lite from "@babylonjs/lite";

/** @type {(engine: lite.EngineContext, settings: {file: string}) => Promise<() => void>} */
export default async (engine, { file }) => {
    await (file.endsWith(".spz") ? lite.loadSPZ : lite.loadSplat)(lite.createSceneContext(engine), file);
    return () => {};
};
