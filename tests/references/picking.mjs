import { standOn } from "./markers.mjs";
import { addOrbitCamera, createPbr } from "./shared.mjs";

export default async ({ lib, engine }) => {
    const scene = new lib.Scene(engine);
    const [side, rays] = [32, 200];
    addOrbitCamera(lib, scene, -1.2, 1, 30);
    new lib.HemisphericLight("sky", lib.Vector3.Up(), scene);
    const finish = { metallic: 0, roughness: 0.5 };
    const plain = createPbr(lib, scene, [0.6, 0.6, 0.6], finish);
    lib.CreateSphere("ball", { diameter: 9, segments: 128 }, scene).material = plain;
    for (let i = 0; i < side * side; i++) {
        const box = Object.assign(lib.CreateBox("box", { size: 0.9 }, scene), { material: plain });
        box.position.set((i % side) - side / 2, (i % 7) * 0.1, Math.floor(i / side) - side / 2);
        box.computeWorldMatrix(true);
    }
    const pins = Object.assign(lib.CreateBox("pins", { size: 1 }, scene), { isPickable: false });
    pins.material = createPbr(lib, scene, [1, 0.2, 0], finish);
    for (let i = 0; i < rays; i++) {
        const [reach, turn] = [(14 * (i + 0.5)) / rays, i * 2.4];
        const direction = new lib.Vector3(Math.cos(turn) * reach, -20, Math.sin(turn) * reach).normalize();
        const hit = scene.pickWithRay(new lib.Ray(new lib.Vector3(0, 20, 0), direction));
        if (hit.hit) pins.thinInstanceAdd(standOn(lib, hit.pickedPoint, hit.getNormal(true), 0.5, [0.2, 1, 0.2]));
    }
    return scene;
};
