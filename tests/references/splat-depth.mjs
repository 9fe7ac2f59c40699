import { addOrbitCamera } from "./shared.mjs";
import { settleOrder } from "./splat-order.mjs";

const COUNT = 120;

export default ({ lib, engine }) => {
    const scene = new lib.Scene(engine);
    const camera = Object.assign(addOrbitCamera(lib, scene, -1.2, 1.1, 6), { minZ: 3, maxZ: 9 });
    lib.CreateBox("box", { size: 1.5 }, scene);

    const floats = new Float32Array(COUNT * 8);
    const bytes = new Uint8Array(floats.buffer);
    for (let i = 0; i < COUNT; i++) {
        const along = (i / COUNT) * 6 - 3;
        floats.set([along, Math.sin(along * 4), Math.cos(along * 4), 0.16, 0.06, 0.1], i * 8);
        bytes.set([255, 255, 255, 255, i * 7, i * 13, i * 29, 200], i * 32 + 24);
    }
    new lib.GaussianSplattingMesh("cloud", null, scene).updateData(floats.buffer, undefined, { flipY: false });

    const depths = Object.assign(scene.enableDepthRenderer(camera), { forceDepthWriteTransparentMeshes: true });
    const copy = Object.assign(new lib.PassPostProcess("copy", 1, camera), { externalTextureSamplerBinding: true });
    copy.onApply = (effect) => effect.setTexture("textureSampler", depths.getDepthMap());
    return settleOrder(engine, scene);
};
