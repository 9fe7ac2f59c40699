// Where the things of the gallery's scene must come to rest, worked out from their sizes and the constraints.
import { addOrbitCamera, createPbr } from "./shared.mjs";

export default ({ lib, engine }) => {
    const scene = new lib.Scene(engine);
    addOrbitCamera(lib, scene, -1.3, 1.25, 17);
    new lib.HemisphericLight("sky", new lib.Vector3(0.3, 1, -0.6), scene);
    const add = (mesh, color, position, roughness = 0.6) => {
        mesh.material = createPbr(lib, scene, color, { metallic: 0, roughness });
        mesh.position.fromArray(position);
        return mesh;
    };
    const box = (width = 1, height = 1, depth = 1) => lib.CreateBox("box", { width, height, depth }, scene);
    const [wood, paint] = [
        [0.8, 0.4, 0.2],
        [0.2, 0.4, 0.8],
    ];
    add(box(14, 1, 10), [0.3, 0.35, 0.3], [0, -0.5, 0], 0.9);
    for (let row = 0; row < 5; row++) {
        for (let i = 0; i < 5 - row; i++) add(box(), wood, [(i - (4 - row) / 2) * 1.2, 0.5 + row, 0]);
    }
    add(lib.CreateSphere("ball", {}, scene), paint, [-2, 0.5, -3]);
    add(lib.CreateCylinder("drum", {}, scene), paint, [4, 1, -3]);
    add(box(2, 0.2, 1), paint, [-6 + Math.cos(0.5), 4 - Math.sin(0.5), 0]).rotation.z = -0.5;
    add(box(), paint, [5, 4 - (10 * 9.81) / 100, 0]);
    return scene;
};
