// Babylon.js's two quick ways to draw.
import { Constants } from "@babylonjs/core/Engines/constants.js";

/** @import * as lib from "@babylonjs/core" */

/**
 * The quickest: the second frame's commands are recorded, and replayed ever after. Nothing is culled or sorted again,
 * and `upload` must send whatever changes but the camera. SnapshotRenderingHelper would do the same, but also look
 * through every mesh in every frame.
 * @type {(scene: lib.Scene, upload?: () => void) => lib.Scene}
 */
export function snapshot(scene, upload) {
    const engine = scene.getEngine();
    engine.snapshotRenderingMode = Constants.SNAPSHOTRENDERING_FAST;
    scene.skipFrustumClipping = true; // the camera may come to see any mesh
    engine.onEndFrameObservable.addOnce(() => (engine.snapshotRendering = true));
    // While it records, the engine is in the standard mode.
    const isReplaying = () =>
        engine.snapshotRendering && engine.snapshotRenderingMode === Constants.SNAPSHOTRENDERING_FAST;
    if (upload) scene.onAfterDrawPhaseObservable.add(() => isReplaying() && upload());
    return scene;
}

/** Under a snapshot this draws nothing, and uploads what the mesh's material binds. @type {(mesh: lib.Mesh) => void} */
export const rebind = (mesh) => void mesh.render(mesh.subMeshes[0], false);

/**
 * For draws that change, or change their order: each has a bundle of its own, and no material is looked at again.
 * A scene that does not cull keeps its list of meshes, and their matrices.
 * @type {(scene: lib.Scene, options?: {culls: boolean}) => lib.Scene}
 */
export function bundleEach(scene, { culls } = { culls: true }) {
    const engine = scene.getEngine();
    engine.compatibilityMode = false;
    for (const material of scene.materials) material.freeze();
    scene.skipFrustumClipping = !culls;
    if (!culls) engine.onEndFrameObservable.addOnce(() => scene.freezeActiveMeshes(true, undefined, undefined, false));
    return scene;
}
