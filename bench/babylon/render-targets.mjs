// The gallery's `render-targets`, in Babylon.js.
import * as lib from "@babylonjs/core";
import { addSky, createPaint, createScene, place } from "./props.mjs";
import { snapshot } from "./speed.mjs";

/** @type {(scene: lib.Scene, from: number[], to: number[]) => lib.Camera} */
const addCamera = (scene, from, to) =>
    Object.assign(new lib.TargetCamera("camera", lib.Vector3.FromArray(from), scene), {
        minZ: 0.1,
        maxZ: 1000,
        target: lib.Vector3.FromArray(to),
    });

/** @type {(engine: lib.WebGPUEngine) => lib.Scene} */
export default (engine) => {
    const scene = createScene(engine, -1.3, 1.3, 7);
    addSky(scene, 1, [0.3, 1, -0.5]);
    const box = place(lib.CreateBox("box", {}, scene), createPaint(scene, [0.9, 0.3, 0.2]), [-1.5, -1, 0]);
    const ball = place(lib.CreateSphere("ball", {}, scene), createPaint(scene, [0.2, 0.5, 0.9]), [0, -1, 0]);
    place(lib.CreateTorus("torus", {}, scene), createPaint(scene, [0.9, 0.8, 0.2]), [1.5, -1, 0]);

    const film = Object.assign(
        new lib.RenderTargetTexture("film", { width: 256, height: 192 }, scene, { samples: 4 }),
        {
            activeCamera: addCamera(scene, [0, 0.5, -3.5], [-0.6, -1, 0]),
            clearColor: new lib.Color4(0.1, 0.3, 0.2, 1),
            renderList: [box, ball],
        },
    );
    film.activeCamera.freezeProjectionMatrix(lib.Matrix.PerspectiveFovLH(0.8, 256 / 192, 0.1, 1000, true));
    film.setMaterialForRendering(ball, createPaint(scene, [1, 1, 1]));
    scene.customRenderTargets.push(film);
    const screen = { disableLighting: true, emissiveColor: lib.Color3.White(), diffuseTexture: film };
    const monitor = lib.CreatePlane("monitor", { width: 4, height: 3 }, scene);
    place(monitor, Object.assign(createPaint(scene, [1, 1, 1]), screen), [0, 1.2, 2]);

    const corner = addCamera(scene, [0, 5, -3], [0, 0, 0.5]);
    corner.viewport = new lib.Viewport(0, 0.6, 0.3, 0.4);
    scene.activeCameras = [scene.cameras[0], corner];
    return snapshot(scene);
};
