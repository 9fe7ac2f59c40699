import { addOrbitCamera } from "./shared.mjs";
import { addFloor } from "./showroom.mjs";

const COLORS = [
    [0.9, 0.25, 0.2],
    [0.25, 0.75, 0.3],
    [0.25, 0.45, 0.95],
];

export default ({ lib, engine }) => {
    const scene = new lib.Scene(engine);
    addOrbitCamera(lib, scene, -1.5, 1.2, 6);
    new lib.HemisphericLight("sky", new lib.Vector3(0.3, 1, -0.5), scene);
    const paint = (color) =>
        Object.assign(new lib.StandardMaterial("paint", scene), { diffuseColor: new lib.Color3(...color) });
    addFloor(lib, scene, 6, paint([0.4, 0.4, 0.45]));
    const carousel = new lib.TransformNode("carousel", scene);
    carousel.rotation.y = 3 * 0.016 * 0.8; // by the third frame
    COLORS.forEach((color, i) => {
        const ball = Object.assign(lib.CreateSphere("ball", {}, scene), { material: paint(color), parent: carousel });
        const angle = (2 * Math.PI * i) / 3;
        ball.position.set(2.2 * Math.cos(angle), 0.5, 2.2 * Math.sin(angle));
    });
    return scene;
};
