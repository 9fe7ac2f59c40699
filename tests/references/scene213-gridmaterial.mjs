// Drawn by Babylon Lite, as Babylon.js keeps this material in another package.
export default async ({ lib, engine }) => {
    const scene = lib.createSceneContext(engine);
    scene.clearColor = { r: 0.08, g: 0.08, b: 0.11, a: 1 };
    scene.camera = lib.createArcRotateCamera(-Math.PI / 2.3, Math.PI / 3, 16, { x: 0, y: 1.2, z: 0 });
    const add = (mesh, position, [mainColor, lineColor, gridRatio, majorUnitFrequency, minorUnitVisibility], more) => {
        const look = { mainColor, lineColor, gridRatio, majorUnitFrequency, minorUnitVisibility };
        mesh.material = lib.createGridMaterial({ ...look, ...more });
        mesh.position.set(...position);
        lib.addToScene(scene, mesh);
    };
    const floor = lib.createGround(engine, { width: 14, height: 14 });
    add(floor, [0, 0, 0], [[0.06, 0.07, 0.1], [0, 0.5, 0.5], 1, 10, 0.45]);
    const ball = lib.createSphere(engine, { diameter: 3, segments: 48 });
    add(ball, [-3.6, 1.6, 0], [[0.1, 0.05, 0.05], [1, 0.55, 0.1], 0.5, 5, 0.5], { useMaxLine: true });
    const clear = lib.createBox(engine, 2.4);
    add(clear, [3.6, 1.2, 0], [[0.05, 0.08, 0.12], [0.2, 0.9, 1], 0.5, 4, 0.4], { opacity: 0.6 });
    const hard = lib.createBox(engine, 1.6);
    add(hard, [0, 0.8, 3.4], [[0.08, 0.05, 0.1], [0.9, 0.2, 0.6], 0.3, 3, 0.6], { antialias: false });
    return scene;
};
