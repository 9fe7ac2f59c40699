import { addSkybox, addSpheres, loadHdr } from "./props.mjs";
import { addOrbitCamera, ASSETS } from "./shared.mjs";

export default async ({ lib, engine, url }) => {
    const scene = new lib.Scene(engine);
    addOrbitCamera(lib, scene, -1.45, 1.45, 4.8);
    addSpheres(lib, scene);
    const [light, sky] = await Promise.all(
        [0, 1].map((i) => loadHdr(lib, scene, url(`${ASSETS}/dusk.hdr`) + `?${i}`, 256)),
    );
    light.rotationY = sky.rotationY = -0.8;
    scene.environmentTexture = light;
    addSkybox(lib, scene, sky);
    const toneMappingType = lib.ImageProcessingConfiguration.TONEMAPPING_ACES;
    Object.assign(scene.imageProcessingConfiguration, { toneMappingEnabled: true, toneMappingType });
    return scene;
};
