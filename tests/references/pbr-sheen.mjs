import { openShowroom } from "./showroom.mjs";

export default async (context) => {
    const room = await openShowroom(context);
    const addBall = (place) => room.addBall(place, [0.02, 0.03, 0.2], 0, 0.9);
    const sheen = (material, settings) =>
        Object.assign(material.sheen, {
            isEnabled: true,
            color: new context.lib.Color3(1, 0.5, 0.7),
            roughness: 0.8,
            albedoScaling: true,
            useRoughnessFromMainTexture: false,
            ...settings,
        });
    sheen(addBall(0), { roughness: 0.3 });
    sheen(addBall(1));
    sheen(addBall(2), { texture: room.colors() });
    sheen(addBall(3), { textureRoughness: room.patterns() });
    sheen(room.addBall(4, [0.5, 0.4, 0.1], 0.5, 0.6), { albedoScaling: false });
    const coated = room.addBall(5, [0.1, 0.5, 0.3], 0, 0.9);
    sheen(coated, { intensity: 0.8 });
    Object.assign(coated.clearCoat, { isEnabled: true, roughness: 0.2 });
    return room.scene;
};
