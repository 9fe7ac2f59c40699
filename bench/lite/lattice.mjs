// Builds a layout of ../lattice.mjs in Babylon Lite.
import {
    addToScene,
    createArcRotateCamera,
    createBox,
    createHemisphericLight,
    createPbrMaterial,
    createPointLight,
    createSceneContext,
    createSolidTexture2D,
} from "@babylonjs/lite";
import { LAMP_INTENSITY, ROUGHNESS } from "../lattice.mjs";

/**
 * @typedef {import("@babylonjs/lite").EngineContext} Engine
 * @typedef {import("@babylonjs/lite").Mesh} Mesh
 * @typedef {import("../lattice.mjs").Layout} Layout
 * @typedef {(engine: Engine, settings: {count: number}) => import("@babylonjs/lite").SceneContext} Build
 */

/**
 * @param {Engine} engine
 * @param {Layout} layout
 * @param {{alpha?: number, shape?: (size: number) => Mesh}} [options]
 */
export function buildLattice(engine, layout, { alpha = 1, shape = (size) => createBox(engine, size) } = {}) {
    const scene = createSceneContext(engine);
    const [x, y, z] = layout.camera.target;
    scene.camera = createArcRotateCamera(layout.camera.alpha, layout.camera.beta, layout.camera.radius, { x, y, z });
    addToScene(scene, createHemisphericLight([0, 1, 0], 1));
    for (const place of layout.lamps) addToScene(scene, createPointLight(place, LAMP_INTENSITY));

    const [baseColorTexture, ormTexture] = [
        createSolidTexture2D(engine, 1, 1, 1),
        createSolidTexture2D(engine, 1, 1, 0),
    ];
    const materials = layout.colors.map((color) =>
        createPbrMaterial({
            baseColorTexture,
            ormTexture,
            baseColorFactor: [...color, 1],
            roughnessFactor: ROUGHNESS,
            alpha,
            alphaBlend: alpha < 1,
        }),
    );
    /** @type {Mesh[]} */
    const meshes = [];
    /** @param {number} index */
    function put(index) {
        const { size, material, position, scaling, parent } = layout.items[index];
        const mesh = (meshes[index] = shape(size));
        mesh.material = materials[material];
        mesh.position.set(...position);
        if (scaling) mesh.scaling.set(...scaling);
        if (parent !== undefined) mesh.parent = meshes[parent];
        addToScene(scene, mesh);
    }
    layout.items.forEach((_, index) => put(index));
    return { scene, materials, meshes, put };
}
