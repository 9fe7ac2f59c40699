// The public graphs, side by side, for test_node_material_files.c. A pattern of ours stands in for their images.
import { buildGraph, readGraph } from "./graphs.mjs";
import { addOrbitCamera, ASSETS, PUBLIC_ASSETS } from "./shared.mjs";

const NAMES = `axeIceMat baseLighting bladeShader daggerGemMat defaultShader hexTerrainMat mographShader ringShader
    swordNodeShader`.split(/\s+/);

// As they were saved, these two show next to nothing.
const SHOWN = { daggerGemMat: { emissiveStrength: 1, glowMask: 0 }, ringShader: { thickness: 0.3, radius: 0.7 } };

export default async ({ lib, engine, url }) => {
    const scene = new lib.Scene(engine);
    const pattern = url(`${ASSETS}/patterns.png`);
    addOrbitCamera(lib, scene, -Math.PI / 2, Math.PI / 2, 4.2);
    new lib.DirectionalLight("sun", new lib.Vector3(0.48, -0.6, 0.64), scene);
    for (const [place, name] of NAMES.entries()) {
        const json = await readGraph(url(`${PUBLIC_ASSETS}/babylon/nme/${name}.json`));
        for (const block of json.blocks) {
            block.animationType = 0;
            block.value = SHOWN[name]?.[block.name] ?? block.value;
            if (block.customType.endsWith("TextureBlock"))
                block.texture = { samplingMode: 3, ...block.texture, name: pattern, url: pattern, base64String: "" };
        }
        const mesh = name === "ringShader" ? lib.CreatePlane(name, {}, scene) : lib.CreateSphere(name, {}, scene);
        mesh.position.set(((place % 3) - 1) * 2.1, (1 - Math.floor(place / 3)) * 1.18, 0);
        mesh.material = buildGraph(lib, scene, json, "");
    }
    return scene;
};
