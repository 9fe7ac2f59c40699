// What examples/knot_field.h makes.
import { addOrbitCamera } from "./shared.mjs";

const SIZE = 2000;

function mulberry32(state) {
    return () => {
        state = (state + 0x6d2b79f5) | 0;
        let bits = Math.imul(state ^ (state >>> 15), state | 1);
        bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
        return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
    };
}

export function addKnotField(lib, scene, groundMaterial, knotMaterial) {
    // With plain depth, rounding moves the far plane that the cascades are fitted to, and so every texel.
    scene.getEngine().useReverseDepthBuffer = true;
    scene.clearColor = new lib.Color4(0.5, 0.6, 0.75, 1);
    Object.assign(addOrbitCamera(lib, scene, -Math.PI / 2, Math.PI / 3, SIZE * 1.1), { minZ: 1, maxZ: 10000 });
    const sun = Object.assign(new lib.DirectionalLight("sun", new lib.Vector3(0, -1, -1), scene), { intensity: 0.8 });
    const generator = Object.assign(new lib.CascadedShadowGenerator(1024, sun), { depthClamp: false });
    const ground = lib.CreateGround("ground", { width: SIZE, height: SIZE }, scene);
    Object.assign(ground, { material: groundMaterial, receiveShadows: true });

    const first = Object.assign(lib.CreateTorusKnot("knot", { radius: 20, tube: 5 }, scene), {
        material: knotMaterial,
    });
    const random = mulberry32(1337);
    for (let i = 0; i < 200; i++) {
        const knot = first.clone();
        knot.position.set((random() - 0.5) * SIZE, (random() * SIZE) / 4 + 1, (random() - 0.5) * SIZE);
        knot.rotation.set(random() * 3.14, random() * 3.14, random() * 3.14);
        generator.addShadowCaster(knot);
    }
    return scene;
}
