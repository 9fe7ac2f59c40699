// examples/courtyard.h in Babylon.js, and short ways to build its frame graph.
import { addOrbitCamera } from "./shared.mjs";

export function addCourtyard(lib, scene) {
    addOrbitCamera(lib, scene, -1.2, 1.15, 9);
    new lib.HemisphericLight("sky", new lib.Vector3(0.4, 1, -0.2), scene);
    const paint = (diffuse, emissive = [0, 0, 0]) =>
        Object.assign(new lib.StandardMaterial("paint", scene), {
            diffuseColor: lib.Color3.FromArray(diffuse),
            emissiveColor: lib.Color3.FromArray(emissive),
            specularColor: lib.Color3.Black(),
        });
    const addBox = (size, material, ...position) =>
        Object.assign(lib.CreateBox("box", { size }, scene), { material }).position.set(...position);
    addBox(24, paint([0.3, 0.3, 0.3]), 0, -12.5, 0);
    const paints = [paint([0.8, 0.25, 0.2]), paint([0.2, 0.6, 0.3]), paint([0.25, 0.4, 0.85])];
    const lamp = paint([0, 0, 0], [1, 0.9, 0.6]);
    for (let row = 0; row < 7; row++) {
        for (let column = 0; column < 7; column++) {
            const [x, z] = [(column - 3) * 2.5, (row - 2) * 2.5];
            addBox(1, paints[(row + column) % 3], x, 0, z);
            addBox(0.3, lamp, x, 0.7, z);
        }
    }
}

export const LENS = { focusDistance: 8500, fStop: 0.15 };

const FLIP = `varying vec2 vUV;
uniform sampler2D textureSampler;
void main() { gl_FragColor = texture2D(textureSampler, vec2(vUV.x, 1. - vUV.y)); }`;

export function openGraph(lib, scene) {
    const graph = (scene.frameGraph = new lib.FrameGraph(scene));
    graph.optimizeTextureAllocation = false;
    const { Constants: names } = lib;
    const objectList = { meshes: scene.meshes, particleSystems: [] };
    const add = (task, settings) => (graph.addTask(Object.assign(task, settings)), task);
    const createImage = (
        size,
        samples = 1,
        type = names.TEXTURETYPE_UNSIGNED_BYTE,
        format = names.TEXTUREFORMAT_RGBA,
    ) =>
        graph.textureManager.createRenderTargetTexture("image", {
            size,
            sizeIsPercentage: false,
            options: { samples, types: [type], formats: [format] },
        });
    const clear = (size, samples, settings) =>
        add(new lib.FrameGraphClearTextureTask("clear", graph), {
            clearDepth: true,
            depthTexture: createImage(size, samples, undefined, names.TEXTUREFORMAT_DEPTH32_FLOAT),
            ...settings,
        });
    function render(size, samples, camera, hdr = false) {
        const cleared = clear(size, samples, {
            targetTexture: createImage(size, samples, hdr ? names.TEXTURETYPE_HALF_FLOAT : undefined),
            convertColorToLinearSpace: hdr,
        });
        return add(new lib.FrameGraphObjectRendererTask("render", graph, scene), {
            targetTexture: cleared.outputTexture,
            depthTexture: cleared.outputDepthTexture,
            disableImageProcessing: hdr,
            objectList,
            camera,
        });
    }
    return {
        graph,
        add,
        createImage,
        render,
        // Babylon.js draws into an image upside down, which mirrors the pattern of its MSAA samples and so changes every
        // edge. This mirrors the scene first, and the picture after.
        renderWithMsaa(size, { camera = scene.cameras[0], hdr = false, aspect = size.width / size.height } = {}) {
            const mirrored = camera.clone("mirrored");
            const projection = lib.Matrix.PerspectiveFovLH(0.8, aspect, 0.1, 1000, true);
            mirrored.freezeProjectionMatrix(projection.multiply(lib.Matrix.Scaling(1, -1, 1)));
            const { objectRenderer, outputTexture } = render(size, 4, mirrored, hdr);
            objectRenderer.onBeforeRenderObservable.add(() => (scene.getEngine().cullBackFaces = false));
            objectRenderer.onAfterRenderObservable.add(() => (scene.getEngine().cullBackFaces = null));
            lib.Effect.ShadersStore.flipFragmentShader = FLIP;
            const flip = { fragmentShader: "flip" };
            return add(new lib.FrameGraphCustomPostProcessTask("flip", graph, flip), { sourceTexture: outputTexture })
                .outputTexture;
        },
        renderDepth(size) {
            const depthTexture = clear(size, 1, { clearColor: false }).outputDepthTexture;
            return add(new lib.FrameGraphGeometryRendererTask("depth", graph, scene), {
                depthTexture,
                objectList,
                camera: scene.cameras[0],
                size,
                sizeIsPercentage: false,
                samples: 1,
                textureDescriptions: [
                    {
                        type: names.PREPASS_DEPTH_TEXTURE_TYPE,
                        textureType: names.TEXTURETYPE_HALF_FLOAT,
                        textureFormat: names.TEXTUREFORMAT_RED,
                    },
                ],
            }).geometryViewDepthTexture;
        },
        async show(sourceTexture) {
            add(new lib.FrameGraphCopyToBackbufferColorTask("show", graph), { sourceTexture });
            await graph.buildAsync();
            // The frame graph's bloom leaves its glow unfiltered, and so in blocks. BloomEffect and Lite filter it.
            for (const { _blurY } of graph.tasks.filter((task) => task instanceof lib.FrameGraphBloomTask))
                graph.textureManager.getTextureFromHandle(_blurY.outputTexture).samplingMode =
                    names.TEXTURE_BILINEAR_SAMPLINGMODE;
            return scene;
        },
    };
}
