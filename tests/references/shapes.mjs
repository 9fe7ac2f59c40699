import { addOrbitCamera, ASSETS } from "./shared.mjs";

export default async ({ lib, engine, url }) => {
    const { Vector3, Color4, Mesh } = lib;
    const scene = new lib.Scene(engine);
    addOrbitCamera(lib, scene, -Math.PI / 2, Math.PI / 2, 5.6);
    new lib.HemisphericLight("sky", new Vector3(0.3, 1, -1), scene);
    const tiled = new lib.StandardMaterial("tiled", scene);
    tiled.diffuseTexture = new lib.Texture(url(`${ASSETS}/tile.png`), scene);

    const shares = Array.from({ length: 24 }, (_, i) => i / 24);
    const helices = [-0.5, -0.3].map((lift) =>
        shares.map((share) => new Vector3(Math.cos(share * 9) * 0.4, share * 0.9 + lift, Math.sin(share * 9) * 0.4)),
    );
    const [path] = helices;
    const colors = [0, 1].map((blue) => shares.map((share) => new Color4(1, share, blue, 1)));
    const faceColors = ["#ffffffff", "#ffff00ff", "#00ffffff", "#ff00ffff", "#ff0000ff", "#00ff00ff"].map((hex) =>
        Color4.FromHexString(hex),
    );
    const shape = [new Vector3(0, 1, 0), new Vector3(-1, -1, 0), new Vector3(1, -1, 0)];
    const sideOrientation = Mesh.DOUBLESIDE;
    const make = (builder, ...options) => lib[builder]("shape", ...options, scene);
    const terrain = await new Promise((onReady) =>
        make("CreateGroundFromHeightMap", url(`${ASSETS}/dimples.png`), { subdivisions: 16, maxHeight: 3, onReady }),
    );
    const dashes = make("CreateDashedLines", { points: path, dashNb: 50, useVertexAlpha: true });
    [
        [make("CreateBox", { width: 1, height: 0.5, depth: 0.7, faceColors }), 1],
        [make("CreateSphere", { diameterY: 1.4, arc: 0.6, slice: 0.7, sideOrientation }), 0.9],
        [make("CreateTorus", {}), 0.8],
        [make("CreateCylinder", { diameterTop: 0, height: 1 }), 1],
        [make("CreateCapsule", {}), 1.2],
        [make("CreatePolyhedron", { type: 2 }), 0.5],
        [make("CreateTorusKnot", {}), 0.17],
        [make("CreateDisc", { arc: 0.8 }), 1.1],
        [make("CreatePlane", { width: 1, height: 0.7 }), 1],
        [terrain, 0.1],
        [make("CreateRibbon", { pathArray: helices, sideOrientation }), 1],
        [make("CreateTube", { path, radius: 0.12, cap: Mesh.CAP_ALL }), 1],
        [make("ExtrudeShape", { shape, path, scale: 0.12, rotation: 0.2, cap: Mesh.CAP_ALL, closeShape: true }), 1],
        [make("CreateLineSystem", { lines: helices, colors }), 1],
        [Object.assign(dashes, { color: new lib.Color3(0.3, 1, 0.4), alpha: 0.8 }), 1],
    ].forEach(([mesh, scale], cell) => {
        if (!(mesh instanceof lib.LinesMesh)) mesh.material = tiled;
        mesh.scaling.setAll(scale);
        mesh.rotation.set(-0.6, 0.4, 0);
        mesh.position.set(((cell % 5) - 2) * 1.5, (1 - Math.floor(cell / 5)) * 1.4, 0);
    });
    return scene;
};
