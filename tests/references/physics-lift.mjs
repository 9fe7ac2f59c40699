// The stacks of the gallery's scene, which must simply stand on their lift.
import { addOrbitCamera, createPbr } from "./shared.mjs";

export default ({ lib, engine }) => {
    const scene = new lib.Scene(engine);
    const [width, rise] = [7.5, 0.5 - 0.5 * Math.cos(3 * 0.016)];
    addOrbitCamera(lib, scene, 1, 1, width * 1.5 + 8);
    new lib.HemisphericLight("sky", lib.Vector3.Up(), scene);
    const lift = lib.CreateBox("lift", { width, height: 1, depth: width }, scene);
    lift.material = createPbr(lib, scene, [0.4, 0.4, 0.4], { metallic: 0, roughness: 0.5 });
    lift.position.y = rise - 0.5;
    const material = createPbr(lib, scene, [0.8, 0.4, 0.2], { metallic: 0, roughness: 0.5 });
    for (let i = 0; i < 100; i++) {
        const crate = Object.assign(lib.CreateBox("crate", {}, scene), { material });
        crate.position.set(((i >> 2) % 5) * 1.5 - 3, (i % 4) + 0.5 + rise, Math.floor(i / 20) * 1.5 - 3);
    }
    return scene;
};
