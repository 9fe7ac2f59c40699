// Text whose every glyph changes in every frame, so the cost lies in shaping, layout and upload.

/** @type {(glyphs: number) => import("../workloads.mjs").Workload} */
const counters = (glyphs) => ({
    name: `text-${glyphs}`,
    kish: ["kish-gallery", "text-counters", "--count", `${glyphs / 100}`],
    scene: "text-counters",
    settings: { count: glyphs / 100 },
});

export default [counters(100), counters(10000)];
