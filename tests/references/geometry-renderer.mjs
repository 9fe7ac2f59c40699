import { addOrbitCamera, createPbr } from "./shared.mjs";
import { addFloor } from "./showroom.mjs";

const [BYTE, HALF, FLOAT] = ["UNSIGNED_BYTE", "HALF_FLOAT", "FLOAT"];
// Each channel's constant, its output and its format. The first row's colour is the task's own target.
const ROWS = [
    [
        ["ALBEDO", "Albedo", BYTE, "RGBA"],
        ["REFLECTIVITY", "Reflectivity", BYTE, "RGBA"],
        ["IRRADIANCE", "Irradiance", HALF, "RGBA"],
    ],
    [
        ["NORMAL", "ViewNormal", HALF, "RGBA"],
        ["WORLD_NORMAL", "WorldNormal", HALF, "RGBA"],
        ["POSITION", "WorldPosition", HALF, "RGBA"],
        ["LOCAL_POSITION", "LocalPosition", HALF, "RGBA"],
    ],
    [
        ["DEPTH", "ViewDepth", FLOAT, "RED"],
        ["NORMALIZED_VIEW_DEPTH", "NormViewDepth", HALF, "RED"],
        ["SCREENSPACE_DEPTH", "ScreenDepth", HALF, "RED"],
        ["VELOCITY_LINEAR", "LinearVelocity", HALF, "RGBA"],
    ],
];

function furnish(lib, scene) {
    const camera = Object.assign(addOrbitCamera(lib, scene, -1.2, 1.1, 4.5), { minZ: 2, maxZ: 9 });
    new lib.DirectionalLight("sun", new lib.Vector3(1, -1, 0.6), scene).intensity = 2;
    addFloor(lib, scene, 4, createPbr(lib, scene, [0.3, 0.6, 0.3], { metallic: 0, roughness: 0.8 }));
    const ball = lib.CreateSphere("ball", {}, scene);
    ball.material = createPbr(lib, scene, [0.9, 0.5, 0.3], { metallic: 0.7, roughness: 0.4 });
    ball.position.set(0.8, 0.5, 0);
    const box = lib.CreateBox("box", {}, scene);
    box.material = Object.assign(new lib.StandardMaterial("slate", scene), {
        specularColor: new lib.Color3(0.3, 0.5, 0.9),
    });
    box.position.set(0.4, 0.55, 0.2);
    scene.onBeforeRenderObservable.add(() => (box.position.x -= 0.4));
    return camera;
}

export default async ({ lib, engine }) => {
    engine.useReverseDepthBuffer = true;
    const scene = new lib.Scene(engine);
    const camera = furnish(lib, scene);
    const graph = (scene.frameGraph = new lib.FrameGraph(scene));
    const add = (Task, settings) => {
        const task = Object.assign(new Task("task", graph, scene), settings);
        graph.addTask(task);
        return task;
    };
    const C = lib.Constants;
    const createTexture = (size, format) =>
        graph.textureManager.createRenderTargetTexture("texture", {
            size,
            sizeIsPercentage: false,
            options: { createMipMaps: false, types: [C.TEXTURETYPE_UNSIGNED_BYTE], formats: [format], samples: 1 },
        });
    const size = { width: 160, height: 120 };
    let picture = createTexture({ width: 640, height: 360 }, C.TEXTUREFORMAT_RGBA);

    ROWS.forEach((channels, row) => {
        const clear = add(lib.FrameGraphClearTextureTask, {
            color: scene.clearColor,
            clearDepth: true,
            targetTexture: createTexture(size, C.TEXTUREFORMAT_RGBA),
            depthTexture: createTexture(size, C.TEXTUREFORMAT_DEPTH32_FLOAT),
        });
        const geometry = add(lib.FrameGraphGeometryRendererTask, {
            camera,
            size,
            sizeIsPercentage: false,
            objectList: { meshes: scene.meshes, particleSystems: [] },
            targetTexture: row ? undefined : clear.outputTexture,
            depthTexture: clear.outputDepthTexture,
            textureDescriptions: channels.map(([name, , type, format]) => ({
                type: C[`PREPASS_${name}_TEXTURE_TYPE`],
                textureType: C[`TEXTURETYPE_${type}`],
                textureFormat: C[`TEXTUREFORMAT_${format}`],
            })),
        });
        const sources = channels.map(([, output]) => geometry[`geometry${output}Texture`]);
        (row ? sources : [geometry.outputTexture, ...sources]).forEach((sourceTexture, column) => {
            // A hair more than a third, as Babylon.js rounds a viewport down.
            const viewport = { x: column / 4, y: (2 - row) * 0.33334, width: 0.25, height: 0.33334 };
            picture = add(lib.FrameGraphCopyToTextureTask, {
                sourceTexture,
                targetTexture: picture,
                viewport,
            }).outputTexture;
        });
    });
    add(lib.FrameGraphCopyToBackbufferColorTask, { sourceTexture: picture });
    graph.optimizeTextureAllocation = false;
    await graph.buildAsync();
    return scene;
};
