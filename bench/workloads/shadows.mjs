// Moving casters, each with a geometry of its own, in four cascades.
export default [20, 2000].map((count) => ({
    name: `cascades-${count}`,
    kish: ["kish-gallery", "cascaded-shadows", "--count", `${count}`],
    lite: "cascaded-shadows",
    settings: { count },
}));
