// The gallery's `scene201-high-precision-jitter-hpm-on`, in Babylon Lite.
import {
    addToScene,
    createArcRotateCamera,
    createBox,
    createDirectionalLight,
    createGround,
    createHemisphericLight,
    createSceneContext,
    createStandardMaterial,
} from "@babylonjs/lite";

const FAR = 5e6;

export const engineOptions = { useHighPrecisionMatrix: true, useFloatingOrigin: true };

/** @type {(diffuseColor: number[], specular: number) => ReturnType<typeof createStandardMaterial>} */
const paint = (diffuseColor, specular) =>
    Object.assign(createStandardMaterial(), { diffuseColor, specularColor: [specular, specular, specular] });

/** @type {(engine: import("@babylonjs/lite").EngineContext, settings: {count: number}) => import("@babylonjs/lite").SceneContext} */
export default (engine, { count }) => {
    const scene = createSceneContext(engine);
    const side = Math.max(Math.ceil(Math.sqrt(count)), 5);
    scene.clearColor = { r: 0.05, g: 0.05, b: 0.08, a: 1 };
    const camera = createArcRotateCamera(Math.PI / 4, Math.PI / 3, side * 5, { x: FAR, y: 1, z: FAR });
    scene.camera = Object.assign(camera, { nearPlane: 0.5, farPlane: 500 });
    addToScene(scene, createHemisphericLight([0, 1, 0], 0.4));
    addToScene(scene, Object.assign(createDirectionalLight([-0.4, -1, -0.2]), { specular: [0.3, 0.3, 0.3] }));

    /** @type {(mesh: import("@babylonjs/lite").Mesh, material: ReturnType<typeof paint>, x: number, y: number, z: number) => void} */
    const put = (mesh, material, x, y, z) => {
        mesh.material = material;
        mesh.position.set(FAR + x, y, FAR + z);
        addToScene(scene, mesh);
    };
    put(createGround(engine, { width: 40, height: 40 }), paint([0.25, 0.25, 0.3], 1), 0, 0, 0);
    const paints = Array.from({ length: 25 }, (_, i) =>
        paint([0.3 + Math.floor(i / 5) * 0.15, 0.4, 0.3 + (i % 5) * 0.15], 0.4),
    );
    for (let i = 0; i < side * side; i++) {
        const [x, z] = [Math.floor(i / side), i % side];
        put(createBox(engine, 1), paints[(x % 5) * 5 + (z % 5)], x * 4 - (side - 1) * 2, 1, z * 4 - (side - 1) * 2);
    }
    const pillar = createBox(engine, 1);
    pillar.scaling.set(0.8, 4, 0.8);
    put(pillar, Object.assign(paint([0.9, 0.5, 0.2], 0.6), { emissiveColor: [0.1, 0.05, 0.02] }), 0, 2, 0);
    return scene;
};
