import { addScreen, addSkybox, loadTexture } from "./props.mjs";
import { addOrbitCamera, ASSETS } from "./shared.mjs";

export default async ({ lib, engine, url }) => {
    const scene = new lib.Scene(engine);
    addOrbitCamera(lib, scene, -1.65, 1.5, 3.4);
    const texel = (face, row, column) => [row * 14, face * 8 + row * 6, 70 + column * 6, 255];
    const faces = Array.from({ length: 6 }, (_, face) =>
        new Uint8Array(256).map((_, i) => texel(face, i >> 5, (i >> 2) % 8)[i % 4]),
    );
    addSkybox(lib, scene, new lib.RawCubeTexture(scene, faces, 8, lib.Constants.TEXTUREFORMAT_RGBA, 0, true));
    const { MIRROR_ADDRESSMODE: MIRROR, CLAMP_ADDRESSMODE: CLAMP, NEAREST_NEAREST_MIPNEAREST } = lib.Texture;
    const png = async (settings, options) =>
        Object.assign(await loadTexture(lib, scene, url(`${ASSETS}/tile.png`), options), settings);
    const raw = (pixels, side) =>
        lib.RawTexture.CreateRGBATexture(
            new Uint8Array(pixels),
            side,
            side,
            scene,
            true,
            false,
            NEAREST_NEAREST_MIPNEAREST,
            0,
            0,
            true,
        );
    addScreen(lib, scene, 0, await loadTexture(lib, scene, url(`${ASSETS}/tile.webp`)));
    addScreen(lib, scene, 1, await png({ wrapU: MIRROR, wrapV: MIRROR }), 3);
    addScreen(lib, scene, 2, await png({ wrapU: CLAMP }), 2);
    addScreen(lib, scene, 3, await png({ anisotropicFilteringLevel: 16 }), 9);
    addScreen(lib, scene, 4, await png({ anisotropicFilteringLevel: 1 }, { noMipmap: true }), 9);
    addScreen(lib, scene, 5, raw([51, 153, 102, 255], 1));

    const pixels = Array.from({ length: 64 }, (_, i) => [(i % 8) * 32, i * 4 + 1, 160, 255]);
    const inPatch = (i) => i % 8 >= 4 && i % 8 < 7 && i >= 8 && i < 32;
    addScreen(lib, scene, 6, raw(pixels.flat(), 8));
    addScreen(
        lib,
        scene,
        7,
        raw(
            pixels.flatMap((pixel, i) => (inPatch(i) ? [255, 255, 255, 255] : pixel)),
            8,
        ),
    );
    return scene;
};
