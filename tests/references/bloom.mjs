import { openGraph } from "./courtyard.mjs";
import { addSkybox, addSpheres, loadHdr } from "./props.mjs";
import { addOrbitCamera, ASSETS, createPbr } from "./shared.mjs";

export default async ({ lib, engine, url, canvas: { width, height } }) => {
    const scene = new lib.Scene(engine);
    addOrbitCamera(lib, scene, -1.4, 1.5, 5);
    const [light, sky] = await Promise.all([0, 1].map((i) => loadHdr(lib, scene, url(`${ASSETS}/dusk.hdr?${i}`), 256)));
    light.rotationY = sky.rotationY = -0.8;
    scene.environmentTexture = light;
    addSkybox(lib, scene, sky);
    addSpheres(lib, scene);
    [
        [12, 2, 0.5],
        [1, 8, 2],
        [2, 4, 20],
    ].forEach((glow, i) => {
        const lamp = lib.CreateBox("lamp", { size: 0.3 }, scene);
        lamp.material = createPbr(lib, scene, [1, 1, 1], { emissiveColor: lib.Color3.FromArray(glow) });
        lamp.position.set((i - 1) * 1.7, 1.1, 0);
    });

    const { graph, add, renderWithMsaa, show } = openGraph(lib, scene);
    const bloom = add(new lib.FrameGraphBloomTask("bloom", graph, 0.25, 64, 0.2, true), {
        sourceTexture: renderWithMsaa({ width, height }, { hdr: true }),
    });
    const imageProcessingConfiguration = Object.assign(new lib.ImageProcessingConfiguration(), {
        toneMappingEnabled: true,
        toneMappingType: lib.ImageProcessingConfiguration.TONEMAPPING_ACES,
        exposure: 1.4,
        contrast: 1.2,
    });
    const processing = new lib.ThinImageProcessingPostProcess("process", engine, { imageProcessingConfiguration });
    const processed = add(new lib.FrameGraphImageProcessingTask("process", graph, processing), {
        sourceTexture: bloom.outputTexture,
    });
    return show(processed.outputTexture);
};
