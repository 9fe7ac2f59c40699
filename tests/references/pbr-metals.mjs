import { openShowroom } from "./showroom.mjs";

export default async (context) => {
    const room = await openShowroom(context);
    for (let place = 0; place < 3; place++) {
        const steel = room.addBall(place, [0.8, 0.8, 0.85], 1, 0.25, room.bumpy());
        steel.bumpTexture.level = 0.05;
        const texture = place === 2 ? room.patterns() : null;
        Object.assign(steel.anisotropy, { isEnabled: true, intensity: 0.7, angle: place * 0.9, texture });
    }
    for (let place = 3; place < 6; place++) {
        const metal = room.addBall(place, [0.3, 0.3, 0.3], 1, 0.3);
        const texture = place === 4 ? room.patterns() : null;
        Object.assign(metal.iridescence, { isEnabled: true, indexOfRefraction: 2, texture, thicknessTexture: texture });
        Object.assign(metal.clearCoat, { isEnabled: place === 5, roughness: 0.1 });
    }
    return room.scene;
};
