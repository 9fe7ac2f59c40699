// The gallery's `characters` and `crowd`, in Babylon.js.
import * as lib from "@babylonjs/core";
import { GLTFLoaderAnimationStartMode } from "@babylonjs/loaders/glTF/index.js";
import { lineUp } from "../parade.mjs";
import { createLitScene } from "./props.mjs";
import { rebind, snapshot } from "./speed.mjs";

const FRAME_RATE = 60;

/** @typedef {import("../parade.mjs").Member} Member */

/** @type {(scene: lib.Scene, character: lib.AssetContainer, members: Member[]) => lib.Scene} */
function addCharacters(scene, character, members) {
    for (const { x, z, clip, start, speed } of members) {
        const copy = character.instantiateModelsToScene((name) => name, false, { doNotInstantiate: true });
        /** @type {lib.TransformNode} */ (copy.rootNodes[0]).position.set(x, 0, z);
        const group = copy.animationGroups.find(({ name }) => name === clip);
        group?.start(true, speed).goToFrame(start * FRAME_RATE);
    }
    return snapshot(scene, () => {
        for (const skeleton of scene.skeletons) skeleton.prepare(true);
    });
}

/**
 * VertexAnimationBaker plays a skeleton's own ranges, and glTF's clips are groups.
 * @type {(mesh: lib.Mesh, skeleton: lib.Skeleton, groups: lib.AnimationGroup[]) => {texture: lib.Texture, rows: Record<string, number[]>}}
 */
function bake(mesh, skeleton, groups) {
    /** @type {number[][]} */
    const poses = [];
    /** @type {Record<string, number[]>} */
    const rows = {};
    for (const group of groups) {
        const first = poses.length;
        group.start();
        for (let frame = group.from; frame < group.to; frame++) {
            group.goToFrame(frame);
            skeleton.prepare(true);
            poses.push([...skeleton.getTransformMatrices(mesh)]);
        }
        group.stop();
        rows[group.name] = [first, poses.length - 1];
    }
    const baker = new lib.VertexAnimationBaker(mesh.getScene(), mesh);
    return { texture: baker.textureFromBakedVertexData(Float32Array.from(poses.flat())), rows };
}

/** @type {(scene: lib.Scene, character: lib.AssetContainer, members: Member[]) => lib.Scene} */
function addCrowd(scene, character, members) {
    character.addAllToScene();
    const mesh = /** @type {lib.Mesh} */ (character.meshes.find(({ skeleton }) => skeleton));
    const { texture, rows } = bake(mesh, character.skeletons[0], character.animationGroups);
    const manager = Object.assign(new lib.BakedVertexAnimationManager(scene), { texture });
    mesh.bakedVertexAnimationManager = manager;
    // The loader's root mirrors x.
    const places = members.flatMap(({ x, z }) => [...lib.Matrix.Translation(-x, 0, z).asArray()]);
    mesh.thinInstanceSetBuffer("matrix", Float32Array.from(places));
    const playing = members.flatMap(({ clip, start }) => [...rows[clip], start * FRAME_RATE, FRAME_RATE]);
    mesh.thinInstanceSetBuffer("bakedVertexAnimationSettingsInstanced", Float32Array.from(playing), 4);

    // Every clip lasts a second, and past its first round Babylon.js leaves out its first frame.
    scene.onBeforeRenderObservable.add(() => (manager.time = (manager.time + scene.deltaTime / 1000) % 1));
    return snapshot(scene, () => rebind(mesh));
}

/** @type {(engine: lib.WebGPUEngine, settings: {count: number, baked: boolean}) => Promise<lib.Scene>} */
export default async (engine, { count, baked }) => {
    const { radius, members } = lineUp(count);
    const scene = createLitScene(engine, 1, 1.1, radius);
    const pluginOptions = { gltf: { animationStartMode: GLTFLoaderAnimationStartMode.NONE } };
    const character = await lib.LoadAssetContainerAsync("/examples/assets/character.glb", scene, { pluginOptions });
    return (baked ? addCrowd : addCharacters)(scene, character, members);
};
