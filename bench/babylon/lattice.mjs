// Builds a layout of ../lattice.mjs in Babylon.js.
import * as lib from "@babylonjs/core";
import { LAMP_INTENSITY, ROUGHNESS } from "../lattice.mjs";
import { createFinish, createLitScene, orbitOf, place } from "./props.mjs";

/**
 * @typedef {import("../lattice.mjs").Layout} Layout
 * @typedef {(engine: lib.WebGPUEngine, settings: {count: number}) => lib.Scene} Build
 */

/** All but the items. @type {(engine: lib.WebGPUEngine, layout: Layout) => {scene: lib.Scene, materials: lib.PBRMaterial[]}} */
export function openLattice(engine, { camera, lamps, colors }) {
    const scene = createLitScene(engine, camera.alpha, camera.beta, camera.radius);
    orbitOf(scene).target.fromArray(camera.target);
    for (const at of lamps) new lib.PointLight("lamp", lib.Vector3.FromArray(at), scene).intensity = LAMP_INTENSITY;
    const materials = colors.map((color) =>
        Object.assign(createFinish(scene, color, ROUGHNESS), { maxSimultaneousLights: 1 + lamps.length }),
    );
    return { scene, materials };
}

/**
 * Each item is a frozen mesh.
 * @param {lib.WebGPUEngine} engine
 * @param {Layout} layout
 * @param {(size: number) => lib.Mesh} [shape]
 */
export function buildLattice(engine, layout, shape = (size) => lib.CreateBox("box", { size })) {
    const { scene, materials } = openLattice(engine, layout);
    /** @type {lib.Mesh[]} */
    const meshes = [];
    for (const { size, material, position, scaling, parent } of layout.items) {
        const mesh = shape(size);
        if (scaling) mesh.scaling.fromArray(scaling);
        if (parent !== undefined) mesh.parent = meshes[parent];
        meshes.push(place(mesh, materials[material], position));
    }
    return { scene, materials, meshes };
}
