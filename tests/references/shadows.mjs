import { addOrbitCamera, createPbr } from "./shared.mjs";

export default ({ lib, engine }) => {
    const scene = new lib.Scene(engine);
    const vector = (...xyz) => lib.Vector3.FromArray(xyz);
    const place = (mesh, material, ...xyz) => Object.assign(mesh, { material, position: vector(...xyz) });
    addOrbitCamera(lib, scene, -1.4, 0.95, 8.5);
    const finish = (color, roughness) =>
        createPbr(lib, scene, color, { metallic: 0, roughness, usePhysicalLightFalloff: false });
    const coated = finish([0.8, 0.8, 0.8], 0.6);
    coated.clearCoat.isEnabled = true;
    [new lib.StandardMaterial("plain", scene), coated].forEach((material, side) => {
        const half = lib.CreateGround("floor", { width: 6, height: 10 }, scene);
        place(half, material, side ? 3 : -3, -1, 0).receiveShadows = true;
    });

    const paint = finish([0.9, 0.3, 0.2], 0.5);
    const casters = [
        place(lib.CreateTorus("ring", { diameter: 1.6 }, scene), paint, -2, 0.5, 0),
        place(lib.CreateBox("box", {}, scene), paint, 0, 0, 0.5),
        place(lib.CreateSphere("ball", {}, scene), paint, 2, 0.2, -0.5),
    ];
    casters[1].rotation.set(0.4, 0.6, 0);

    const cast = (light, intensity, position, color, settings) => {
        const diffuse = lib.Color3.FromArray(color);
        Object.assign(light, { intensity, position, diffuse, shadowMinZ: 1, shadowMaxZ: 200 });
        const generator = Object.assign(new lib.ShadowGenerator(512, light), { darkness: 0.1 }, settings);
        casters.forEach((mesh) => generator.addShadowCaster(mesh));
    };
    const soft = { useBlurExponentialShadowMap: true, useKernelBlur: true, blurKernel: 32 };
    const crisp = { usePercentageCloserFiltering: true };
    cast(new lib.DirectionalLight("sun", vector(0.1, -1, -0.7), scene), 0.5, vector(0, 8, 6), [1, 1, 1], soft);
    cast(new lib.DirectionalLight("blue", vector(-1, -1, 0.4), scene), 0.4, vector(8, 8, -3), [0.3, 0.5, 1], crisp);
    const spot = new lib.SpotLight("spot", vector(0, 0, 0), vector(3, -5, 2), 1.5, 2, scene);
    cast(spot, 0.7, vector(-3, 5, -2), [1, 0.7, 0.3], { ...crisp, frustumEdgeFalloff: 0.9 });
    return scene;
};
