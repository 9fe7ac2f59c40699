// The baked figure is a live one here, posed at the whole frame that it shows.
import { ELAPSED, hold, loadCharacter } from "./character.mjs";
import { loadTexture } from "./props.mjs";
import { addOrbitCamera, ASSETS, createPbr } from "./shared.mjs";

async function createProps(lib, scene, url) {
    const boxes = lib.CreateBox("boxes", { size: 0.3 }, scene);
    boxes.material = createPbr(lib, scene, [0.9, 0.5, 0.1], { metallic: 0 });
    boxes.position.y = 0.15;
    for (let i = 0; i < 4; i++) boxes.thinInstanceAdd(lib.Matrix.Translation(0, i * 0.5, 0));

    const pane = (x, color, settings) => {
        const mesh = lib.CreatePlane("pane", { width: 1, height: 1.6 }, scene);
        mesh.position.set(x, 0.8, 0);
        const sides = { metallic: 0, backFaceCulling: false, twoSidedLighting: true };
        return Object.assign(mesh, { material: createPbr(lib, scene, color, { ...sides, ...settings }) });
    };
    const albedoTexture = await loadTexture(lib, scene, url(`${ASSETS}/patterns.png`), { invertY: true });
    albedoTexture.hasAlpha = true;
    const cutOut = { albedoTexture, transparencyMode: lib.Material.MATERIAL_ALPHATEST, alphaCutOff: 0.5 };
    return [boxes, pane(2.4, [0.1, 0.4, 0.9], { alpha: 0.5 }), pane(1.1, [1, 1, 1], cutOut)];
}

function addGrounds(lib, scene) {
    const ground = (height, z, settings) => {
        const mesh = lib.CreateGround("ground", { width: 9, height }, scene);
        mesh.position.z = z;
        const material = Object.assign(new lib.BackgroundMaterial("ground", scene), { useRGBColor: false }, settings);
        Object.assign(mesh, { material, receiveShadows: true });
    };
    const white = lib.RawTexture.CreateRGBATexture(Uint8Array.of(255, 255, 255, 255), 1, 1, scene);
    Object.assign(white, { hasAlpha: true, gammaSpace: false });
    ground(2, 0, { primaryColor: new lib.Color3(0.5, 0.5, 0.4), diffuseTexture: white, alpha: 0.9, shadowLevel: 0.2 });
    ground(4, 3, { primaryColor: lib.Color3.Black(), shadowOnly: true, alpha: 0.7 });
}

export default async ({ lib, engine, url }) => {
    const scene = new lib.Scene(engine);
    scene.clearColor = new lib.Color4(0.8, 0.85, 0.9, 1);
    addOrbitCamera(lib, scene, 1.5, 0.9, 6.5);
    new lib.HemisphericLight("sky", new lib.Vector3(0, 1, 1), scene);
    const lamp = new lib.SpotLight("lamp", new lib.Vector3(1, 6, -6), new lib.Vector3(-1, -5.5, 6), 1, 1, scene);
    Object.assign(lamp, { intensity: 0, shadowMinZ: 1, shadowMaxZ: 30 });
    const generator = Object.assign(new lib.ShadowGenerator(1024, lamp), {
        usePercentageCloserFiltering: true,
        transparencyShadow: true,
        enableSoftTransparentShadow: true,
    });
    addGrounds(lib, scene);

    const place = await loadCharacter(lib, scene, url);
    const [baked, live] = [place([-1.2, 0, 0]), place([-2.4, 0, 0])];
    hold(baked.group("Walk"), Math.floor((0.2 + ELAPSED) * 60) / 60);
    hold(live.group("Run"), 0.2 + ELAPSED);
    live.mesh.morphTargetManager.getTarget(0).influence = 2;
    for (const mesh of [baked.mesh, live.mesh, ...(await createProps(lib, scene, url))])
        generator.addShadowCaster(mesh);
    return scene;
};
