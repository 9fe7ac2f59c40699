// Depth of field and bloom over a plain scene, so the cost lies in the effects' passes.

/** @type {(name: string, width: number, height: number) => import("../workloads.mjs").Workload} */
const chain = (name, width, height) => ({
    name,
    kish: ["kish-gallery", "depth-of-field", "--size", `${width}x${height}`],
    scene: "post",
    settings: { width, height },
});

export default [chain("post-720p", 1280, 720), chain("post-4k", 3840, 2160)];
