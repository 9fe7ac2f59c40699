import * as recast from "/peers/recast.mjs";
import { addOrbitCamera } from "./shared.mjs";

export default async ({ lib, engine }) => {
    const scene = new lib.Scene(engine);
    const at = (x, y, z) => new lib.Vector3(x, y, z);
    const paint = (color, alpha = 1) =>
        Object.assign(new lib.StandardMaterial("paint", scene), {
            diffuseColor: lib.Color3.FromArray(color),
            specularColor: lib.Color3.Black(),
            alpha,
        });
    const place = (mesh, material, position) => Object.assign(mesh, { material, position });
    addOrbitCamera(lib, scene, -1.45, 0.75, 12);
    new lib.HemisphericLight("sky", at(0.4, 1, -0.6), scene);

    const stone = paint([0.8, 0.8, 0.75]);
    const yard = [
        place(lib.CreateGround("ground", { width: 12, height: 8 }, scene), stone, at(0, 0, 0)),
        place(lib.CreateBox("wall", { width: 0.5, height: 1, depth: 4.1 }, scene), stone, at(-1, 0.5, 1)),
    ];
    await recast.init();
    const navigation = await lib.CreateNavigationPluginAsync({ instance: recast });
    const cells = { cs: 0.125, ch: 0.125, walkableHeight: 12, walkableRadius: 2, walkableClimb: 2 };
    navigation.createNavMesh(yard, { ...cells, tileSize: 32, maxObstacles: 1, expectedLayersPerTile: 4 });
    place(lib.CreateCylinder("pillar", {}, scene), stone, at(2, 1, -1));
    navigation.addCylinderObstacle(at(2, 0, -1), 0.75, 2);
    navigation.createDebugNavMesh(scene).material = paint([0.1, 0.2, 1], 0.3);

    const points = navigation.computePath(
        ...[at(-5, 0, 1), at(5, 0, -1.5)].map((end) => navigation.getClosestPoint(end)),
    );
    Object.assign(lib.CreateLines("path", { points }, scene), { color: lib.Color3.Red(), position: at(0, 0.05, 0) });

    // The crowd is stepped by hand, and not by the engine's clock.
    const crowd = new recast.Crowd(navigation.navMesh, { maxAgents: 6, maxAgentRadius: 0.25 });
    const orange = paint([1, 0.5, 0.1]);
    const walkers = Array.from({ length: 6 }, (_, i) => {
        const start = at(i % 2 ? 4.5 : -4.5, 0, i - 2.9);
        const agent = crowd.addAgent(navigation.getClosestPoint(start), { radius: 0.25, maxSpeed: 2 });
        agent.requestMoveTarget(navigation.getClosestPoint(at(-start.x, 0, start.z * -0.5)));
        return { agent, mesh: place(lib.CreateBox("agent", { size: 0.4, height: 1.2 }, scene), orange, start) };
    });
    for (let i = 0; i < 60; i++) crowd.update(1 / 32);
    scene.onBeforeRenderObservable.add(() => {
        crowd.update(0.016);
        for (const { agent, mesh } of walkers)
            mesh.position.set(...["x", "y", "z"].map((axis) => agent.position()[axis]));
    });
    return scene;
};
