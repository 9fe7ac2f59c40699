// The gallery's `scene201-high-precision-jitter-hpm-on`, in Babylon.js.
import * as lib from "@babylonjs/core";
import { addSky, addSun, createPaint, createScene, orbitOf, place } from "./props.mjs";
import { snapshot } from "./speed.mjs";

const FAR = 5e6;

export const engineOptions = { useLargeWorldRendering: true };

/** @type {(engine: lib.WebGPUEngine, settings: {count: number}) => lib.Scene} */
export default (engine, { count }) => {
    const side = Math.max(Math.ceil(Math.sqrt(count)), 5);
    const scene = createScene(engine, Math.PI / 4, Math.PI / 3, side * 5, { minZ: 0.5, maxZ: 500 });
    orbitOf(scene).target.set(FAR, 1, FAR);
    scene.clearColor.set(0.05, 0.05, 0.08, 1);
    addSky(scene, 0.4);
    addSun(scene, 1, [-0.4, -1, -0.2]).specular.setAll(0.3);

    const ground = lib.CreateGround("ground", { width: 40, height: 40 }, scene);
    place(ground, createPaint(scene, [0.25, 0.25, 0.3]), [FAR, 0, FAR]);
    const paints = Array.from({ length: 25 }, (_, i) =>
        createPaint(scene, [0.3 + Math.floor(i / 5) * 0.15, 0.4, 0.3 + (i % 5) * 0.15], 0.4),
    );
    for (let i = 0; i < side * side; i++) {
        const [row, column] = [Math.floor(i / side), i % side];
        const [x, z] = [row, column].map((cell) => FAR + cell * 4 - (side - 1) * 2);
        place(lib.CreateBox("box", {}, scene), paints[(row % 5) * 5 + (column % 5)], [x, 1, z]);
    }
    const glowing = createPaint(scene, [0.9, 0.5, 0.2], 0.6);
    glowing.emissiveColor.set(0.1, 0.05, 0.02);
    place(lib.CreateBox("pillar", { width: 0.8, height: 4, depth: 0.8 }, scene), glowing, [FAR, 2, FAR]);

    // The origin floats with the camera, so every matrix on the GPU is stale in every frame.
    return snapshot(scene, () => {
        for (const mesh of scene.meshes) {
            const world = mesh.getWorldMatrix();
            world.markAsUpdated();
            mesh.transferToEffect(world);
        }
    });
};
