import * as lite from "@babylonjs/lite";

/** @type {(engine: lite.EngineContext, settings: {file: string}) => Promise<lite.SceneContext>} */
export default async (engine, { file }) => {
    const scene = lite.createSceneContext(engine);
    scene.camera = lite.createArcRotateCamera(0, 1, 3, { x: 0, y: 0, z: 0 });
    const material = await lite.parseNodeMaterialFromSnippet(engine, "", { json: await (await fetch(file)).text() });
    lite.addToScene(scene, Object.assign(lite.createBox(engine, 1), { material }));
    return scene;
};
