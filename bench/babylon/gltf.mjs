// A glTF file, drawn in the quickest way that what it holds allows.
import * as lib from "@babylonjs/core";
import "@babylonjs/loaders/glTF/2.0/index.js";
import { bundleEach, snapshot } from "./speed.mjs";

/** @type {(scene: lib.Scene, path: string) => Promise<lib.Scene>} */
export async function showGltf(scene, path) {
    await lib.AppendSceneAsync(path, scene);
    const targets = new Set(scene.animatables.map(({ target }) => target));
    const isPose = (/** @type {unknown} */ target) =>
        target instanceof lib.TransformNode || target instanceof lib.MorphTarget;
    if (![...targets].every(isPose)) return scene;
    if (scene.meshes.some((mesh) => mesh.material?.needAlphaBlendingForMesh(mesh))) return bundleEach(scene);

    const hasGraph = lib.FlowGraphCoordinator.SceneCoordinators.has(scene);
    if (!hasGraph && !targets.size) return snapshot(scene);
    /** @type {(node: lib.Node | null) => boolean} */
    const moves = (node) => node !== null && (hasGraph || targets.has(node) || moves(node.parent));
    const moving = scene.meshes.filter(moves);
    for (const mesh of moving) mesh.doNotSyncBoundingInfo = true;
    const helper = new lib.SnapshotRenderingHelper(scene); // it sees to skins and morphs
    return snapshot(scene, () => helper.updateMesh(moving));
}
