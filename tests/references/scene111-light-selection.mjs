import { addOrbitCamera, createPbr } from "./shared.mjs";

const { PI } = Math;
// The stands that each reaches, its intensity and colour, its class with that constructor's arguments, and its range.
const LIGHTS = [
    ["02", 0.18, [0.5, 0.7, 1], "Hemispheric", [[0, 1, 0]]],
    ["01", 0.55, [1, 0.35, 0.25], "Point", [[-4.5, 3.5, -3.4]], 12],
    ["1", 0.45, [0.45, 0.75, 1], "Spot", [[0, 4.5, -4.5], [0, -1, 1], PI / 3, 2], 14],
    ["01", 0.65, [1, 0.85, 0.65], "Directional", [[-0.6, -1, -0.25]]],
    ["0", 0.45, [0.6, 1, 0.7], "Spot", [[-5, 5, 2.5], [1, -1, -0.35], PI / 3.2, 3], 13],
    ["12", 0.16, [1, 0.75, 0.5], "Hemispheric", [[0.35, 1, 0.2]]],
    ["0", 0.22, [0.8, 0.85, 1], "Directional", [[0.7, -1, 0.2]]],
    ["2", 0.42, [1, 0.4, 0.85], "Point", [[3.5, 3, 4.8]], 10],
    ["12", 0.75, [0.65, 0.9, 1], "Spot", [[4.8, 6, -4.8], [-3.2, -4.95, 4.8], 1.25, 2], 16],
    ["0", 0.45, [1, 0.9, 0.45], "Point", [[-2, 3.8, 4.2]], 10],
    ["1", 0.25, [0.55, 1, 0.85], "Directional", [[-0.25, -1, 0.8]]],
    ["2", 0.42, [0.9, 0.55, 1], "Spot", [[5.3, 5, -2], [-1, -1, 0.15], PI / 3.4, 2], 12],
    ["12", 0.38, [0.75, 1, 0.65], "Point", [[0, 3.1, 0.3]], 8],
    ["02", 0.58, [0.9, 0.8, 1], "Directional", [[0.85, -1, -0.55]]],
    ["1", 0.35, [0.4, 0.85, 1], "Spot", [[-4.2, 3.6, 4.4], [1, -0.45, -1], PI / 3, 2], 12],
    ["2", 0.2, [1, 0.65, 0.45], "Directional", [[0, -1, -0.7]]],
];

export default ({ lib, engine }) => {
    const { Color3, Vector3 } = lib;
    const scene = Object.assign(new lib.Scene(engine), { clearColor: new lib.Color4(0.025, 0.03, 0.045, 1) });
    addOrbitCamera(lib, scene, -PI / 2, PI / 3, 12, [0, 1.1, 0]).maxZ = 80;
    const paint = (diffuse, specular, specularPower) =>
        Object.assign(new lib.StandardMaterial("paint", scene), {
            diffuseColor: Color3.FromArray(diffuse),
            specularColor: new Color3(specular, specular, specular),
            specularPower,
            maxSimultaneousLights: 8,
        });
    const stands = [
        [paint([0.95, 0.18, 0.12], 0.55, 48), paint([0.34, 0.3, 0.28], 0.04, 64)],
        [
            createPbr(lib, scene, [0.15, 0.55, 1], { metallic: 0.25, roughness: 0.35 }),
            paint([0.3, 0.32, 0.36], 0.04, 64),
        ],
        [paint([0.9, 0.45, 0.15], 0, 1), paint([0.32, 0.28, 0.36], 0.04, 64)],
    ].map((materials, i) =>
        [
            lib.CreateSphere("sphere", { diameter: 1.7 }),
            lib.CreateGround("floor", { width: 2.8, height: 4.8, subdivisions: 2 }),
        ].map((mesh, k) =>
            Object.assign(mesh, {
                material: materials[k],
                receiveShadows: true,
                position: new Vector3((i - 1) * 3.2, k ? 0 : 1.05, 0),
            }),
        ),
    );
    const lights = LIGHTS.map(([reached, intensity, diffuse, kind, values, range = Number.MAX_VALUE]) => {
        const given = values.map((value) => (Array.isArray(value) ? Vector3.FromArray(value) : value));
        const includedOnlyMeshes = [...reached].flatMap((stand) => stands[stand]);
        const settings = { intensity, diffuse: Color3.FromArray(diffuse), range, includedOnlyMeshes };
        return Object.assign(new lib[`${kind}Light`](kind, ...given, scene), settings);
    });
    lights[0].groundColor = new Color3(0.08, 0.06, 0.05);
    lights[5].groundColor = new Color3(0.04, 0.06, 0.09);
    lights[3].position = new Vector3(3.5, 8, 5);
    lights[13].position = new Vector3(6, 8, 5);
    for (const [index, settings] of [
        [3, { useBlurExponentialShadowMap: true, useKernelBlur: true, depthScale: 40, bias: 0.00008, darkness: 0.15 }],
        [8, { usePercentageCloserFiltering: true, darkness: 0.1 }],
        [13, { usePercentageCloserFiltering: true, darkness: 0.12 }],
    ]) {
        const shadow = Object.assign(new lib.ShadowGenerator(512, lights[index]), settings);
        for (const stand of LIGHTS[index][0]) shadow.addShadowCaster(stands[stand][0]);
    }
    return scene;
};
