// The gallery's `characters` and `crowd`, in Babylon Lite.
import {
    addToScene,
    attachVat,
    bakeVat,
    createArcRotateCamera,
    createHemisphericLight,
    createSceneContext,
    loadGltf,
    onBeforeRender,
    playAnimation,
    setThinInstances,
    stopAnimation,
} from "@babylonjs/lite";
import { lineUp } from "../parade.mjs";
import { readBytes } from "../read.mjs";

/**
 * @typedef {import("@babylonjs/lite").EngineContext} Engine
 * @typedef {import("@babylonjs/lite").SceneContext} Scene
 * @typedef {import("@babylonjs/lite").SceneNode} SceneNode
 * @typedef {import("../parade.mjs").Member} Member
 */

/** @type {(engine: Engine) => ReturnType<typeof loadGltf>} */
const loadCharacter = async (engine) => loadGltf(engine, await readBytes("/examples/assets/character.glb"));

// Lite's clones share one skeleton, so a pose of its own takes a load of its own.
/** @type {(engine: Engine, scene: Scene, member: Member) => Promise<void>} */
async function addCharacter(engine, scene, { x, z, clip, start, speed }) {
    const character = await loadCharacter(engine);
    /** @type {SceneNode} */ (character.entities[0]).position.set(x, 0, z);
    addToScene(scene, character);
    for (const group of character.animationGroups ?? []) {
        stopAnimation(group);
        if (group.name !== clip) continue;
        playAnimation(group);
        Object.assign(group, { currentTime: start, speedRatio: speed });
    }
}

/** @type {(node: SceneNode) => SceneNode[]} */
const allBelow = (node) => [node, ...node.children.flatMap(allBelow)];

/** @type {(engine: Engine, scene: Scene, members: Member[]) => Promise<void>} */
async function addCrowd(engine, scene, members) {
    const character = await loadCharacter(engine);
    const nodes = allBelow(/** @type {SceneNode} */ (character.entities[0]));
    const mesh = /** @type {import("@babylonjs/lite").Mesh} */ (nodes.find((node) => "material" in node));
    const vat = attachVat(engine, mesh, bakeVat(engine, mesh, character.animationGroups ?? []));
    const places = members.flatMap(({ x, z }) => [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, x, 0, z, 1]);
    setThinInstances(mesh, Float32Array.from(places), members.length);
    // A clip's last frame repeats its first.
    const playing = members.flatMap(({ clip, start }) => {
        const { fromRow, frameCount, fps } = vat.clips[clip];
        return [fromRow, fromRow + frameCount - 2, start * fps, fps];
    });
    vat.setInstances(Float32Array.from(playing));
    addToScene(scene, character);
    onBeforeRender(scene, (milliseconds) => vat.update(milliseconds / 1000));
}

/** @type {(engine: Engine, settings: {count: number, baked: boolean}) => Promise<Scene>} */
export default async (engine, { count, baked }) => {
    const scene = createSceneContext(engine);
    const { radius, members } = lineUp(count);
    scene.camera = createArcRotateCamera(1, 1.1, radius, { x: 0, y: 0, z: 0 });
    addToScene(scene, createHemisphericLight([0, 1, 0], 1));
    if (baked) await addCrowd(engine, scene, members);
    else for (const member of members) await addCharacter(engine, scene, member);
    return scene;
};
