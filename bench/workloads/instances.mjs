// Thin instances that all move, a still field that is culled on the GPU, and picking: each frame, one pick on the GPU
// and a number of rays.

/** @type {(name: string, scene: string, count: number) => import("../run.mjs").Workload} */
const workload = (name, scene, count) => ({
    name: `${name}-${count}`,
    kish: ["kish-gallery", scene, "--count", `${count}`],
    lite: scene,
    settings: { count },
});

export default [
    workload("instances-moving", "instance-lattice", 10_000),
    workload("instances-moving", "instance-lattice", 1_000_000),
    workload("instances-culled", "instance-field", 1_000_000),
    workload("picking-rays", "picking", 1),
    workload("picking-rays", "picking", 200),
];
