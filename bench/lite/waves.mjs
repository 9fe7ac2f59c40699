// The gallery's `waves`, in Babylon Lite.
import * as lite from "@babylonjs/lite";
import { ripples } from "../ripples.mjs";

/** @type {(engine: lite.EngineContext, settings: {count: number}) => lite.SceneContext} */
export default (engine, { count }) => {
    const scene = lite.createSceneContext(engine);
    const side = Math.ceil(Math.sqrt(count));
    scene.camera = lite.createArcRotateCamera(-1.2, 1, side * 1.6, { x: 0, y: 0, z: 0 });
    scene.camera.nearPlane = 0.1;
    lite.addToScene(scene, lite.createDirectionalLight([1, -1, 0.5], 1));
    const material = lite.createStandardMaterial();
    const options = { subdivisions: Math.floor(512 / side) - 1 };
    const sheets = Array.from({ length: count }, (_, i) => {
        const sheet = Object.assign(lite.createGround(engine, options), { material });
        sheet.position.set(((i % side) - (side - 1) / 2) * 1.1, 0, (Math.floor(i / side) - (side - 1) / 2) * 1.1);
        lite.addToScene(scene, sheet);
        return sheet;
    });

    const poses = ripples(lite.getMeshGeometry(sheets[0])?.positions ?? []);
    let frame = 0;
    lite.onBeforeRender(scene, () => {
        const { positions, normals } = poses[frame++ % poses.length];
        for (const sheet of sheets) {
            lite.updateMeshPositions(engine, sheet, positions);
            lite.updateMeshNormals(engine, sheet, normals);
        }
    });
    return scene;
};
