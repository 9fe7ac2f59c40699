import { openSite } from "./far-site.mjs";

export default ({ lib, engine }) => {
    const site = openSite(lib, engine, Math.PI / 4, Math.PI / 3, 22, 0.4);
    site.light(new lib.DirectionalLight("sun", new lib.Vector3(-0.4, -1, -0.2), site.scene), 1, [1, 1, 1], 0.3);
    site.ground(60, [0.25, 0.25, 0.3], 1);
    const [matrices, colors] = [[], []];
    for (let i = 0; i < 25; i++) {
        const [x, z] = [Math.floor(i / 5), i % 5];
        matrices.push(...lib.Matrix.Translation(x * 4 - 8, ((x + z) % 3) * 0.75, z * 4 - 8).asArray());
        colors.push(0.3 + x * 0.15, 0.4, 0.3 + z * 0.15, 1);
    }
    const box = site.box(1, [0, 1, 0], [1, 1, 1], 0.4);
    box.thinInstanceSetBuffer("matrix", new Float32Array(matrices), 16);
    box.thinInstanceSetBuffer("color", new Float32Array(colors), 4);
    return site.scene;
};
