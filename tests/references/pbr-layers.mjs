import { addOrbitCamera, createPbr } from "./shared.mjs";

export default ({ lib, engine }) => {
    const scene = new lib.Scene(engine);
    addOrbitCamera(lib, scene, -Math.PI / 2, 1.4, 0.75);
    new lib.DirectionalLight("sun", new lib.Vector3(0.5, -0.4, 1), scene).intensity = 3;
    const material = createPbr(lib, scene, [0.4, 0.2, 0.2], { metallic: 0, roughness: 0.4 });
    lib.CreateSphere("ball", {}, scene).material = material;
    Object.assign(material.iridescence, { isEnabled: true, intensity: 0.2 });
    Object.assign(material.sheen, { isEnabled: true, color: new lib.Color3(0.2, 0.5, 1), roughness: 0.5 });
    Object.assign(material.clearCoat, { isEnabled: true, roughness: 0.2, remapF0OnInterfaceChange: false });
    return scene;
};
