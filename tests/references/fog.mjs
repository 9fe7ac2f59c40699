import { addOrbitCamera, createPbr } from "./shared.mjs";
import { addFloor } from "./showroom.mjs";

export default ({ lib, engine }) => {
    const scene = new lib.Scene(engine);
    addOrbitCamera(lib, scene, -1.5, 1.35, 9);
    new lib.HemisphericLight("sky", new lib.Vector3(0.3, 1, -0.5), scene);
    const fogColor = new lib.Color3(0.75, 0.8, 0.85);
    Object.assign(scene, {
        fogMode: lib.Scene.FOGMODE_EXP2,
        fogColor,
        fogDensity: 0.045,
        clearColor: fogColor.toColor4(1),
    });

    addFloor(lib, scene, 200, createPbr(lib, scene, [0.05, 0.15, 0.03], { metallic: 0 }));
    const sides = [
        createPbr(lib, scene, [0.4, 0.06, 0.03], { metallic: 0, roughness: 0.7 }),
        Object.assign(new lib.StandardMaterial("slate", scene), { diffuseColor: new lib.Color3(0.2, 0.25, 0.4) }),
    ];
    for (let row = 0; row < 12; row++) {
        sides.forEach((material, side) => {
            const pillar = Object.assign(lib.CreateBox("pillar", {}, scene), { material });
            pillar.scaling.y = 3;
            pillar.position.set(side ? 3 : -3, 1.4, row * 4 - 3);
        });
    }
    return scene;
};
