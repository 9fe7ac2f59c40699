import { addSkybox, addSpheres } from "./props.mjs";
import { addOrbitCamera, ASSETS, loadEnvironment } from "./shared.mjs";

/** White, with the alpha of a ground that has no map in Kish. */
function createRim(lib, scene, size = 512) {
    const pixels = new Uint8ClampedArray(size * size * 4).fill(255);
    for (let i = 0; i < size * size; i++) {
        const far = Math.min(Math.hypot(...[i % size, Math.floor(i / size)].map((c) => ((c + 0.5) * 2) / size - 1)), 1);
        pixels[i * 4 + 3] = 255 * (1 - far * far * (3 - 2 * far));
    }
    const texture = lib.RawTexture.CreateRGBATexture(new Uint8Array(pixels.buffer), size, size, scene);
    return Object.assign(texture, { hasAlpha: true, gammaSpace: false });
}

export default async ({ lib, engine, url }) => {
    const scene = new lib.Scene(engine);
    addOrbitCamera(lib, scene, -1.3, 1.36, 5.5);
    addSpheres(lib, scene);
    await loadEnvironment(lib, scene, url(`${ASSETS}/sky.env`));
    const faces = ["px", "py", "pz", "nx", "ny", "nz"].map((name) => url(`${ASSETS}/dusk/${name}.png`));
    addSkybox(lib, scene, lib.CubeTexture.CreateFromImages(faces, scene));
    const helper = scene.createDefaultEnvironment({
        createSkybox: false,
        setupImageProcessing: false,
        sizeAuto: false,
        groundSize: 9,
        groundTexture: createRim(lib, scene),
        rootPosition: new lib.Vector3(0, -0.5, 0),
    });
    helper.groundMaterial.enableNoise = false;
    return scene;
};
