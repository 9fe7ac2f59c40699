// Frames whose cost lies in their pixels: a layered material that fills the screen, and many small lights.

/** @type {(count: number) => import("../run.mjs").Workload} */
const clustered = (count) => ({
    name: `clustered-${count}`,
    kish: ["kish-gallery", "clustered-lights", "--count", `${count}`],
    lite: "clustered-lights",
    settings: { count },
});

export default [
    // Lite's layers depart from Babylon.js's without an environment: its coat dims by the view's angle alone.
    { name: "pbr-layers", kish: ["kish-gallery", "pbr-layers"], lite: "pbr-layers", settings: {}, maxRmse: 2 },
    clustered(100),
    clustered(1000),
];
