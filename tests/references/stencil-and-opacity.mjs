import { addOrbitCamera, createPbr } from "./shared.mjs";

export default ({ lib, engine }) => {
    const { ALWAYS, EQUAL, NOTEQUAL, INCR, KEEP } = lib.Constants;
    const scene = new lib.Scene(engine);
    addOrbitCamera(lib, scene, -1.7, 1.45, 6);
    new lib.HemisphericLight("sky", new lib.Vector3(0, 1, -1), scene);
    const paint = (color, func, opStencilDepthPass = KEEP) => {
        const material = new lib.StandardMaterial("paint", scene);
        material.diffuseColor = lib.Color3.FromArray(color);
        if (func) Object.assign(material.stencil, { enabled: true, func, funcRef: 0, opStencilDepthPass });
        return material;
    };
    const place = (create, material, position, scaling = [1, 1, 1]) => {
        const mesh = Object.assign(create("mesh", {}, scene), { material });
        mesh.position.set(...position);
        mesh.scaling.set(...scaling);
        return mesh;
    };
    place(lib.CreateSphere, paint([1, 0.5, 0.1], ALWAYS, INCR), [0, 0.8, 2], [2, 2, 2]);
    place(lib.CreateBox, paint([0.2, 0.5, 0.7], EQUAL), [0, 0, 0], [6, 3.6, 0.2]);
    place(lib.CreateBox, paint([0.3, 1, 0.3], NOTEQUAL), [0, 0.8, -0.5], [5, 0.3, 0.3]);

    const shared = [createPbr(lib, scene, [0.9, 0.1, 0.1], { metallic: 0, roughness: 0.4 }), paint([1, 1, 0.3])];
    for (let i = 0; i < 6; i++)
        place(lib.CreateSphere, shared[i % 2], [i * 0.8 - 2, -0.9, -0.8 - i * 0.1]).visibility = 1 - i * 0.15;
    return scene;
};
