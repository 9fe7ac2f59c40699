// What `kish bench MODEL --env none --tonemap none --camera ... --target ...` shows.
import * as THREE from "three/webgpu";
import { allowGlass, loadGltf } from "./gltf.mjs";
import { createBatch } from "./props.mjs";
import { freeze, Stage } from "./stage.mjs";

/** @typedef {THREE.Mesh<THREE.BufferGeometry, THREE.MeshPhysicalMaterial>} Mesh */

const SMALLEST_BATCH = 20;

/** Meshes with the same key differ only in shape, place and colour. @type {(mesh: Mesh) => string | undefined} */
function batchKeyOf({ type, geometry, material, morphTargetInfluences }) {
    const isPlain = type === "Mesh" && !morphTargetInfluences && material.type === "MeshStandardMaterial";
    if (!isPlain || material.transparent || Object.values(material).some((value) => value?.isTexture)) return;
    const { roughness, metalness, side, emissive } = material;
    return JSON.stringify([roughness, metalness, side, emissive, Object.keys(geometry.attributes)]);
}

/** Hides the meshes that are better drawn in batches. @type {(meshes: Mesh[]) => {batch: THREE.BatchedMesh, members: Mesh[]}[]} */
function gatherBatches(meshes) {
    /** @type {Map<string, Mesh[]>} */
    const groups = new Map();
    for (const mesh of meshes) {
        const key = batchKeyOf(mesh);
        if (key) (groups.get(key) ?? groups.set(key, []).get(key))?.push(mesh);
    }
    return [...groups.values()]
        .filter(({ length }) => length >= SMALLEST_BATCH)
        .map((members) => {
            const white = Object.assign(members[0].material.clone(), { color: new THREE.Color() });
            const parts = members.map(({ geometry, material, matrixWorld }) => ({
                ...{ geometry, color: material.color, matrix: matrixWorld },
            }));
            for (const member of members) member.layers.disableAll();
            return { batch: createBatch(white, parts), members };
        });
}

/** @type {import("./stage.mjs").Build} */
export default async (renderer, { model, camera: [alpha, beta, radius], target }) => {
    const stage = new Stage(renderer, { alpha, beta, radius, target, near: radius / 100, far: radius * 100 }).addSky();
    const { scene: root, animations } = await loadGltf(renderer, model);
    const meshes = /** @type {Mesh[]} */ (root.getObjectsByProperty("isMesh", true));
    const isStill = animations.length === 0;

    // A batch's matrices may not mirror, so they are taken in the file's own coordinates.
    root.scale.x = 1;
    root.updateMatrixWorld();
    const batches = gatherBatches(meshes);
    for (const { batch } of batches) root.add(batch);
    const own = meshes.filter(({ layers }) => layers.mask);
    root.scale.x = -1;
    for (const mesh of own) mesh.frustumCulled = false;

    if (allowGlass(renderer, stage, root)) stage.place(root);
    else stage.addBundle([freeze(root)], isStill);
    if (isStill) return stage.freezeAll();

    const mixer = new THREE.AnimationMixer(root);
    mixer.clipAction(animations[0]).play();
    // The two mirrors make a half turn, which the batches' members now have in their matrices.
    for (const { batch } of batches) Object.assign(batch, { matrixWorldAutoUpdate: false }).matrixWorld.identity();
    stage.advance = (seconds) => {
        mixer.update(seconds);
        root.updateMatrixWorld();
        for (const { batch, members } of batches) {
            for (let i = 0; i < members.length; i++) batch.setMatrixAt(i, members[i].matrixWorld);
        }
    };
    return stage.freezeAll();
};
