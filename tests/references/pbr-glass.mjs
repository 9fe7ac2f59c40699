import { createPbr } from "./shared.mjs";
import { openShowroom } from "./showroom.mjs";

/** As the glTF loader's transmission helper makes it. */
function createBackdrop(lib, scene, renderList) {
    const type = lib.Constants.TEXTURETYPE_HALF_FLOAT;
    return Object.assign(new lib.RenderTargetTexture("backdrop", 1024, scene, true, undefined, type), {
        renderList,
        ignoreCameraViewport: true,
        clearColor: scene.clearColor.toLinearSpace(),
        gammaSpace: false,
        lodGenerationScale: 1,
        lodGenerationOffset: -4,
        samples: 4,
        disableImageProcessing: true,
    });
}

export default async (context) => {
    const { lib } = context;
    const room = await openShowroom(context);
    const { scene } = room;
    const toneMappingType = lib.ImageProcessingConfiguration.TONEMAPPING_KHR_PBR_NEUTRAL;
    Object.assign(scene.imageProcessingConfiguration, { toneMappingEnabled: true, toneMappingType });

    const wall = lib.CreateBox("wall", {}, scene);
    const albedoTexture = Object.assign(room.colors(), { uScale: 3, vScale: 2 });
    wall.material = createPbr(lib, scene, [1, 1, 1], { metallic: 0, roughness: 0.8, albedoTexture });
    wall.scaling.set(6, 2.4, 0.1);
    wall.position.set(0, -0.1, 1);

    const refractionTexture = createBackdrop(lib, scene, [wall]);
    [
        {},
        {},
        { refractionIntensityTexture: room.patterns() },
        { tintColor: new lib.Color3(0.3, 0.8, 0.6), tintColorAtDistance: 0.7 },
        { thicknessTexture: room.patterns() },
        { isDispersionEnabled: true, dispersion: 8 },
    ].forEach((settings, place) => {
        const glass = room.addBall(place, place === 0 ? [1, 0.6, 0.3] : [1, 1, 1], 0, place === 1 ? 0.6 : 0.08);
        Object.assign(glass.subSurface, {
            isRefractionEnabled: true,
            refractionTexture,
            useAlbedoToTintRefraction: true,
            useGltfStyleTextures: true,
            useThicknessAsDepth: true,
            maximumThickness: place < 3 ? 0 : 0.8,
            ...settings,
        });
    });
    return scene;
};
