// three.js's WebGPURenderer. A script's default export takes the renderer and the row's settings, and gives a Stage.
import { Fn, output, vec4 } from "three/tsl";
import { DirectRenderPipeline, LinearSRGBColorSpace, WebGPURenderer } from "three/webgpu";

// Babylon.js encodes its physical materials as it shades them, and lights the others in gamma space.
const encoded = Fn(({ material }) =>
    material && "metalness" in material ? vec4(output.rgb.pow(1 / 2.2), output.a) : output,
);

/** @type {import("../peer-loop.mjs").Driver} */
export default async (canvas, { default: build, rendererOptions }) => {
    const renderer = await new WebGPURenderer({ canvas, antialias: true, alpha: false, ...rendererOptions }).init();
    Object.assign(renderer, { frameAutoUpdate: false, outputColorSpace: LinearSRGBColorSpace });
    renderer.getContext(); // it would configure the canvas only for a first frame
    // This draws straight to the canvas, without three.js's usual half-float picture and its pass.
    const direct = Object.assign(new DirectRenderPipeline(renderer, encoded()), { outputColorTransform: false });
    const { queue } = /** @type {{device: GPUDevice}} */ (/** @type {unknown} */ (renderer.backend)).device;
    /** @type {import("./stage.mjs").Stage} */
    let stage;
    return {
        async build(settings) {
            stage = await build(renderer, settings);
            renderer.setClearColor(stage.background);
        },
        draw(turn, milliseconds) {
            renderer.updateFrame(milliseconds / 1000);
            stage.turn(turn);
            stage.advance(milliseconds / 1000);
            stage.render(direct);
        },
        finish: () => queue.onSubmittedWorkDone(),
    };
};
