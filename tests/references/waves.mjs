import { addOrbitCamera } from "./shared.mjs";

export default ({ lib, engine }) => {
    const scene = new lib.Scene(engine);
    addOrbitCamera(lib, scene, -1.2, 1, 4.8);
    new lib.DirectionalLight("sun", new lib.Vector3(1, -1, 0.5), scene);
    for (let i = 0; i < 9; i++) {
        const sheet = lib.CreateGround("sheet", { subdivisions: 31, updatable: true }, scene);
        sheet.position.set(((i % 3) - 1) * 1.1, 0, (Math.floor(i / 3) - 1) * 1.1);
        const [positions, normals] = ["position", "normal"].map((kind) => sheet.getVerticesData(kind));
        for (let at = 0; at < positions.length; at += 3) {
            positions[at + 1] = 0.05 * Math.sin(positions[at] * 12);
            new lib.Vector3(-0.6 * Math.cos(positions[at] * 12), 1, 0).normalize().toArray(normals, at);
        }
        sheet.updateVerticesData("position", positions);
        sheet.updateVerticesData("normal", normals);
    }
    return scene;
};
