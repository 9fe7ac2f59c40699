// usd-stage.usda after one second, in metres with Y up. Neither Babylon.js's nor Lite's package holds a USD reader.
import { ASSETS, createPbr } from "./shared.mjs";

export default async ({ lib, engine, url }) => {
    const scene = Object.assign(new lib.Scene(engine), {
        useRightHandedSystem: true,
        clearColor: new lib.Color4(0, 0, 0, 1),
    });
    const vector = (...numbers) => lib.Vector3.FromArray(numbers);
    const camera = new lib.FreeCamera("view", vector(0, 3.8, 6), scene);
    camera.setTarget(vector(0, 3.8 - Math.cos(Math.PI / 3), 6 - Math.sin(Math.PI / 3)));
    Object.assign(camera, { fov: 2 * Math.atan(10 / 30), minZ: 0.1, maxZ: 100 });
    new lib.HemisphericLight("sky", vector(0.3, 1, 0.8), scene);

    const floor = lib.CreateGround("floor", { width: 6, height: 4 }, scene);
    floor.setVerticesData("uv", [0, 0, 1.5, 0, 0, 1, 1.5, 1]);
    const albedoTexture = new lib.Texture(url(`${ASSETS}/tile.png`), scene, { useSRGBBuffer: true });
    floor.material = createPbr(lib, scene, [1, 1, 1], { albedoTexture, metallic: 0, roughness: 0.7 });

    const block = Object.assign(lib.CreateBox("block", { size: 1.2 }, scene), { position: vector(-1.2, 0.6, 0) });
    block.rotation.y = Math.PI / 6;
    block.material = createPbr(lib, scene, [0.7, 0.05, 0.03], { metallic: 0, roughness: 0.6 });
    Object.assign(block.material.clearCoat, { isEnabled: true, roughness: 0.3, remapF0OnInterfaceChange: false });

    const emissiveColor = new lib.Color3(0.1, 0.05, 0);
    const material = createPbr(lib, scene, [0.9, 0.7, 0.3], { metallic: 0.7, roughness: 0.6, emissiveColor });
    for (let i = 0; i < 3; i++) {
        const post = lib.CreateBox("post", { size: 0.6, height: 0.6 * (i + 1) }, scene);
        Object.assign(post, { material, position: vector(0.6 + 0.8 * i, 0.3 * (i + 1), 1 - i) });
    }
    return scene;
};
