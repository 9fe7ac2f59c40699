import { ASSETS } from "./shared.mjs";

export default async ({ lib, engine, url }) => {
    const scene = new lib.Scene(engine);
    const pluginOptions = { gltf: { extensionOptions: { KHR_materials_variants: { defaultVariant: "Teal" } } } };
    await lib.ImportMeshAsync(url(`${ASSETS}/showcase.glb`), scene, { pluginOptions });
    scene.activeCamera = scene.cameras[0];
    scene.environmentTexture.gammaSpace = false; // the faces are linear by now, and would be decoded a second time
    return scene;
};
