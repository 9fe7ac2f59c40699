// Characters with a live skeleton each, and crowds with baked animation.
import { counted } from "../counted.mjs";

/** @type {(scene: string, count: number) => import("../workloads.mjs").Workload} */
const parade = (scene, count) => ({
    ...counted(scene, scene, count, "parade"),
    settings: { count, baked: scene === "crowd" },
    without: scene === "crowd" ? ["three"] : [], // it has no baked animation
});

export default [parade("characters", 1), parade("characters", 500), parade("crowd", 10), parade("crowd", 1000)];
