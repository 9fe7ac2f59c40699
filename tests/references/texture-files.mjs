// The textures are the Khronos Group's (Apache-2.0) and PlayCanvas's (MIT).
import { addScreen, loadTexture } from "./props.mjs";
import { addOrbitCamera, PUBLIC_ASSETS } from "./shared.mjs";

const FILES = [
    "ktx2/color_grid_basis.ktx2",
    "ktx2/color_grid_uastc_zstd.ktx2",
    "ktx2/ktx_document_basis.ktx2",
    "ktx2/ktx_document_uastc_rdo4_zstd5.ktx2",
    "ktx2/rgba-reference-u.ktx2",
    "basis/color_grid.basis",
    "dds/playcanvas.dds",
    "ktx1/orient-down-metadata.ktx",
];
const REPEATS = [0.25, 0.25, 1, 1, -1, 0.25, 1, 1];
const RAW_CHANNELS = { 4: 4, 7: 3 };

/** Babylon.js reads no uncompressed KTX. These files end in their only level, of 128 by 128 texels. */
async function loadRaw(lib, scene, url, channels, side = 128) {
    const texels = new Uint8Array(await (await fetch(url)).arrayBuffer()).subarray(-side * side * channels);
    const rgba = new Uint8Array(side * side * 4).map((_, i) =>
        i % 4 < 3 ? texels[(i >> 2) * channels + (i % 4)] : 255,
    );
    const texture = lib.RawTexture.CreateRGBATexture(
        rgba,
        side,
        side,
        scene,
        false,
        false,
        lib.Texture.BILINEAR_SAMPLINGMODE,
        0,
        0,
        true,
    );
    return Object.assign(texture, { wrapU: lib.Texture.WRAP_ADDRESSMODE, wrapV: lib.Texture.WRAP_ADDRESSMODE });
}

export default async ({ lib, engine, url }) => {
    const scene = new lib.Scene(engine);
    addOrbitCamera(lib, scene, -1.65, 1.5, 3.4);
    const decoder = (name) => new URL(`../decoders/Basis/basis_transcoder.${name}`, location.href).href;
    Object.assign(lib.BasisToolsOptions, { JSModuleURL: decoder("js"), WasmModuleURL: decoder("wasm") });
    for (const [i, file] of FILES.entries()) {
        const address = url(`${PUBLIC_ASSETS}/textures/${file}`);
        const texture = await (RAW_CHANNELS[i]
            ? loadRaw(lib, scene, address, RAW_CHANNELS[i])
            : loadTexture(lib, scene, address));
        texture.anisotropicFilteringLevel = 1;
        addScreen(lib, scene, i, texture, REPEATS[i]);
    }
    return scene;
};
