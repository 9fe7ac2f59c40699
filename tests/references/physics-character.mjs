// Where the characters of the gallery's scene must end: against the wall, on the top step, the ramp and the lift.
import { addOrbitCamera, createPbr } from "./shared.mjs";

export default ({ lib, engine }) => {
    const scene = new lib.Scene(engine);
    addOrbitCamera(lib, scene, -2, 1.1, 15);
    new lib.HemisphericLight("sky", new lib.Vector3(-0.5, 1, -0.3), scene);
    const finish = (color, roughness) => createPbr(lib, scene, color, { metallic: 0, roughness });
    const [stone, paint, coat] = [
        finish([0.4, 0.4, 0.35], 0.9),
        finish([0.2, 0.4, 0.8], 0.6),
        finish([0.9, 0.3, 0.1], 0.6),
    ];
    const add = (mesh, material, position) =>
        Object.assign(mesh, { material, position: lib.Vector3.FromArray(position) });
    const block = (material, position, [width, height, depth]) =>
        add(lib.CreateBox("block", { width, height, depth }, scene), material, position);
    block(stone, [0, -0.5, 0], [12, 1, 10]);
    block(stone, [4.5, 2, 0], [1, 4, 10]);
    for (let i = 0; i < 3; i++) block(paint, [1.5 + i / 2, 0.15 + 0.3 * i, -3], [5 - i, 0.3, 2]);
    block(paint, [1, 0.6, 0], [7, 0.2, 2]).rotation.z = 0.3;
    block(paint, [3, 2.1, 3], [2, 0.2, 2]);

    const [height, radius] = [1.8, 0.3];
    const x = 4 - radius;
    const onRamp = 0.6 + (x - 1) * Math.tan(0.3) + (0.1 + radius) / Math.cos(0.3) - radius;
    [0.9, onRamp, 2.2].forEach((feet, i) =>
        add(lib.CreateCapsule("figure", { height, radius }, scene), coat, [x, feet + height / 2, i * 3 - 3]),
    );
    return scene;
};
