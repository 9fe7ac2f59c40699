import { addOrbitCamera } from "./shared.mjs";
import { settleOrder } from "./splat-order.mjs";

const [COUNT, RAISED] = [6000, 1500];

function createRows() {
    const floats = new Float32Array(COUNT * 8);
    const bytes = new Uint8Array(floats.buffer);
    for (let i = 0; i < COUNT; i++) {
        const radius = 0.4 + (2.6 * i) / COUNT;
        const angle = radius * 2 + (i % 3) * 2.094 + (i % 17) * 0.05;
        const height = (i % 13) * 0.03 + (i < RAISED ? 0.6 : 0);
        floats.set([radius * Math.cos(angle), height, radius * Math.sin(angle), 0.08, 0.01, 0.025], i * 8);
        bytes.set([255 - (i >> 5), 60 + (i % 3) * 80, (i % 17) * 15, 30 + (i % 7) * 35], i * 32 + 24);
        bytes.set([i * 7, i * 13, i * 29, 200], i * 32 + 28);
    }
    return floats.buffer;
}

export default ({ lib, engine }) => {
    const scene = new lib.Scene(engine);
    addOrbitCamera(lib, scene, -1.2, 1.15, 9);
    new lib.HemisphericLight("sky", lib.Vector3.Up(), scene);
    lib.CreateBox("box", { size: 1.5 }, scene).position.set(-1, 0, -0.5);
    const [cloud, clone] = ["cloud", "clone"].map((name) => new lib.GaussianSplattingMesh(name, null, scene));
    for (const mesh of [cloud, clone]) {
        mesh.updateData(createRows(), undefined, { flipY: false });
        mesh.scaling.set(1, 2, 0.8);
    }
    cloud.position.set(-1.5, -0.5, -0.5);
    clone.rotation.x = -1;
    clone.material.alpha = 0.3;
    clone.position.set(2, -1, 6);
    return settleOrder(engine, scene);
};
