import { createPbr } from "./shared.mjs";
import { openShowroom } from "./showroom.mjs";

export default async (context) => {
    const { lib } = context;
    const room = await openShowroom(context, false);
    const { scene } = room;
    const createPlain = (settings) =>
        createPbr(lib, scene, [0.5, 0.45, 0.4], { metallic: 0, roughness: 0.7, ...settings });

    function addTile(place, settings, colors = null) {
        const tile = Object.assign(new lib.Mesh("tile", scene), {
            material: createPlain(settings),
            renderingGroupId: 1,
        });
        Object.assign(new lib.VertexData(), {
            positions: [-0.55, 0.5, 0, 0.55, 0.5, 0, -0.55, -0.5, 0, 0.55, -0.5, 0],
            normals: [0, 0, -1, 0, 0, -1, 0, 0, -1, 0, 0, -1],
            uvs: [0, 0, 1, 0, 0, 1, 1, 1],
            uvs2: [0.3, 0, 0.6, 0.3, 0, 0.3, 0.3, 0.6],
            colors,
            indices: [0, 2, 1, 1, 2, 3],
        }).applyToMesh(tile);
        room.placeSample(place, tile);
    }

    // As the glTF loader applies KHR_texture_transform.
    const transform = {
        uOffset: 0.1,
        vOffset: 0.3,
        wAng: -0.5,
        uScale: 0.5,
        vScale: 1.5,
        uRotationCenter: 0,
        vRotationCenter: 0,
    };
    const onSecondSet = (level) => Object.assign(room.colors(), { coordinatesIndex: 1, level });
    addTile(0, { albedoTexture: Object.assign(room.colors(), transform) });
    addTile(1, { albedoTexture: onSecondSet(1) });
    addTile(2, {}, [1, 0, 0, 1, 0, 1, 0, 1, 0, 0, 1, 1, 1, 1, 0, 1]);
    addTile(3, { lightmapTexture: onSecondSet(0.5) });
    const emissiveColor = new lib.Color3(0.1, 0.02, 0);
    addTile(4, { lightmapTexture: onSecondSet(1), useLightmapAsShadowmap: true, emissiveColor });
    addTile(5);

    const ball = lib.CreateSphere("ball", { diameter: 0.6 }, scene);
    ball.material = createPlain({ disableColorWrite: true });
    room.placeSample(5, ball);
    scene.setRenderingAutoClearDepthStencil(1, false);
    return scene;
};
