import { createLayer, openStage, scatter, SECONDS } from "./sprite-sheet.mjs";

export default ({ lib, engine }) => {
    const scene = openStage(lib, engine);
    const add = createLayer(lib, scene);
    for (let i = 0; i < 300; i++) {
        const x = (scatter(i, 0) * 640 + (20 + (i % 64)) * SECONDS) % 640;
        add(i % 8, [x, -scatter(i, 1) * 360, 0], 36, { rotation: (i % 7) + SECONDS });
    }
    return scene;
};
