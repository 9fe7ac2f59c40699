// What examples/wall.h makes, for its 18 things.
import { addOrbitCamera } from "./shared.mjs";

export function buildWall({ lib, engine }, createMaterial) {
    const scene = new lib.Scene(engine);
    addOrbitCamera(lib, scene, -1.7, 1.45, 3 * 1.9);
    for (let i = 0; i < 18; i++) {
        const color = [((i % 5) + 1) / 5, ((i % 3) + 1) / 3, (i % 7) / 7];
        const ball = lib.CreateSphere("ball", { segments: 24 }, scene);
        ball.position.set(((i % 6) - 2.5) * 1.2, (Math.floor(i / 6) - 1) * 1.2, 0);
        ball.material = createMaterial(scene, i, color, 3 / 64 + (i % 16));
    }
    return scene;
}
