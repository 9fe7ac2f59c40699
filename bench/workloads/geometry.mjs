// Vertices that change in every frame: a quarter of a million, in one mesh or in many.

/** @type {(count: number) => import("../run.mjs").Workload} */
const waves = (count) => ({
    name: `waves-${count}`,
    kish: ["kish-gallery", "waves", "--count", `${count}`],
    lite: "waves",
    settings: { count },
});

export default [waves(1), waves(1024)];
