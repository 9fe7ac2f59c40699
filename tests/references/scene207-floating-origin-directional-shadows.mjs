import { openSite } from "./far-site.mjs";

export default ({ lib, engine }) => {
    const site = openSite(lib, engine, 1, 0.62, 15, 0.2);
    const sun = site.light(
        new lib.DirectionalLight("sun", new lib.Vector3(-1, -2, -1), site.scene),
        0.9,
        [1, 0.97, 0.9],
        1,
    );
    Object.assign(sun, { position: new lib.Vector3(20, 40, 20), shadowMinZ: 1, shadowMaxZ: 200 });
    const generator = Object.assign(new lib.ShadowGenerator(1024, sun), { usePercentageCloserFiltering: true });
    generator.addShadowCaster(site.ball(2, 0.4));
    for (const [i, [x, z]] of [
        [-5, -4],
        [5, 4],
        [-4, 5],
    ].entries()) {
        generator.addShadowCaster(site.box(2, [x, 1, z], [0.35 + i * 0.2, 0.45, 0.7 - i * 0.15], 0.3));
    }
    site.ground(100, [0.45, 0.45, 0.5], 0).receiveShadows = true;
    return site.scene;
};
