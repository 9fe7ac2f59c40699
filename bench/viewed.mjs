/**
 * A workload of `kish bench` on a file, beside the peers' `model` scene. `camera` is alpha, beta and radius.
 * @type {(name: string, model: string, camera: number[], target?: number[]) => import("./workloads.mjs").Workload}
 */
export const viewed = (name, model, camera, target = [0, 0, 0]) => ({
    name,
    kish: [
        "kish",
        "bench",
        model,
        "--env",
        "none",
        "--tonemap",
        "none",
        "--camera",
        `${camera}`,
        "--target",
        `${target}`,
    ],
    scene: "model",
    settings: { model, camera, target },
});
