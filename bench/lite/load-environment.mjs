import * as lite from "@babylonjs/lite";

/** @type {(engine: lite.EngineContext, settings: {file: string}) => Promise<() => void>} */
export default async (engine, { file }) => {
    const scene = lite.createSceneContext(engine);
    // Its package has no BRDF table, and any small picture takes as long.
    const lightOnly = { skipSkybox: true, skipGround: true, brdfUrl: "/examples/assets/sprites.png" };
    if (file.endsWith(".hdr")) await lite.loadHdrEnvironment(scene, file, { skipGround: true });
    else if (file.endsWith(".dds")) await lite.loadDdsEnvironment(scene, file, lightOnly);
    else await lite.loadEnvironment(scene, file, lightOnly);
    return () => {};
};
