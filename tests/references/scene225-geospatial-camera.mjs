const MARKERS = [
    [0, 0, [0.9, 0.15, 0.15]],
    [20, -30, [0.95, 0.85, 0.15]],
    [40, -60, [0.15, 0.8, 0.25]],
    [-15, -15, [0.85, 0.2, 0.8]],
    [10, 20, [0.2, 0.75, 0.85]],
    [60, -45, [0.92, 0.92, 0.92]],
];

export default ({ lib, engine }) => {
    const scene = new lib.Scene(engine);
    scene.clearColor = new lib.Color4(0.02, 0.02, 0.05, 1);
    const east = scene.useRightHandedSystem ? 1 : -1;
    const placeOf = ([latitude, longitude], radius) => {
        const [up, round] = [latitude, longitude * east].map((degrees) => (degrees * Math.PI) / 180);
        return new lib.Vector3(Math.cos(up) * Math.cos(round), Math.cos(up) * Math.sin(round), Math.sin(up)).scale(
            radius,
        );
    };
    const paint = (color) =>
        Object.assign(new lib.StandardMaterial("paint", scene), { diffuseColor: lib.Color3.FromArray(color) });

    const camera = new lib.GeospatialCamera("camera", scene, { planetRadius: 100 });
    Object.assign(camera, {
        minZ: 1,
        maxZ: 1600,
        center: placeOf(MARKERS[1], 100),
        radius: 170,
        yaw: 0.6,
        pitch: 0.85,
    });
    new lib.HemisphericLight("sky", lib.Vector3.Up(), scene);
    lib.CreateSphere("globe", { diameter: 200, segments: 64 }, scene).material = paint([0.2, 0.45, 0.85]);
    for (const marker of MARKERS) {
        const box = lib.CreateBox("marker", { size: 18 }, scene);
        Object.assign(box, { material: paint(marker[2]), position: placeOf(marker, 109) });
    }
    return scene;
};
