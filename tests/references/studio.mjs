// Babylon.js has no studio, so it is given the same light, from the formula in src/environment/studio.c, as a DDS cube.
import { addSkybox } from "./props.mjs";
import { addOrbitCamera, createPbr } from "./shared.mjs";

const SIZE = 128;
const SOFT_BOXES = [
    [[-0.36, 0.62, 0.7], 0.3, 0.24, 8.6],
    [[0.93, 0.18, 0.32], 0.2, 0.4, 1.9],
    [[0.1, 0.97, -0.2], 0.45, 0.22, 1.2],
    [[0.45, 0.25, -0.86], 0.09, 0.45, 3.5],
    [[-0.92, 0.2, -0.34], 0.09, 0.45, 3.5],
];

const step = (x) => x / Math.hypot(1, x);
const bar = (offset, half, blur) => (step((offset + half) / blur) - step((offset - half) / blur)) / 2;

function radiance({ Vector3 }, d, blur) {
    const room =
        0.08 + 0.1 * (1 - step((d.y + 0.12) / (0.03 + blur))) + 0.19 * (1 + step((d.y - 0.45) / (0.35 + blur)));
    return SOFT_BOXES.reduce((sum, [direction, width, height, light]) => {
        const forward = Vector3.FromArray(direction).normalize();
        const right = Vector3.Up().cross(forward).normalize();
        const shape = bar(d.dot(right), width, blur) * bar(d.dot(forward.cross(right)), height, blur);
        return sum + (light * shape * (1 + step(d.dot(forward) * 4))) / 2;
    }, room);
}

function createDds(lib) {
    const header = Object.assign(new Uint32Array(32), [0x20534444, 124, 0x21007, SIZE, SIZE, 0, 0, 8], {
        19: 32,
        20: 4,
        21: 113,
        28: 0xfe00,
    });
    const halves = [];
    for (let face = 0; face < 6; face++) {
        const side = face & 1 ? -1 : 1;
        for (let size = SIZE; size >= 1; size /= 2) {
            const blur = Math.min((2 * (SIZE / size) ** 1.25) / SIZE, 0.7);
            for (let i = 0; i < size * size; i++) {
                const [u, v] = [i % size, Math.floor(i / size)].map((c) => ((c + 0.5) * 2) / size - 1);
                const through =
                    face < 2 ? [side, -v, -u * side] : face < 4 ? [u, side, v * side] : [u * side, -v, side];
                const light = radiance(lib, lib.Vector3.FromArray(through).normalize(), blur);
                halves.push(...[light, light, light, 1].map(lib.ToHalfFloat));
            }
        }
    }
    return URL.createObjectURL(new Blob([header, new Uint16Array(halves)]));
}

export default async ({ lib, engine }) => {
    const scene = new lib.Scene(engine);
    addOrbitCamera(lib, scene, 1.5, 1.3, 4.8);
    const dds = createDds(lib);
    const load = () => lib.CubeTexture.CreateFromPrefilteredData(dds, scene, ".dds");
    scene.environmentTexture = load();
    addSkybox(lib, scene, load(), {
        reflectionBlur: 0.5,
        useRGBColor: false,
        primaryColor: new lib.Color3(0.22, 0.22, 0.26),
    });
    const materials = [
        createPbr(lib, scene, [0.9, 0.9, 0.9], { roughness: 0.05 }),
        createPbr(lib, scene, [1, 0.77, 0.34], { roughness: 0.3 }),
        createPbr(lib, scene, [0.8, 1, 0.9], { metallic: 0, roughness: 0, alpha: 0.08 }),
        createPbr(lib, scene, [0.12, 0.005, 0.02], { metallic: 0, roughness: 0.9 }),
        createPbr(lib, scene, [0.8, 0.8, 0.78], { metallic: 0, roughness: 0.12 }),
    ];
    Object.assign(materials[3].sheen, {
        isEnabled: true,
        color: new lib.Color3(0.8, 0.2, 0.3),
        roughness: 0.5,
        albedoScaling: true,
    });
    materials.forEach((material, i) => {
        Object.assign(lib.CreateSphere("sphere", {}, scene), { material }).position.x = (2 - i) * 1.15;
    });
    const toneMappingType = lib.ImageProcessingConfiguration.TONEMAPPING_KHR_PBR_NEUTRAL;
    Object.assign(scene.imageProcessingConfiguration, { toneMappingEnabled: true, toneMappingType });
    return scene;
};
