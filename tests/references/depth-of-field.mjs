import { addCourtyard, LENS, openGraph } from "./courtyard.mjs";

export default ({ lib, engine, canvas: { width, height } }) => {
    const scene = new lib.Scene(engine);
    addCourtyard(lib, scene);
    const { graph, add, renderWithMsaa, renderDepth, show } = openGraph(lib, scene);
    const focus = add(new lib.FrameGraphDepthOfFieldTask("focus", graph, lib.ThinDepthOfFieldEffectBlurLevel.High), {
        depthTexture: renderDepth({ width, height }),
        sourceTexture: renderWithMsaa({ width, height }),
        camera: scene.cameras[0],
    });
    Object.assign(focus.depthOfField, LENS);
    const bloom = add(new lib.FrameGraphBloomTask("bloom", graph, 1, 64, 0.4), { sourceTexture: focus.outputTexture });
    return show(bloom.outputTexture);
};
