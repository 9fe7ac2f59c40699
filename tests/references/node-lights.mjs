import { loadGraph } from "./graphs.mjs";
import { addOrbitCamera } from "./shared.mjs";

export default async (context) => {
    const { lib, engine } = context;
    const scene = new lib.Scene(engine);
    const vector = (...xyz) => lib.Vector3.FromArray(xyz);
    addOrbitCamera(lib, scene, -1.5, 1.1, 4.5);
    Object.assign(scene, { fogMode: lib.Scene.FOGMODE_EXP, fogColor: new lib.Color3(0.3, 0.4, 0.6), fogDensity: 0.08 });
    const sun = new lib.DirectionalLight("sun", vector(0.48, -0.8, 0.36), scene);
    Object.assign(sun, { intensity: 0.8, position: vector(-4.8, 8, -3.6), shadowMinZ: 1, shadowMaxZ: 200 });
    new lib.PointLight("lamp", vector(2, 2, -2), scene).intensity = 0.4;

    const floor = lib.CreateGround("floor", { width: 6, height: 6 }, scene);
    Object.assign(floor, { material: await loadGraph(context, scene, "floor"), receiveShadows: true });
    const addSample = async (name, ...at) =>
        Object.assign(lib.CreateSphere(name, {}, scene), {
            material: await loadGraph(context, scene, name),
            position: vector(...at),
        });
    const caster = await addSample("bumps", -1.8, 0.7, 0);
    caster.scaling.set(1, 1.3, 0.8);
    await addSample("ghost", -0.6, 0.6, 0);
    await addSample("ridges", 0.6, 0.6, 0);
    await addSample("swell", 1.8, 0.6, 0);
    Object.assign(new lib.ShadowGenerator(512, sun), { usePercentageCloserFiltering: true }).addShadowCaster(caster);
    return scene;
};
