// As in examples/props.h and examples/bobbing.h.
import * as lib from "@babylonjs/core";

/** With an orbiting camera that has Kish's default planes.
 * @type {(engine: lib.WebGPUEngine, alpha: number, beta: number, radius: number, lens?: Partial<lib.ArcRotateCamera>) => lib.Scene} */
export function createScene(engine, alpha, beta, radius, lens) {
    const scene = new lib.Scene(engine);
    const camera = new lib.ArcRotateCamera("camera", alpha, beta, radius, lib.Vector3.Zero(), scene);
    Object.assign(camera, { minZ: 0.1, maxZ: 1000 }, lens);
    return scene;
}

/** @type {(scene: lib.Scene) => lib.ArcRotateCamera} */
export const orbitOf = (scene) => /** @type {lib.ArcRotateCamera} */ (scene.cameras[0]);

/** @type {(scene: lib.Scene, intensity?: number, direction?: number[]) => lib.Light} */
export const addSky = (scene, intensity = 1, direction = [0, 1, 0]) =>
    Object.assign(new lib.HemisphericLight("sky", lib.Vector3.FromArray(direction), scene), { intensity });

/** @type {(scene: lib.Scene, intensity: number, direction: number[]) => lib.DirectionalLight} */
export const addSun = (scene, intensity, direction) =>
    Object.assign(new lib.DirectionalLight("sun", lib.Vector3.FromArray(direction), scene), { intensity });

/** @type {typeof createScene} */
export function createLitScene(...view) {
    const scene = createScene(...view);
    addSky(scene);
    return scene;
}

/** @type {(scene: lib.Scene, color: number[], roughness?: number) => lib.PBRMaterial} */
export const createFinish = (scene, color, roughness = 0.5) =>
    Object.assign(new lib.PBRMaterial("finish", scene), {
        albedoColor: lib.Color3.FromArray(color),
        metallic: 0,
        roughness,
    });

/** @type {(scene: lib.Scene, color: number[], specular?: number) => lib.StandardMaterial} */
export const createPaint = (scene, color, specular = 1) =>
    Object.assign(new lib.StandardMaterial("paint", scene), {
        diffuseColor: lib.Color3.FromArray(color),
        specularColor: new lib.Color3(specular, specular, specular),
    });

/** Freezes its world matrix. @type {(mesh: lib.Mesh, material: lib.Material, position?: number[]) => lib.Mesh} */
export function place(mesh, material, position = [0, 0, 0]) {
    mesh.material = material;
    mesh.position.fromArray(position);
    mesh.freezeWorldMatrix();
    return mesh;
}

/** Moves frozen meshes by their matrices, and uploads each, as a snapshot needs. @type {(scene: lib.Scene, meshes: lib.AbstractMesh[]) => void} */
export function bob(scene, meshes) {
    let step = 0.01;
    scene.onBeforeRenderObservable.add(() => {
        step = -step;
        for (const mesh of meshes) mesh.transferToEffect(mesh.getWorldMatrix().addTranslationFromFloats(0, step, 0));
    });
}
