/**
 * The workload NAME-COUNT: a gallery scene with that many things, beside a scene of lite/.
 * @type {(name: string, scene: string, count: number, lite?: string) => import("./run.mjs").Workload}
 */
export const counted = (name, scene, count, lite = scene) => ({
    name: `${name}-${count}`,
    kish: ["kish-gallery", scene, "--count", `${count}`],
    lite,
    settings: { count },
});
