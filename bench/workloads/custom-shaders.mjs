// Many meshes, each with a material of its own in the user's WGSL, one of whose uniforms changes in every frame.

export default ["shader-materials", "material-plugins"].flatMap((scene) =>
    [18, 2000].map((count) => ({
        name: `${scene}-${count}`,
        kish: ["kish-gallery", scene, "--count", `${count}`],
        lite: scene,
        settings: { count },
    })),
);
