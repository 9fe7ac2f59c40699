import { openSite } from "./far-site.mjs";
import { createLayer, RING, scatter, SHEET } from "./sprite-sheet.mjs";

// Babylon.js's sprites have no axis and no cut-out, so the trees are planes.
function addTrees(lib, scene, alpha) {
    const diffuseTexture = new lib.Texture(SHEET, scene, true, true, lib.Texture.BILINEAR_SAMPLINGMODE);
    Object.assign(diffuseTexture, { hasAlpha: true, uScale: 0.25, vScale: 0.5 });
    const material = Object.assign(new lib.StandardMaterial("tree", scene), {
        diffuseTexture,
        alphaCutOff: 0.5,
        disableLighting: true,
        emissiveColor: lib.Color3.White(),
    });
    for (let i = 0; i < 12; i++) {
        const tree = Object.assign(lib.CreatePlane("tree", { size: 3 }, scene), { material });
        tree.position.set(scatter(i, 1) * 16 - 10, 0.45 * 3, scatter(i, 2) * 16 - 6);
        tree.rotation.y = -Math.PI / 2 - alpha;
    }
}

export default ({ lib, engine }) => {
    const alpha = -1;
    const { scene, ground, box } = openSite(lib, engine, alpha, 1.15, 12, 0.9);
    ground(40, [0.4, 0.45, 0.3], 0);
    box(2, [0, 1, 0], [0.7, 0.4, 0.3], 0);
    addTrees(lib, scene, alpha);
    Object.assign(scene, { fogMode: lib.Scene.FOGMODE_EXP, fogDensity: 0.03 });
    scene.fogColor = new lib.Color3(0.05, 0.05, 0.08);

    const view = scene.activeCamera.getViewMatrix();
    const placeOf = (i) => [scatter(i, 0) * 6 - 3, scatter(i, 1) * 2 + 1.5, scatter(i, 2) * 6 - 3];
    const depthOf = (i) => lib.Vector3.TransformCoordinates(lib.Vector3.FromArray(placeOf(i)), view).z;
    const add = createLayer(lib, scene);
    for (const i of [...Array(40).keys()].sort((a, b) => depthOf(b) - depthOf(a)))
        add(i % 2 ? RING : i % 4, placeOf(i), 1, { rotation: i % 7, color: [1, 1, 1, 0.8] });
    return scene;
};
