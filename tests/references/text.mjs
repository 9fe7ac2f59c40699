// Drawn by Babylon Lite 1.43.1. Its own layout has no ligatures, no right-to-left text and no conjuncts, so the lines
// with those are shaped by HarfBuzz's JavaScript interface, from pieces that are cut and ordered here by hand.
import * as hb from "../../node_modules/harfbuzzjs/dist/index.mjs";
import { CLEAR_COLOR, createLayer, FONTS } from "./lettering.mjs";

export default async ({ lib, engine, read }) => {
    const load = async (name) => {
        const bytes = await read(`${FONTS}/${name}`);
        const face = new hb.Face(new hb.Blob(bytes));
        return { lite: lib.createFontFromBuffer(bytes), shaper: new hb.Font(face), unitsPerEm: face.upem };
    };
    const [dejavu, devanagari] = await Promise.all(["DejaVuSans.ttf", "NotoSerifDevanagari-VF.ttf"].map(load));
    const layers = [];
    const add = (words, size, x, y, { layout, ...settings } = {}) => {
        const data = lib.createDefaultTextData(dejavu.lite, size, words, [1, 1, 1, 1], layout);
        layers.push(createLayer(lib, data, size, x, y, settings));
    };
    const addShaped = (font, pieces, size, x, y, colors = []) => {
        const scale = size / font.unitsPerEm;
        let pen = 0;
        const glyphs = pieces.flatMap((words, piece) => {
            const buffer = new hb.Buffer();
            buffer.addText(words);
            buffer.guessSegmentProperties();
            hb.shape(font.shaper, buffer);
            const infos = buffer.getGlyphInfos();
            return buffer.getGlyphPositions().map(({ xAdvance, xOffset, yOffset }, i) => {
                pen += xAdvance;
                const place = { x: (pen - xAdvance + xOffset) * scale, y: yOffset * scale };
                return { glyphId: infos[i].codepoint, color: colors[piece], ...place };
            });
        });
        const curves = new Map();
        lib.extractGlyphCurves(font.lite, new Set(glyphs.map(({ glyphId }) => glyphId)), curves);
        const storage = lib.createGlyphStorage(new Map([["font", curves]]));
        const data = lib.createTextData(storage, [{ curveSet: "font", glyphs, pixelsPerFontUnit: scale }]);
        layers.push(createLayer(lib, data, size, x, y));
    };

    add("&", 16, 400, -120, { scale: 28, opacity: 0.25, rotationRad: 0.2 });
    addShaped(dejavu, ["AVATAR ", "office ", "waffle"], 40, 20, 10, [
        [1, 0.8, 0.2, 1],
        [0.4, 0.9, 1, 1],
    ]);
    const paragraph = "Each pixel sums the curves that cross it, so a letter is as sharp at any size.\nNo atlas.";
    ["left", "center", "right"].forEach((align, i) => {
        add(paragraph, 14, 20 + 205 * i, 75, { layout: { maxWidth: 180, align } });
    });
    add("Ελληνικά, кириллица", 28, 20, 180);
    addShaped(dejavu, ["مرحبا بالعالم"], 28, 20, 225);
    addShaped(dejavu, ["Say ", "שלום עולם", " twice"], 28, 220, 225);
    addShaped(devanagari, ["हिन्दी"], 28, 20, 280);
    add("Missing: 字", 28, 140, 280);
    const tilted = { layout: { letterSpacing: 512 }, rotationRad: -0.3, coverageGamma: 2 };
    add("Tilted, spaced and heavier", 12, 400, 320, tilted);
    lib.registerTextRenderer(lib.createTextRenderer(engine, { layers, clearValue: CLEAR_COLOR }));
};
