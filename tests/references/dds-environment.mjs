// The environment is the Babylon.js contributors' (Apache-2.0).
import { addSkybox, addSpheres } from "./props.mjs";
import { addOrbitCamera, PUBLIC_ASSETS } from "./shared.mjs";

export default async ({ lib, engine, url }) => {
    const scene = new lib.Scene(engine);
    addOrbitCamera(lib, scene, -1.7, 1.4, 4.8);
    addSpheres(lib, scene);
    const load = (rotationY) =>
        Object.assign(lib.CubeTexture.CreateFromPrefilteredData(url(`${PUBLIC_ASSETS}/env/environment.dds`), scene), {
            rotationY,
        });
    scene.environmentTexture = load(2);
    scene.environmentIntensity = 0.8;
    addSkybox(lib, scene, load(0.6), { reflectionBlur: 0.3 });
    return scene;
};
