import { openSite } from "./far-site.mjs";

export default ({ lib, engine }) => {
    const site = openSite(lib, engine, Math.PI / 4, Math.PI / 3, 25, 0.4);
    site.light(new lib.DirectionalLight("sun", new lib.Vector3(-0.4, -1, -0.2), site.scene), 1, [1, 1, 1], 0.3);
    site.ground(40, [0.25, 0.25, 0.3], 1);
    for (let i = 0; i < 25; i++) {
        const [x, z] = [Math.floor(i / 5), i % 5];
        site.box(1, [x * 4 - 8, 1, z * 4 - 8], [0.3 + x * 0.15, 0.4, 0.3 + z * 0.15], 0.4);
    }
    const pillar = site.box(1, [0, 2, 0], [0.9, 0.5, 0.2], 0.6);
    pillar.material.emissiveColor.set(0.1, 0.05, 0.02);
    pillar.scaling.set(0.8, 4, 0.8);
    return site.scene;
};
