import { createPbr } from "./shared.mjs";

export default async ({ lib, engine }) => {
    const scene = new lib.Scene(engine);
    const vector = (...values) => lib.Vector3.FromArray(values);
    const camera = new lib.FreeCamera("camera", vector(0.3, 3.4, -4.2), scene);
    camera.setTarget(vector(0, 0.2, 0));

    const clay = createPbr(lib, scene, [0.6, 0.6, 0.6], { metallic: 0.2, roughness: 0.4 });
    const plastic = Object.assign(new lib.StandardMaterial("plastic", scene), {
        diffuseColor: new lib.Color3(0.5, 0.5, 0.5),
    });
    Object.assign(lib.CreateBox("floor", {}, scene), { material: clay, scaling: vector(6.5, 0.01, 3.6) });
    const spheres = [0, 1, 2, 3].map((column) =>
        [clay, plastic].map((material, row) =>
            Object.assign(lib.CreateSphere("sphere", {}, scene), {
                material,
                position: vector(column * 1.5 - 2.25, 0.5, row * 1.6 - 0.8),
            }),
        ),
    );

    const tint = (light, intensity, rgb, more) => {
        const color = lib.Color3.FromArray(rgb);
        Object.assign(light, { intensity, diffuse: color, specular: color, range: 9 }, more);
    };
    tint(new lib.HemisphericLight("sky", vector(0, 1, 0), scene), 0.08, [0.6, 0.7, 1], {
        groundColor: new lib.Color3(0.4, 0.25, 0.1),
    });
    tint(new lib.SpotLight("spot", vector(1, 2.2, 0), vector(-0.1, -1, 0), 1.6, 6, scene), 3, [0.2, 0.6, 1]);
    tint(new lib.PointLight("lamp", vector(-1.5, 1.3, -0.2), scene), 1.6, [1, 0.25, 0.1], {
        excludedMeshes: spheres[0],
    });
    tint(new lib.DirectionalLight("sun", vector(-1, -1, 0.6), scene), 1.5, [1, 0.9, 0.6], {
        includedOnlyMeshes: spheres[3],
    });
    return scene;
};
