import { addOrbitCamera, ASSETS } from "./shared.mjs";

export default ({ lib, engine, url }) => {
    const { Color3, Texture } = lib;
    const scene = new lib.Scene(engine);
    addOrbitCamera(lib, scene, -1.45, 1.45, 5.2);
    new lib.HemisphericLight("sky", lib.Vector3.Up(), scene).intensity = 0.4;
    new lib.PointLight("lamp", new lib.Vector3(-3, 4, -6), scene).intensity = 0.7;
    Object.assign(scene, { fogMode: lib.Scene.FOGMODE_LINEAR, fogStart: 3, fogEnd: 40, ambientColor: Color3.White() });

    const map = (name, settings) => Object.assign(new Texture(url(`${ASSETS}/${name}.png`), scene), settings);
    const faces = ["px", "py", "pz", "nx", "ny", "nz"].map((face) => url(`${ASSETS}/dusk/${face}.png`));
    const cube = (settings) => Object.assign(lib.CubeTexture.CreateFromImages(faces, scene), settings);
    const fresnel = (settings) => new lib.FresnelParameters(settings);
    const standard = (settings) => Object.assign(new lib.StandardMaterial("sample", scene), settings);
    const mirror = (reflectionTexture) => ({ diffuseColor: new Color3(0.1, 0.1, 0.1), reflectionTexture });

    lib.CreateBox("sky", { size: 20 }, scene).material = standard({
        disableLighting: true,
        backFaceCulling: false,
        reflectionTexture: cube({ coordinatesMode: Texture.SKYBOX_MODE }),
    });
    [
        { diffuseTexture: map("tile", { uScale: 4, vScale: 2 }), ambientColor: new Color3(0.3, 0.1, 0) },
        { specularTexture: map("tile"), specularPower: 4, ambientTexture: map("patterns") },
        { emissiveTexture: map("tile", { level: 0.6 }), useEmissiveAsIllumination: true },
        { bumpTexture: map("dimples") },
        { bumpTexture: map("dimples", { level: 0.5 }), invertNormalMapY: true },
        { opacityTexture: map("patterns", { getAlphaFromRGB: true }) },
        { diffuseTexture: map("patterns", { hasAlpha: true }), backFaceCulling: false },
        { lightmapTexture: map("tile"), useLightmapAsShadowmap: true },
        { diffuseTexture: map("tile"), disableLighting: true, emissiveColor: new Color3(1, 0.9, 0.6) },
        {
            emissiveColor: new Color3(0.2, 0.5, 1),
            alpha: 0.1,
            emissiveFresnelParameters: fresnel(),
            opacityFresnelParameters: fresnel({ power: 2 }),
        },
        ...[Texture.SPHERICAL_MODE, Texture.PLANAR_MODE, Texture.EQUIRECTANGULAR_MODE].map((coordinatesMode) =>
            mirror(map("tile", { coordinatesMode, level: 0.8 })),
        ),
        mirror(cube()),
        {
            ...mirror(cube()),
            roughness: 3,
            reflectionFresnelParameters: fresnel({ rightColor: new Color3(0.6, 0.1, 0.1), bias: 0.1 }),
        },
    ].forEach((settings, i) => {
        const sphere = Object.assign(lib.CreateSphere("sphere", {}, scene), { material: standard(settings) });
        sphere.position.set(((i % 5) - 2) * 1.2, (1 - Math.floor(i / 5)) * 1.2, 0);
    });
    // Right-handed, Babylon.js makes dents of bumps, which its own glTF loader undoes in this way.
    for (const material of scene.useRightHandedSystem ? scene.materials : []) {
        material.invertNormalMapX = !material.invertNormalMapX;
        material.invertNormalMapY = !material.invertNormalMapY;
    }
    return scene;
};
