// examples/showroom.h, in Babylon.js.
import { addOrbitCamera, ASSETS, createPbr, loadEnvironment } from "./shared.mjs";

/** `invertY` is false for geometry whose v counts from an image's top row, as in glTF. */
export async function openShowroom({ lib, engine, url }, invertY = true) {
    const scene = new lib.Scene(engine);
    addOrbitCamera(lib, scene, -1.5, 1.45, 3.1);
    await loadEnvironment(lib, scene, url(`${ASSETS}/sky.env`));
    new lib.DirectionalLight("sun", new lib.Vector3(1, -0.7, 0.8), scene).intensity = 1.5;
    new lib.PointLight("back", new lib.Vector3(1, 1, 2.5), scene).intensity = 20;

    const load = (name, gammaSpace, useSRGBBuffer) =>
        Object.assign(new lib.Texture(url(`${ASSETS}/${name}`), scene, { invertY, useSRGBBuffer }), {
            gammaSpace,
        });
    const room = {
        scene,
        colors: () => load("patterns.png", true, true),
        gammaColors: () => load("patterns.png", true, false),
        patterns: () => load("patterns.png", false, false),
        dimples: () => load("dimples.png", false, false),
        /** With a normal map whose red points right and green up, which is against Babylon.js's defaults. */
        bumpy: () => ({
            bumpTexture: room.dimples(),
            invertNormalMapX: true,
            invertNormalMapY: true,
            forceIrradianceInFragment: true,
        }),
        placeSample(place, mesh) {
            mesh.position.set(((place % 3) - 1) * 1.25, place < 3 ? 0.56 : -0.56, 0);
        },
        addBall(place, color, metallic, roughness, settings = {}) {
            const ball = lib.CreateSphere("ball", {}, scene);
            ball.scaling.setAll(1.08);
            room.placeSample(place, ball);
            return (ball.material = createPbr(lib, scene, color, { metallic, roughness, ...settings }));
        },
    };
    return room;
}

export function addFloor(lib, scene, size, material) {
    const floor = Object.assign(lib.CreateBox("floor", {}, scene), { material });
    floor.scaling.set(size, 1, size);
    floor.position.y = -0.5;
}
