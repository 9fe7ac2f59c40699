// The jobs of module_time.c, in Babylon Lite. Each runs twice and the second counts, so that V8 has optimised it.
// Usage: node lite-module-time.mjs JOB COUNT
import { createCanvas, installBrowserParts } from "./node-browser.mjs";

const [STEPS, BLOCKS, CELLS_A_TILE] = [100, 20, 64];
const [job, count] = [process.argv[2], Number(process.argv[3])];

installBrowserParts();
Object.assign(process, { type: "renderer" }); // or its Manifold takes a path for Node that it was built without
const lite = await import("@babylonjs/lite");
const engine = await lite.createEngine(createCanvas(1, 1).canvas);
let [start, end] = [0, 0];

/** @typedef {import("@babylonjs/lite").Vec3} Vec3 */
/** @typedef {import("@babylonjs/lite").Mesh} Mesh */
/** @typedef {import("@babylonjs/lite").NavigationPlugin} Plugin */

/** @type {(x: number, z: number) => Vec3} */
const at = (x, z) => ({ x, y: 0, z });

/** @type {(number: number) => Vec3} */
function streetCorner(number) {
    const across = Math.floor(number / 323);
    return at(
        (((number * 7) % 19) - 9) * 6 + ((across % 3) - 1) * 0.8,
        (((number * 11) % 17) - 9) * 6 + ((Math.floor(across / 3) % 3) - 1) * 0.8,
    );
}

/** @type {(blocks: number, settings?: object) => Promise<Plugin>} */
async function buildTown(blocks, settings) {
    const meshes = [lite.createGround(engine, { width: blocks * 6, height: blocks * 6 })];
    for (let i = 0; i < blocks * blocks; i++) {
        const house = lite.createBox(engine, 2.1);
        house.position.set((i % blocks) * 6 + 3 - blocks * 3, 0, Math.floor(i / blocks) * 6 + 3 - blocks * 3);
        house.rotation.y = i;
        meshes.push(house);
    }
    const plugin = await lite.createNavigationPluginAsync();
    start = performance.now();
    lite.createNavMesh(plugin, meshes, { walkableHeight: 10, walkableRadius: 2, ...settings });
    return plugin;
}

/** @type {(plugin: Plugin, from: Vec3, to: Vec3) => number} */
function lengthBetween(plugin, from, to) {
    const points = lite.computePath(plugin, from, to);
    return points
        .slice(1)
        .reduce((sum, { x, y, z }, i) => sum + Math.hypot(x - points[i].x, y - points[i].y, z - points[i].z), 0);
}

/** @type {(diameter: number, segments: number, position: Vec3) => Mesh} */
function ballAt(diameter, segments, { x, y, z }) {
    const ball = lite.createSphere(engine, { diameter, segments });
    ball.position.set(x, y, z);
    return ball;
}

/** @type {(block: Mesh, holes: Mesh[]) => Promise<number>} */
async function carve(block, holes) {
    await lite.initializeCsg2Async();
    start = performance.now();
    let solid = lite.createCsg2FromMesh(block);
    for (const each of holes) {
        const hole = lite.createCsg2FromMesh(each);
        const rest = lite.csg2Subtract(solid, hole);
        for (const used of [hole, solid]) lite.disposeCsg2(used);
        solid = rest;
    }
    const mesh = lite.createMeshFromCsg2(engine, solid);
    end = performance.now();
    const corners = lite.getMeshGeometry(mesh)?.positions ?? []; // its triangles share none
    let area = 0;
    for (let i = 0; i < corners.length; i += 9) {
        const [u, v] = [3, 6].map((to) => [0, 1, 2].map((axis) => corners[i + to + axis] - corners[i + axis]));
        area += Math.hypot(u[1] * v[2] - u[2] * v[1], u[2] * v[0] - u[0] * v[2], u[0] * v[1] - u[1] * v[0]) / 2;
    }
    return area;
}

const numbers = Array.from({ length: count }, (_, i) => i);

/** @type {Record<string, () => Promise<number>>} */
const JOBS = {
    "nav-bake": async () => lengthBetween(await buildTown(count), at(-6, -6), at(6, 6)),
    "nav-tiles": async () => lengthBetween(await buildTown(count, { tileSize: CELLS_A_TILE }), at(-6, -6), at(6, 6)),
    async "nav-paths"() {
        const plugin = await buildTown(BLOCKS);
        start = performance.now();
        return numbers.reduce((sum, i) => sum + lengthBetween(plugin, streetCorner(i), streetCorner(i * 5 + 3)), 0);
    },
    async "nav-obstacles"() {
        const plugin = await buildTown(BLOCKS, {
            tileSize: CELLS_A_TILE,
            maxObstacles: count,
            expectedLayersPerTile: 4,
        });
        start = performance.now();
        for (const i of numbers) lite.addCylinderObstacle(plugin, streetCorner(i), 0.5, 2);
        return lengthBetween(plugin, at(-6, -3), at(6, 3));
    },
    async "nav-crowd"() {
        const crowd = lite.createNavCrowd(await buildTown(BLOCKS), count, 0.3);
        const body = { radius: 0.3, height: 1, maxSpeed: 2, maxAcceleration: 20 };
        const senses = { collisionQueryRange: 2.5, pathOptimizationRange: 0, separationWeight: 0 };
        const starts = numbers.map(streetCorner);
        for (const { x, z } of starts) {
            lite.agentGoto(
                crowd,
                lite.addAgent(crowd, at(x, z), { ...body, ...senses }),
                at(x + (x < 0 ? 12 : -12), z),
            );
        }
        start = performance.now();
        let sum = 0;
        for (let step = 0; step < STEPS; step++) {
            lite.updateNavCrowd(crowd, 1 / 32);
            sum = starts.reduce((total, { x }, i) => total + Math.abs(lite.getAgentPosition(crowd, i).x - x), 0);
        }
        return sum;
    },
    "csg-balls": () => carve(ballAt(2, count, at(0, 0)), [ballAt(2, count, { x: 0.7, y: 0.4, z: 0.2 })]),
    "csg-holes": () =>
        carve(
            lite.createBox(engine, 121),
            numbers.map((i) => ballAt(7, 12, { ...streetCorner(i), y: 60 })),
        ),
};

await JOBS[job]();
const answer = await JOBS[job]();
console.log(JSON.stringify({ time_ms: (end || performance.now()) - start, answer }));
process.exit(0); // Dawn would keep the process alive
