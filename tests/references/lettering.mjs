// What the scripts with text share. Lite places a text by its first baseline, and Kish by its box's top.
export const FONTS = "../../.toolchain/native/fonts";

// In ems, for DejaVu Sans: half a line, and half the sum of its ascender and descender.
export const BASELINE = 0.6 + (1901 - 483) / 2 / 2048;

export function createLayer(lib, data, size, x, y, settings = {}) {
    const { rotationRad = 0, scale = 1 } = settings;
    const drop = size * BASELINE * scale;
    const positionPx = { x: x - drop * Math.sin(rotationRad), y: y + drop * Math.cos(rotationRad) };
    return lib.createTextLayer(data, { positionPx, ...settings });
}

export const CLEAR_COLOR = { r: 0.2, g: 0.2, b: 0.3, a: 1 };
