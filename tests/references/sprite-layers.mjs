import { createLayer, FLAG, GLOW, openStage, RING, scatter, SECONDS, TREE } from "./sprite-sheet.mjs";

export default ({ lib, engine }) => {
    const scene = openStage(lib, engine);
    const add = createLayer(lib, scene);
    for (let i = 0; i < 8; i++) {
        const step = Math.floor(SECONDS / (i < 4 ? 0.02 : 0.04));
        add(i % 2 ? 3 - step : step, [50 + i * 77, -50, 0], 64, { color: [1, 1 - i / 10, 1, 1 - i / 12] });
        add(FLAG, [50 + i * 77, -130, 0], 72, { invertU: i & 1, invertV: i & 2, rotation: i < 4 ? 0 : i * 0.1 });
    }

    const trees = Array.from({ length: 14 }, (_, i) => [scatter(i, 0) * 140, scatter(i, 1) * 60]);
    const [cos, sin] = [Math.cos(-0.1) * 1.5, Math.sin(-0.1) * 1.5];
    for (const [x, y] of trees.sort((a, b) => a[1] - b[1])) {
        const seen = [(x + 20) * cos - (y + 150) * sin, -((x + 20) * sin + (y + 150) * cos), 0];
        add(TREE, seen, 56 * 1.5, { rotation: -0.1, color: [1, 0.6 + y / 150, 1, 1] });
    }

    const addGlow = createLayer(lib, scene, { blendMode: lib.Constants.ALPHA_ADD });
    const addStain = createLayer(lib, scene, { blendMode: lib.Constants.ALPHA_MULTIPLY });
    for (let i = 0; i < 3; i++) {
        const y = i === 1 ? -240 : -285;
        addGlow(GLOW, [350 + i * 30, y, 0], 150, { color: [+(i === 0), +(i === 1), +(i === 2), 1] });
        addStain(RING, [500 + i * 30, y, 0], 100);
    }
    return scene;
};
