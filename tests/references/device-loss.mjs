import { openShowroom } from "./showroom.mjs";

export default async (context) => {
    const room = await openShowroom(context);
    for (let place = 0; place < 6; place++)
        room.addBall(place, [1, 1, 1], place < 3 ? 1 : 0, 0.2 + 0.3 * (place % 3), { albedoTexture: room.colors() });
    return room.scene;
};
