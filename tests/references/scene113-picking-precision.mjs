import { standOn } from "./markers.mjs";
import { addOrbitCamera } from "./shared.mjs";

export default async ({ lib, engine }) => {
    const scene = new lib.Scene(engine);
    const camera = addOrbitCamera(lib, scene, -Math.PI / 2, Math.PI / 2.28, 4.2);
    Object.assign(camera, { fov: 0.74, minZ: 1, maxZ: 10000 });
    const paint = (mesh, color) => {
        mesh.material = new lib.StandardMaterial("unlit", scene);
        Object.assign(mesh.material, { emissiveColor: lib.Color3.FromArray(color), disableLighting: true });
        return mesh;
    };
    paint(lib.CreateSphere("ball", { segments: 32, diameter: 1.8 }, scene), [0.18, 0.48, 0.95]);
    const hit = scene.pick(engine.getRenderWidth() * 0.625, engine.getRenderHeight() * 0.625);

    const dot = paint(lib.CreateSphere("dot", { segments: 16, diameter: 0.14 }, scene), [1, 0.18, 0.82]);
    dot.position = hit.pickedPoint;
    const needle = paint(lib.CreateBox("needle", { size: 1 }, scene), [0.12, 0.92, 1]);
    standOn(lib, hit.pickedPoint, hit.getNormal(), 0.38, [0.055, 0.48, 0.055]).decomposeToTransformNode(needle);
    return scene;
};
