import { spiralOfLights } from "../../bench/lite/spiral.mjs";
import { addOrbitCamera, createPbr } from "./shared.mjs";
import { addFloor } from "./showroom.mjs";

export default ({ lib, engine }) => {
    const scene = new lib.Scene(engine);
    addOrbitCamera(lib, scene, -1.2, 1, 20);
    const material = createPbr(lib, scene, [0.8, 0.8, 0.8], { metallic: 0, roughness: 0.4, useGLTFLightFalloff: true });
    addFloor(lib, scene, 100, material);
    for (let i = 0; i < 25; i++) {
        const ball = Object.assign(lib.CreateSphere("ball", { diameter: 2 }, scene), { material });
        ball.position.set((i % 5) * 5 - 10, 0, Math.floor(i / 5) * 5 - 10);
    }
    const lights = spiralOfLights(1000).map(({ spot, position, diffuse, range, intensity }) => {
        const place = lib.Vector3.FromArray(position);
        const light = spot
            ? new lib.SpotLight("spot", place, lib.Vector3.Down(), 1, 0, scene, true)
            : new lib.PointLight("point", place, scene, true);
        return Object.assign(light, { diffuse: lib.Color3.FromArray(diffuse), range, intensity });
    });
    new lib.ClusteredLightContainer("clusters", lights, scene);
    return scene;
};
