import { openSite } from "./far-site.mjs";

export default ({ lib, engine }) => {
    const site = openSite(lib, engine, Math.PI / 4, Math.PI / 3.2, 18, 0.1);
    const spot = new lib.SpotLight("spot", new lib.Vector3(0, 12, 0), lib.Vector3.Down(), Math.PI / 4, 2, site.scene);
    site.light(spot, 1.5, [1, 0.95, 0.85], 1);
    site.ground(40, [0.32, 0.32, 0.36], 0.2);
    for (let i = 0; i < 6; i++) {
        const angle = (i * Math.PI) / 3;
        site.box(1, [Math.cos(angle) * 5, 0.5, Math.sin(angle) * 5], [0.6, 0.45, 0.4], 0.5);
    }
    site.ball(1.5, 0.9);
    return site.scene;
};
