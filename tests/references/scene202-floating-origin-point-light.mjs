import { openSite } from "./far-site.mjs";

export default ({ lib, engine }) => {
    const site = openSite(lib, engine, Math.PI / 4, Math.PI / 3, 14, 0.15);
    site.light(new lib.PointLight("lamp", new lib.Vector3(4, 6, -2), site.scene), 1, [1, 0.95, 0.8], 1);
    site.ground(40, [0.3, 0.3, 0.34], 0.2);
    for (let i = 0; i < 9; i++) {
        const [x, z] = [Math.floor(i / 3), i % 3];
        site.box(1, [x * 5 - 5, 1, z * 5 - 5], [0.35 + x / 4, 0.4, 0.35 + z / 4], 0.5);
    }
    site.ball(2.5, 0.9);
    return site.scene;
};
