// 2D sprites that all move, and still billboards that are sorted for a turning camera.

/** @type {(name: string, scene: string, count: number) => import("../run.mjs").Workload} */
const workload = (name, scene, count) => ({
    name: `${name}-${count}`,
    kish: ["kish-gallery", scene, "--count", `${count}`],
    lite: scene,
    settings: { count },
});

export default [
    workload("sprites-moving", "sprite-swarm", 100),
    workload("sprites-moving", "sprite-swarm", 200_000),
    workload("billboards-sorted", "billboards", 50_000),
];
