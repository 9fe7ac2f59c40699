import { loadHdr } from "./props.mjs";
import { addOrbitCamera, ASSETS, createPbr } from "./shared.mjs";

export default async ({ lib, engine, url }) => {
    const scene = new lib.Scene(engine);
    addOrbitCamera(lib, scene, -1.2, 1.1, 6);
    const red = await loadHdr(lib, scene, url(`${ASSETS}/red-room.hdr`), 128);
    const blue = await loadHdr(lib, scene, url(`${ASSETS}/blue-room.hdr`), 128);
    red.boundingBoxPosition = new lib.Vector3(0, 1.9, 0);
    red.boundingBoxSize = new lib.Vector3(6, 4, 6);
    const silver = [0.95, 0.93, 0.88];
    const unprojected = createPbr(lib, scene, silver, { metallic: 0.5, roughness: 0.3, reflectionTexture: blue });
    const projected = createPbr(lib, scene, silver, { roughness: 0.15, reflectionTexture: red });
    Object.assign(lib.CreateSphere("left", {}, scene), { material: unprojected }).position.set(-1, 0.5, 0);
    Object.assign(lib.CreateSphere("right", {}, scene), { material: projected }).position.set(1, 0.5, 0);
    const floor = lib.CreateBox("floor", { width: 5.8, height: 0.08, depth: 5.8 }, scene);
    Object.assign(floor, { material: projected }).position.y = -0.04;
    return scene;
};
