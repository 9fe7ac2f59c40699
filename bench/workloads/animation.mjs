// Characters with a live skeleton each, and crowds with baked animation.

/** @type {(scene: string, count: number) => import("../workloads.mjs").Workload} */
const parade = (scene, count) => ({
    name: `${scene}-${count}`,
    kish: ["kish-gallery", scene, "--count", `${count}`],
    scene: "parade",
    settings: { count, baked: scene === "crowd" },
    without: scene === "crowd" ? ["three"] : [], // it has no baked animation
});

export default [parade("characters", 1), parade("characters", 500), parade("crowd", 10), parade("crowd", 1000)];
