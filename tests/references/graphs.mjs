// Node materials, in Babylon.js.
import { ASSETS } from "./shared.mjs";

export const readGraph = async (url) => (await fetch(url)).json();

export function buildGraph(lib, scene, json, folder) {
    const material = lib.NodeMaterial.Parse(json, scene, folder);
    for (const block of material.attachedBlocks) {
        if (/^Ref(le|ra)ctionBlock$/.test(block.getClassName())) block.texture = scene.environmentTexture;
        // Babylon.js saves none of this block's settings.
        if (block.getClassName() === "AmbientOcclusionBlock") {
            const { radius, area, fallOff } = json.blocks.find(({ name }) => name === block.name);
            Object.assign(block, { radius, area, fallOff });
        }
    }
    return material;
}

export async function loadGraph({ lib, url }, scene, name) {
    const json = await readGraph(url(`${ASSETS}/graph-${name}.json`));
    return buildGraph(lib, scene, json, url(`${ASSETS}/`));
}

export function placeSample(place, mesh, material) {
    mesh.position.set(((place % 3) - 1) * 1.25, place < 3 ? 0.56 : -0.56, 0);
    mesh.material = material;
}
