import { addOrbitCamera } from "./shared.mjs";

export default ({ lib, engine }) => {
    const scene = new lib.Scene(engine);
    const main = addOrbitCamera(lib, scene, -1.3, 1.3, 7);
    new lib.HemisphericLight("sky", new lib.Vector3(0.3, 1, -0.5), scene);
    const standard = (settings) => Object.assign(new lib.StandardMaterial("paint", scene), settings);
    const paint = (...color) => standard({ diffuseColor: new lib.Color3(...color) });
    const place = (mesh, material, ...at) => Object.assign(mesh, { material, position: new lib.Vector3(...at) });
    const addCamera = (from, to) => {
        const camera = new lib.FreeCamera("camera", new lib.Vector3(...from), scene);
        return Object.assign(camera, { minZ: 0.1, maxZ: 1000, target: new lib.Vector3(...to) });
    };
    const box = place(lib.CreateBox("box", {}, scene), paint(0.9, 0.3, 0.2), -1.5, -1, 0);
    const ball = place(lib.CreateSphere("ball", {}, scene), paint(0.2, 0.5, 0.9), 0, -1, 0);
    place(lib.CreateTorus("torus", {}, scene), paint(0.9, 0.8, 0.2), 1.5, -1, 0);

    const options = { doNotChangeAspectRatio: false, samples: 4 };
    const film = Object.assign(new lib.RenderTargetTexture("film", { width: 256, height: 192 }, scene, options), {
        activeCamera: addCamera([0, 0.5, -3.5], [-0.6, -1, 0]),
        clearColor: new lib.Color4(0.1, 0.3, 0.2, 1),
        renderList: [box, ball],
        wrapU: lib.Texture.WRAP_ADDRESSMODE,
        wrapV: lib.Texture.WRAP_ADDRESSMODE,
    });
    film.setMaterialForRendering(ball, paint(1, 1, 1));
    scene.customRenderTargets.push(film);
    const screen = standard({ disableLighting: true, emissiveColor: lib.Color3.White(), diffuseTexture: film });
    place(lib.CreatePlane("monitor", {}, scene), screen, 0, 1.2, 2).scaling.set(4, 3, 1);

    const corner = addCamera([0, 5, -3], [0, 0, 0.5]);
    corner.viewport = new lib.Viewport(0, 0.6, 0.3, 0.4);
    scene.activeCameras = [main, corner];
    return scene;
};
