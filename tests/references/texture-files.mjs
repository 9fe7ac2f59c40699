// The textures are the Khronos Group's (Apache-2.0) and PlayCanvas's (MIT).
import { addScreen, loadTexture } from "./props.mjs";
import { addOrbitCamera, PUBLIC_ASSETS } from "./shared.mjs";

const FILES = [
    "ktx2/color_grid_basis.ktx2",
    "ktx2/color_grid_uastc_zstd.ktx2",
    "ktx2/ktx_document_basis.ktx2",
    "ktx2/ktx_document_uastc_rdo4_zstd5.ktx2",
    "basis/color_grid.basis",
    "dds/playcanvas.dds",
];

export default async ({ lib, engine, url }) => {
    const scene = new lib.Scene(engine);
    addOrbitCamera(lib, scene, -1.65, 1.5, 3.4);
    const decoder = (name) => new URL(`../decoders/Basis/basis_transcoder.${name}`, location.href).href;
    Object.assign(lib.BasisToolsOptions, { JSModuleURL: decoder("js"), WasmModuleURL: decoder("wasm") });
    for (const [i, file] of FILES.entries()) {
        const texture = await loadTexture(lib, scene, url(`${PUBLIC_ASSETS}/textures/${file}`));
        texture.anisotropicFilteringLevel = 1;
        addScreen(lib, scene, i < 4 ? i : i + 1, texture, i < 2 || i === 4 ? 0.25 : 1);
    }
    return scene;
};
