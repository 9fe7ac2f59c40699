/**
 * The workload NAME-COUNT: a gallery scene with that many things, beside the peers' scene of the same name or another.
 * @type {(name: string, gallery: string, count: number, scene?: string) => import("./workloads.mjs").Workload}
 */
export const counted = (name, gallery, count, scene = gallery) => ({
    name: `${name}-${count}`,
    kish: ["kish-gallery", gallery, "--count", `${count}`],
    scene,
    settings: { count },
});
