// The gallery's `render-targets`, in Babylon Lite.
import * as lite from "@babylonjs/lite";

/** @typedef {[number, number, number]} Triple */

/** @type {(diffuseColor: Triple) => lite.Material} */
const paint = (diffuseColor) => Object.assign(lite.createStandardMaterial(), { diffuseColor });

/** @type {(from: Triple, to: Triple) => lite.Camera} */
function createCamera(from, to) {
    const [position, target] = [from, to].map(([x, y, z]) => ({ x, y, z }));
    return Object.assign(lite.createFreeCamera(position, target), { nearPlane: 0.1 });
}

/** @type {(engine: lite.EngineContext) => lite.SceneContext} */
export default (engine) => {
    const scene = lite.createSceneContext(engine, { defaultRenderTask: false });
    scene.camera = Object.assign(lite.createArcRotateCamera(-1.3, 1.3, 7, { x: 0, y: 0, z: 0 }), { nearPlane: 0.1 });
    lite.addToScene(scene, lite.createHemisphericLight([0.3, 1, -0.5], 1));
    /** @type {(mesh: lite.Mesh, material: lite.Material, position: Triple) => lite.Mesh} */
    const place = (mesh, material, position) => {
        mesh.position.set(...position);
        lite.addToScene(scene, Object.assign(mesh, { material }));
        return mesh;
    };
    const box = place(lite.createBox(engine, 1), paint([0.9, 0.3, 0.2]), [-1.5, -1, 0]);
    const ball = place(lite.createSphere(engine), paint([0.2, 0.5, 0.9]), [0, -1, 0]);
    place(lite.createTorus(engine), paint([0.9, 0.8, 0.2]), [1.5, -1, 0]);

    const { format } = engine;
    const size = { width: 256, height: 192 };
    const picture = lite.createRenderTargetTexture(engine, { format, samples: 1, size });
    const film = lite.createRenderTask(
        {
            name: "film",
            rt: lite.createRenderTarget({ format, dFormat: "depth32float", samples: 4, size }),
            rst: picture.rt,
            cam: createCamera([0, 0.5, -3.5], [-0.6, -1, 0]),
            clrColor: { r: 0.1, g: 0.3, b: 0.2, a: 1 },
        },
        engine,
        scene,
    );
    lite.addMeshToTask(film, box);
    lite.addMeshToTask(film, ball, { material: paint([1, 1, 1]) });
    const screen = { disableLighting: true, emissiveColor: [1, 1, 1], diffuseTexture: picture.texture };
    place(
        lite.createPlane(engine, { width: 4, height: 3 }),
        Object.assign(lite.createStandardMaterial(), screen),
        [0, 1.2, 2],
    );

    const rt = lite.createRenderTarget({ format, dFormat: "depth32float", samples: 4, size: engine });
    const viewport = { x: 0, y: 0.6, width: 0.3, height: 0.4 };
    const cam = Object.assign(createCamera([0, 5, -3], [0, 0, 0.5]), { viewport });
    const main = lite.createRenderTask({ name: "main", rt, clrColor: scene.clearColor }, engine, scene);
    const corner = lite.createRenderTask(
        { name: "corner", rt, rst: engine.scRT, cam, clr: false, sharedRt: true },
        engine,
        scene,
    );
    for (const task of [film, main, corner]) lite.addTask(scene, task);
    return scene;
};
