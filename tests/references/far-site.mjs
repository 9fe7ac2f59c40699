// What examples/far_site.h makes, but at the world's zero: distance must make no difference.
import { addOrbitCamera } from "./shared.mjs";

export function openSite(lib, engine, alpha, beta, radius, sky) {
    const scene = new lib.Scene(engine);
    scene.clearColor = new lib.Color4(0.05, 0.05, 0.08, 1);
    Object.assign(addOrbitCamera(lib, scene, alpha, beta, radius, [0, 1, 0]), { minZ: 0.5, maxZ: 500 });
    new lib.HemisphericLight("sky", lib.Vector3.Up(), scene).intensity = sky;
    const gray = (value) => new lib.Color3(value, value, value);
    const put = (mesh, position, diffuse, specular) => {
        const colors = { diffuseColor: lib.Color3.FromArray(diffuse), specularColor: gray(specular) };
        const material = Object.assign(new lib.StandardMaterial("paint", scene), colors);
        return Object.assign(mesh, { material, position: lib.Vector3.FromArray(position) });
    };
    return {
        scene,
        ground: (size, ...paint) =>
            put(lib.CreateGround("ground", { width: size, height: size }, scene), [0, 0, 0], ...paint),
        box: (size, ...rest) => put(lib.CreateBox("box", { size }, scene), ...rest),
        ball: (height, specular) =>
            put(lib.CreateSphere("ball", { diameter: 3 }, scene), [0, height, 0], [0.8, 0.8, 0.85], specular),
        light: (light, intensity, diffuse, specular) =>
            Object.assign(light, {
                intensity,
                diffuse: lib.Color3.FromArray(diffuse),
                specular: gray(specular),
                range: 100,
            }),
    };
}
