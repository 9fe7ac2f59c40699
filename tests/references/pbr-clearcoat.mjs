import { openShowroom } from "./showroom.mjs";

export default async (context) => {
    const room = await openShowroom(context);
    const addBall = (place, settings) => room.addBall(place, [0.35, 0.01, 0.02], 0.5, 0.5, settings);
    const coat = (material, settings) =>
        Object.assign(material.clearCoat, {
            isEnabled: true,
            roughness: 0.1,
            indexOfRefraction: 2,
            remapF0OnInterfaceChange: false,
            useRoughnessFromMainTexture: false,
            ...settings,
        });
    coat(addBall(0), { indexOfRefraction: 1.5 });
    coat(addBall(1, room.bumpy()), { indexOfRefraction: 1.5 });
    coat(addBall(2, { invertNormalMapX: true, invertNormalMapY: true }), {
        bumpTexture: Object.assign(room.dimples(), { level: 0.6 }),
    });
    coat(addBall(3), { texture: room.patterns() });
    coat(addBall(4), { textureRoughness: room.patterns(), roughness: 0.7 });
    coat(room.addBall(5, [0.6, 0.4, 0.15], 1, 0.5), { remapF0OnInterfaceChange: true });
    return room.scene;
};
