import { addCourtyard, LENS, openGraph } from "./courtyard.mjs";
import { addOrbitCamera } from "./shared.mjs";

export default ({ lib, engine, canvas: { width, height } }) => {
    const scene = new lib.Scene(engine);
    addCourtyard(lib, scene);
    const { graph, add, createImage, render, renderWithMsaa, renderDepth, show } = openGraph(lib, scene);
    const [size, camera] = [{ width: width / 4, height: height / 2 }, scene.cameras[0]];
    const [depthTexture, sourceTexture] = [renderDepth(size), renderWithMsaa(size)];
    const apply = (kind, settings, inputs, ...more) => {
        const task = add(new lib[`FrameGraph${kind}Task`](kind, graph, ...more), { sourceTexture, ...inputs });
        Object.assign(task.postProcess ?? task.depthOfField, settings);
        return task.outputTexture;
    };

    const leftEye = addOrbitCamera(lib, scene, -1.25, 1.15, 9);
    const wideLeft = renderWithMsaa({ ...size, width: width / 2 }, { camera: leftEye, aspect: 8 / 9 });
    const leftTexture = apply("Pass", {}, { sourceTexture: wideLeft, targetTexture: createImage(size) });
    const diagonal = { kernel: 24, direction: new lib.Vector2(0.7, 0.7) };
    const aberration = { direction: lib.Vector2.Zero(), centerPosition: new lib.Vector2(0.5, 0.3), radialIntensity: 1 };
    const confusion = new lib.ThinCircleOfConfusionPostProcess("confusion", engine, { depthNotNormalized: true });
    const tiles = [
        apply("BlackAndWhite"),
        apply("Anaglyph", {}, { leftTexture }),
        apply("Blur", diagonal, { sourceTexture: apply("Blur", { kernel: 9 }) }),
        apply("ExtractHighlights", { threshold: 0.15 }),
        apply("ChromaticAberration", aberration),
        apply("CircleOfConfusion", LENS, { depthTexture, camera }, confusion),
        apply("DepthOfField", LENS, { depthTexture, camera }),
    ];

    // Babylon.js's jitter starts wherever its set-up has left it. Here the first frame has none, and the cycle follows.
    const jittered = camera.clone("jittered");
    jittered.freezeProjectionMatrix(lib.Matrix.PerspectiveFovLH(0.8, size.width / size.height, 0.1, 1000, true));
    const objectRendererTask = render(size, 1, jittered);
    const averaging = add(new lib.FrameGraphTAATask("taa", graph), {
        sourceTexture: objectRendererTask.outputTexture,
        objectRendererTask,
    });
    const taa = Object.assign(averaging.postProcess, { factor: 0.3, disableOnCameraMove: false });
    let frame = 0;
    scene.onBeforeRenderObservable.add(() => {
        taa._hs._curIndex = Math.max(frame - 1, 0) * 2;
        taa._hs.next();
        if (!frame++) taa._hs.x = taa._hs.y = 0;
    });
    tiles.push(averaging.outputTexture);

    const targetTexture = createImage({ width, height });
    tiles.forEach((tile, place) => {
        const viewport = { x: (place % 4) / 4, y: place < 4 ? 0.5 : 0, width: 0.25, height: 0.5 };
        add(new lib.FrameGraphCopyToTextureTask("place", graph), { sourceTexture: tile, targetTexture, viewport });
    });
    return show(targetTexture);
};
