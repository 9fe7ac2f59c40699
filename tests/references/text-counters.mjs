// Drawn by Babylon Lite 1.43.1.
import { writePages } from "../../bench/lite/text-pages.mjs";
import { CLEAR_COLOR, createLayer, FONTS } from "./lettering.mjs";

export default async ({ lib, engine, url, frames }) => {
    const font = await lib.loadFont(url(`${FONTS}/DejaVuSans.ttf`));
    const data = lib.createDefaultTextData(font, 10, writePages(28)[frames - 1]);
    const layers = [createLayer(lib, data, 10, 4, 4)];
    lib.registerTextRenderer(lib.createTextRenderer(engine, { layers, clearValue: CLEAR_COLOR }));
};
