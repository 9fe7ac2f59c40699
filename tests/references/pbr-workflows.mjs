import { openShowroom } from "./showroom.mjs";

export default async (context) => {
    const { lib } = context;
    const room = await openShowroom(context);
    room.addBall(0, [0.1, 0.3, 0.6], null, null, {
        reflectivityColor: new lib.Color3(0.7, 0.5, 0.2),
        microSurface: 0.9,
        reflectivityTexture: room.colors(),
        useMicroSurfaceFromReflectivityMapAlpha: true,
    });

    const indexOfRefraction = (1 + Math.sqrt(0.2)) / (1 - Math.sqrt(0.2));
    room.addBall(1, [0.02, 0.02, 0.02], 0, 0.3, {
        indexOfRefraction,
        metallicReflectanceColor: new lib.Color3(1, 0.8, 0.4),
        reflectanceTexture: room.colors(),
    });
    room.addBall(2, [0.02, 0.02, 0.02], 0, 0.3, {
        indexOfRefraction,
        metallicF0Factor: 0.7,
        metallicReflectanceTexture: room.patterns(),
        useOnlyMetallicFromMetallicReflectanceTexture: true,
    });

    room.addBall(3, [0.9, 0.6, 0.4], 0, 0.6, { albedoTexture: room.gammaColors() });
    room.addBall(4, [0.9, 0.6, 0.4], 0, 0.6, { albedoTexture: room.colors(), unlit: true });

    // Babylon.js looks a skybox up by the mesh's own coordinates, so their origin goes to the camera.
    const sky = room.scene.environmentTexture.clone();
    sky.coordinatesMode = lib.Texture.SKYBOX_MODE;
    room.addBall(5, [1, 1, 1], 1, 0.2, { reflectionTexture: sky });
    const ball = room.scene.meshes.at(-1);
    room.scene.activeCamera.getViewMatrix();
    const eye = room.scene.activeCamera.position;
    ball.position.subtractInPlace(eye);
    ball.bakeCurrentTransformIntoVertices();
    ball.position.copyFrom(eye);
    return room.scene;
};
