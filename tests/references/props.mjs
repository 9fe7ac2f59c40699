// What examples/props.h makes.
import { createPbr } from "./shared.mjs";

export function addSpheres(lib, scene) {
    [0, 0.3, 0.6, 0.2, 1].forEach((roughness, i) => {
        const color = i < 3 ? [0.95, 0.93, 0.88] : i === 3 ? [0.8, 0.1, 0.1] : [0.8, 0.8, 0.8];
        const sphere = lib.CreateSphere("sphere", {}, scene);
        sphere.material = createPbr(lib, scene, color, { metallic: Number(i < 3), roughness });
        sphere.position.x = (i - 2) * 1.15;
    });
}

export function addScreen(lib, scene, place, emissiveTexture, repeats = 1) {
    const screen = new lib.Mesh("screen", scene);
    Object.assign(new lib.VertexData(), {
        positions: [-0.5, 0.5, 0, -0.5, -0.5, 0, 0.5, -0.5, 0, 0.5, 0.5, 0],
        uvs: [0, 0, 0, repeats, repeats, repeats, repeats, 0],
        indices: [0, 1, 2, 0, 2, 3],
    }).applyToMesh(screen);
    screen.material = createPbr(lib, scene, [1, 1, 1], { emissiveColor: lib.Color3.White(), emissiveTexture });
    screen.position.set(((place % 4) - 1.5) * 1.1, place < 4 ? 0.55 : -0.55, 0);
}

export const loadTexture = (lib, scene, url, options = {}) =>
    new Promise((resolve, reject) => {
        const settings = { invertY: false, useSRGBBuffer: true, onLoad: () => resolve(texture), onError: reject };
        const texture = new lib.Texture(url, scene, { ...settings, ...options });
    });

export const loadHdr = (lib, scene, url, size) =>
    new Promise((resolve, reject) => {
        const texture = new lib.HDRCubeTexture(
            url,
            scene,
            size,
            false,
            true,
            false,
            true,
            () => resolve(texture),
            reject,
        );
    });

/** At infinity, and dithered only by Kish. */
export function addSkybox(lib, scene, texture, settings = {}) {
    const skybox = lib.CreateBox("sky", { size: 100, sideOrientation: lib.Mesh.BACKSIDE }, scene);
    skybox.infiniteDistance = true;
    texture.coordinatesMode = lib.Texture.SKYBOX_MODE;
    skybox.material = Object.assign(new lib.BackgroundMaterial("sky", scene), { reflectionTexture: texture }, settings);
}
