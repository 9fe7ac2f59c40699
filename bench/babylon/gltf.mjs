// A glTF file, drawn in the quickest way that what it holds allows.
import { FlowGraphCoordinator } from "@babylonjs/core/FlowGraph/flowGraphCoordinator.js";
import { AppendSceneAsync } from "@babylonjs/core/Loading/sceneLoader.js";
import { TransformNode } from "@babylonjs/core/Meshes/transformNode.js";
import { SnapshotRenderingHelper } from "@babylonjs/core/Misc/snapshotRenderingHelper.js";
import { MorphTarget } from "@babylonjs/core/Morph/morphTarget.js";
import { registerBuiltInLoaders } from "@babylonjs/loaders/dynamic.js";
import { bundleEach, snapshot } from "./speed.mjs";

/** @import * as lib from "@babylonjs/core" */

/** @type {(scene: lib.Scene, path: string) => Promise<lib.Scene>} */
export async function showGltf(scene, path) {
    registerBuiltInLoaders();
    await AppendSceneAsync(path, scene);
    const targets = new Set(scene.animatables.map(({ target }) => target));
    const isPose = (/** @type {unknown} */ target) => target instanceof TransformNode || target instanceof MorphTarget;
    if (![...targets].every(isPose)) return scene;
    if (scene.meshes.some((mesh) => mesh.material?.needAlphaBlendingForMesh(mesh))) return bundleEach(scene);

    const hasGraph = FlowGraphCoordinator.SceneCoordinators.has(scene);
    if (!hasGraph && !targets.size) return snapshot(scene);
    /** @type {(node: lib.Node | null) => boolean} */
    const moves = (node) => node !== null && (hasGraph || targets.has(node) || moves(node.parent));
    const moving = scene.meshes.filter(moves);
    for (const mesh of moving) mesh.doNotSyncBoundingInfo = true;
    const helper = new SnapshotRenderingHelper(scene); // it sees to skins and morphs
    return snapshot(scene, () => helper.updateMesh(moving));
}
