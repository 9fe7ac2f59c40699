import { openShowroom } from "./showroom.mjs";

export default async (context) => {
    const { Color3 } = context.lib;
    const room = await openShowroom(context);
    [
        {},
        { translucencyIntensityTexture: room.patterns() },
        { translucencyColorTexture: room.colors() },
        { maximumThickness: 0.3 },
        { maximumThickness: 1.5 },
        { maximumThickness: 1.5, minimumThickness: 0.1, thicknessTexture: room.patterns() },
    ].forEach((settings, place) =>
        Object.assign(room.addBall(place, [0.4, 0.35, 0.3], 0, 0.4).subSurface, {
            isTranslucencyEnabled: true,
            useGltfStyleTextures: true,
            translucencyIntensity: 0.8,
            tintColor: place < 3 ? new Color3(0.5, 0.9, 0.2) : new Color3(1, 0.9, 0.8),
            diffusionDistance: new Color3(1, 0.3, 0.15),
            maximumThickness: 0,
            ...settings,
        }),
    );
    return room.scene;
};
