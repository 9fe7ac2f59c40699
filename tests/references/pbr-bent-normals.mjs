// Drawn by Babylon Lite 1.43.1, as Babylon.js 9.33.1 has no bent normals.
import { ASSETS } from "./shared.mjs";

export default async ({ lib, engine, url, brdfUrl }) => {
    const scene = lib.createSceneContext(engine);
    scene.clearColor = { r: 0.2, g: 0.2, b: 0.3, a: 1 };
    scene.camera = lib.createArcRotateCamera(-1.5, 1.45, 3.1, { x: 0, y: 0, z: 0 });
    await lib.loadEnvironment(scene, url(`${ASSETS}/sky.env`), { brdfUrl, skipSkybox: true, skipGround: true });
    Object.assign(scene.imageProcessing, { toneMappingEnabled: false, exposure: 1, contrast: 1 });
    lib.enableBentNormals();

    const load = (name) => lib.loadTexture2D(engine, url(`${ASSETS}/${name}`), { invertY: false });
    const [patterns, dimples] = await Promise.all(["patterns.png", "dimples.png"].map(load));
    const { positions, normals, indices, uvs } = lib.createSphereData();
    const uvsFromTop = uvs.map((value, i) => (i % 2 ? 1 - value : value));
    for (let place = 0; place < 6; place++) {
        const ball = lib.createMeshFromData(engine, "ball", positions, normals, indices, uvsFromTop);
        ball.material = lib.createPbrMaterial({
            baseColorTexture: lib.createSolidTexture2D(engine, 1, 1, 1),
            baseColorFactor: [0.9, 0.7, 0.5, 1],
            ormTexture: patterns,
            roughnessFactor: place < 3 ? 0.3 : 0.6,
            bentNormalTexture: place % 3 ? dimples : undefined,
            bentNormalStrength: (place % 3) / 2,
        });
        ball.scaling.set(1.08, 1.08, 1.08);
        ball.position.set(((place % 3) - 1) * 1.25, place < 3 ? 0.56 : -0.56, 0);
        lib.addToScene(scene, ball);
    }
    return scene;
};
