import { addOrbitCamera, createPbr } from "./shared.mjs";

function addWithPreview(lib, scene, mesh, material, x) {
    mesh.material = material;
    mesh.position.set(x, 1, 0);
    const target = new lib.RenderTargetTexture("depths", 512, scene);
    target.createDepthStencilTexture(0, false);
    const camera = Object.assign(new lib.FreeCamera("light", new lib.Vector3(x, 1, -4), scene), { minZ: 2, maxZ: 8 });
    scene.customRenderTargets.push(Object.assign(target, { activeCamera: camera, renderList: [mesh] }));

    const emissiveTexture = new lib.Texture(null, scene, {
        internalTexture: target.depthStencilTexture,
        samplingMode: lib.Texture.NEAREST_SAMPLINGMODE,
    });
    const screen = lib.CreatePlane("preview", { size: 2.2 }, scene);
    screen.position.set(x, -1.6, 0);
    screen.material = Object.assign(new lib.StandardMaterial("preview", scene), {
        disableLighting: true,
        emissiveTexture,
    });
}

export default ({ lib, engine }) => {
    engine.useReverseDepthBuffer = true;
    const scene = new lib.Scene(engine);
    addOrbitCamera(lib, scene, -Math.PI / 2, Math.PI / 2.35, 8.5, [0, -0.25, 0]);
    new lib.HemisphericLight("sky", lib.Vector3.Up(), scene);
    const blue = Object.assign(new lib.StandardMaterial("blue", scene), {
        diffuseColor: new lib.Color3(0.25, 0.45, 1),
        specularPower: 96,
    });
    const ring = lib.CreateTorus("ring", { diameter: 1.6, thickness: 0.45, tessellation: 48 }, scene);
    addWithPreview(lib, scene, ring, blue, -2.25);
    const yellow = createPbr(lib, scene, [1, 0.72, 0.22], { metallic: 0, unlit: true });
    addWithPreview(lib, scene, lib.CreateSphere("ball", { diameter: 1.8 }, scene), yellow, 2.25);
    return scene;
};
