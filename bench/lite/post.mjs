// The gallery's `depth-of-field`, in Babylon Lite.
import * as lite from "@babylonjs/lite";

/** @typedef {[number, number, number]} Triple */

/** @type {(engine: lite.EngineContext, scene: lite.SceneContext) => void} */
function addCourtyard(engine, scene) {
    lite.addToScene(scene, lite.createHemisphericLight([0.4, 1, -0.2], 1));
    /** @type {(diffuseColor: Triple, emissiveColor?: Triple) => lite.Material} */
    const paint = (diffuseColor, emissiveColor = [0, 0, 0]) =>
        Object.assign(lite.createStandardMaterial(), { diffuseColor, emissiveColor, specularColor: [0, 0, 0] });
    /** @type {(size: number, material: lite.Material, position: Triple) => void} */
    const addBox = (size, material, position) => {
        const box = Object.assign(lite.createBox(engine, size), { material });
        box.position.set(...position);
        lite.addToScene(scene, box);
    };
    addBox(24, paint([0.3, 0.3, 0.3]), [0, -12.5, 0]);
    const paints = [paint([0.8, 0.25, 0.2]), paint([0.2, 0.6, 0.3]), paint([0.25, 0.4, 0.85])];
    const lamp = paint([0, 0, 0], [1, 0.9, 0.6]);
    for (let row = 0; row < 7; row++) {
        for (let column = 0; column < 7; column++) {
            const [x, z] = [(column - 3) * 2.5, (row - 2) * 2.5];
            addBox(1, paints[(row + column) % 3], [x, 0, z]);
            addBox(0.3, lamp, [x, 0.7, z]);
        }
    }
}

/** @type {(engine: lite.EngineContext) => lite.SceneContext} */
export default (engine) => {
    const scene = lite.createSceneContext(engine, { defaultRenderTask: false });
    const camera = (scene.camera = lite.createArcRotateCamera(-1.2, 1.15, 9, { x: 0, y: 0, z: 0 }));
    Object.assign(camera, { nearPlane: 0.1, farPlane: 1000 });
    addCourtyard(engine, scene);

    const image = { format: engine.format, samples: 1, size: engine };
    const rt = lite.createRenderTarget({ ...image, dFormat: "depth32float", samples: 4 });
    const rst = lite.createRenderTarget(image);
    const depth = lite.createGeometryRendererTask(
        { samples: 1, textureDescriptions: [{ type: lite.GeometryTextureType.VIEW_DEPTH, format: "r16float" }] },
        engine,
        scene,
    );
    const color = lite.createRenderTask(
        { name: "color", rt, rst, clrColor: scene.clearColor, clr: true },
        engine,
        scene,
    );
    const focus = lite.createDepthOfFieldPostProcessTask(
        {
            sourceTexture: rst,
            depthTexture: /** @type {lite.RenderTarget} */ (depth.geometryViewDepthTexture),
            depthNotNormalized: true,
            camera,
            blurLevel: lite.DepthOfFieldBlurLevel.High,
            focusDistance: 8500,
            fStop: 0.15,
        },
        engine,
        scene,
    );
    const bloom = lite.createBloomPostProcessTask(
        { sourceTexture: focus.outputTexture, targetTexture: engine.scRT, threshold: 0.4, weight: 1 },
        engine,
        scene,
    );
    for (const task of [depth, color, focus, bloom]) lite.addTask(scene, task);
    return scene;
};
