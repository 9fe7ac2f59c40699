import { addOrbitCamera, createPbr } from "./shared.mjs";
import { addFloor } from "./showroom.mjs";

export default ({ lib, engine }) => {
    const scene = new lib.Scene(engine);
    addOrbitCamera(lib, scene, -Math.PI / 2, 0.7, 8);
    const createPlaster = (settings) =>
        createPbr(lib, scene, [0.8, 0.8, 0.8], { metallic: 0, roughness: 0.6, ...settings });
    addFloor(lib, scene, 30, createPlaster());
    const material = createPlaster({ usePhysicalLightFalloff: false });

    [lib.Light.FALLOFF_DEFAULT, lib.Light.FALLOFF_STANDARD, lib.Light.FALLOFF_GLTF].forEach((falloffType, column) => {
        const x = (column - 1) * 3.4;
        const spot = new lib.SpotLight("spot", new lib.Vector3(x, 2, 2), lib.Vector3.Down(), 1.4, 4, scene);
        Object.assign(spot, {
            falloffType,
            intensity: 6,
            diffuse: new lib.Color3(1, 0.7, 0.3),
            range: 3.5,
            innerAngle: 1,
        });
        const point = new lib.PointLight("point", new lib.Vector3(x * 0.8, 1, -1.8), scene);
        Object.assign(point, { falloffType, intensity: 2, diffuse: new lib.Color3(0.4, 0.7, 1), range: 2 });
        Object.assign(lib.CreateSphere("ball", {}, scene), { material }).position.set(x, 0.5, 2);
    });
    return scene;
};
