// The gallery's `depth-of-field`, in Babylon.js.
import * as lib from "@babylonjs/core";
import { addSky, createPaint, createScene, place } from "./props.mjs";
import { snapshot } from "./speed.mjs";

// The effects end in the canvas, which then needs no samples of its own.
export const engineOptions = { antialias: false };

const { Constants: names } = lib;

/** @type {(scene: lib.Scene) => void} */
function addCourtyard(scene) {
    addSky(scene, 1, [0.4, 1, -0.2]);
    const paint = (/** @type {number[]} */ ...color) => createPaint(scene, color, 0);
    place(lib.CreateBox("floor", { size: 24 }, scene), paint(0.3, 0.3, 0.3), [0, -12.5, 0]);
    const paints = [paint(0.8, 0.25, 0.2), paint(0.2, 0.6, 0.3), paint(0.25, 0.4, 0.85)];
    const lamp = paint(0, 0, 0);
    lamp.emissiveColor.set(1, 0.9, 0.6);
    for (let row = 0; row < 7; row++) {
        for (let column = 0; column < 7; column++) {
            const [x, z] = [(column - 3) * 2.5, (row - 2) * 2.5];
            place(lib.CreateBox("block", {}, scene), paints[(row + column) % 3], [x, 0, z]);
            place(lib.CreateBox("lamp", { size: 0.3 }, scene), lamp, [x, 0.7, z]);
        }
    }
}

/** @type {(engine: lib.WebGPUEngine) => Promise<lib.Scene>} */
export default async (engine) => {
    const scene = createScene(engine, -1.2, 1.15, 9);
    addCourtyard(scene);
    const graph = (scene.frameGraph = new lib.FrameGraph(scene));
    /** @type {<Task extends lib.FrameGraphTask>(task: Task, settings: Partial<Task>) => Task} */
    const add = (task, settings) => (graph.addTask(Object.assign(task, settings)), task);
    /** @type {(samples: number, format: number) => lib.FrameGraphTextureHandle} */
    const createImage = (samples, format) =>
        graph.textureManager.createRenderTargetTexture("image", {
            size: 100,
            sizeIsPercentage: true,
            options: { samples, types: [names.TEXTURETYPE_UNSIGNED_BYTE], formats: [format] },
        });
    /** @type {(samples: number, settings: Partial<lib.FrameGraphClearTextureTask>) => lib.FrameGraphClearTextureTask} */
    const clear = (samples, settings) =>
        add(new lib.FrameGraphClearTextureTask("clear", graph), {
            clearDepth: true,
            depthTexture: createImage(samples, names.TEXTUREFORMAT_DEPTH32_FLOAT),
            ...settings,
        });

    const camera = scene.cameras[0];
    const view = { camera, objectList: { meshes: scene.meshes, particleSystems: [] } };
    const depth = add(new lib.FrameGraphGeometryRendererTask("depth", graph, scene), {
        ...view,
        depthTexture: clear(1, { clearColor: false }).outputDepthTexture,
        textureDescriptions: [
            {
                type: names.PREPASS_DEPTH_TEXTURE_TYPE,
                textureType: names.TEXTURETYPE_HALF_FLOAT,
                textureFormat: names.TEXTUREFORMAT_RED,
            },
        ],
    });
    const cleared = clear(4, { targetTexture: createImage(4, names.TEXTUREFORMAT_RGBA) });
    const color = add(new lib.FrameGraphObjectRendererTask("color", graph, scene), {
        ...view,
        targetTexture: cleared.outputTexture,
        depthTexture: cleared.outputDepthTexture,
    });
    const focus = add(new lib.FrameGraphDepthOfFieldTask("focus", graph, lib.ThinDepthOfFieldEffectBlurLevel.High), {
        sourceTexture: color.outputTexture,
        depthTexture: depth.geometryViewDepthTexture,
        camera,
    });
    Object.assign(focus.depthOfField, { focusDistance: 8500, fStop: 0.15 });
    add(new lib.FrameGraphBloomTask("bloom", graph, 1, 64, 0.4), {
        sourceTexture: focus.outputTexture,
        targetTexture: lib.backbufferColorTextureHandle,
    });
    await graph.buildAsync();
    return snapshot(scene);
};
