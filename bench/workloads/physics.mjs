// Rigid bodies that are all awake and all in contact, stepped and drawn. Lite has Havok.

/** @type {(count: number) => import("../run.mjs").Workload} */
const workload = (count) => ({
    name: `physics-${count}`,
    kish: ["kish-gallery", "physics-lift", "--count", `${count}`],
    lite: "physics-lift",
    settings: { count },
});

export default [workload(100), workload(5000)];
