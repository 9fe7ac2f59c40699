import * as lite from "@babylonjs/lite";

/** @type {(engine: lite.EngineContext, settings: {file: string}) => Promise<() => void>} */
export default async (engine, { file }) => {
    lite.addToScene(lite.createSceneContext(engine), await lite.loadBabylon(engine, file));
    return () => {};
};
