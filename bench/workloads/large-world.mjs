// Still boxes five million units from zero, each placed in doubles, under a moving camera.
export default [100, 4900].map((count) => ({
    name: `far-boxes-${count}`,
    kish: ["kish-gallery", "scene201-high-precision-jitter-hpm-on", "--count", `${count}`],
    lite: "far-boxes",
    settings: { count },
}));
