// Each script here builds, in Babylon.js, the gallery scene of its name. CONTRIBUTING.md says how they are drawn.
export const ASSETS = "../../examples/assets";
export const PUBLIC_ASSETS = "../../../shared/assets";

export function loadEnvironment(lib, scene, url) {
    return new Promise((onLoad, onError) => {
        scene.environmentTexture = new lib.CubeTexture(url, scene, {
            prefiltered: true,
            forcedExtension: ".env",
            onLoad,
            onError,
        });
    });
}

/** With Kish's default planes. */
export function addOrbitCamera(lib, scene, alpha, beta, radius, target = [0, 0, 0]) {
    const camera = new lib.ArcRotateCamera("camera", alpha, beta, radius, lib.Vector3.FromArray(target), scene);
    return Object.assign(camera, { minZ: 0.1, maxZ: 1000 });
}

/** With Kish's defaults, which are glTF's. */
export function createPbr(lib, scene, color, settings = {}) {
    const defaults = { albedoColor: lib.Color3.FromArray(color), metallic: 1, roughness: 1, maxSimultaneousLights: 8 };
    return Object.assign(new lib.PBRMaterial("pbr", scene), defaults, settings);
}
