// The JavaScript half of text/shaper.c. HarfBuzz has a memory of its own, so all that it reads or writes is copied.
import { addObject, objects, releaseObject } from "./objects.js";
import { bytes, bytesAt, functionAt, words } from "./runtime.js";

const IO = 8;
const [WRITABLE, LEFT_TO_RIGHT, WEIGHT_TAG] = [2, 4, 0x77676874];
const [GLYPH_SIZE, FEATURE_SIZE, LANGUAGE_SIZE, SCRATCH_SIZE] = [20, 16, 16, 48];

/** @type {typeof import("./parts/shaping.js")} */
let part;
/** @type {Record<string, any>} HarfBuzz's exports */
let hb;
let scratch = 0;
let drawFuncs = 0;

/** @type {(address: number, size: number) => Uint8Array} */
const hbBytes = (address, size) => new Uint8Array(hb.memory.buffer, address >>> 0, size);
const scratchView = () => new DataView(hb.memory.buffer, scratch);

/** Gives 0 if there is no room. @type {(address: number, size: number) => number} */
function copyOver(address, size) {
    const copy = hb.malloc(size + 1);
    if (copy) hbBytes(copy, size).set(bytesAt(address, size));
    return copy;
}

/** The program's own functions go into HarfBuzz's table, which then calls them directly. @type {(pen: number) => number} */
function wrapPen(pen) {
    const [funcs, table] = [hb.hb_draw_funcs_create(), hb.__indirect_function_table];
    ["move", "line", "quadratic", "cubic"].forEach((name, i) => {
        hb[`hb_draw_funcs_set_${name}_to_func`](funcs, table.grow(1, functionAt(words[pen / 4 + i])), 0, 0);
    });
    return funcs;
}

export const kish_js_font_decoder = () =>
    addObject(async (/** @type {Blob} */ file, /** @type {import("./fetch.js").Request} */ request) => {
        request.code = IO;
        part = await import("./parts/shaping.js");
        hb = await part.loadHarfBuzz();
        return new Uint8Array(await file.arrayBuffer());
    });

/** @type {(content: number, size: number, index: number, weight: number, pen: number, facts: number) => number} */
export function kish_js_open_font(content, size, index, weight, pen, facts) {
    scratch ||= hb.malloc(SCRATCH_SIZE);
    drawFuncs ||= wrapPen(pen);
    const file = copyOver(content, size);
    if (!file) return 0;
    const blob = hb.hb_blob_create(file, size, WRITABLE, 0, 0);
    const face = hb.hb_face_create(blob, index);
    const [font, characters] = [hb.hb_font_create(face), hb.hb_set_create()];
    scratchView().setUint32(0, WEIGHT_TAG, true);
    scratchView().setFloat32(4, weight, true);
    if (weight) hb.hb_font_set_variations(font, scratch, 1);
    hb.hb_font_get_h_extents(font, scratch);
    hb.hb_face_collect_unicodes(face, characters);
    bytes.set(hbBytes(scratch, 8), facts);
    words[facts / 4 + 2] = hb.hb_set_get_population(characters);
    hb.hb_set_destroy(characters);
    hb.hb_face_destroy(face);
    hb.hb_blob_destroy(blob);
    return addObject({ file, font, buffer: hb.hb_buffer_create() });
}

/** @type {(handle: number) => void} */
export function kish_js_close_font(handle) {
    const { file, font, buffer } = objects[handle];
    hb.hb_buffer_destroy(buffer);
    hb.hb_font_destroy(font);
    hb.free(file);
    releaseObject(handle);
}

/** @type {(handle: number, code: number) => number} */
export const kish_js_has_character = (handle, code) =>
    hb.hb_font_get_nominal_glyph(objects[handle].font, code, scratch);

/** Gives the number of glyphs, or -1 if there is no room. @type {(handle: number, piece: number) => number} */
export function kish_js_shape(handle, piece) {
    const { font, buffer } = objects[handle];
    const [codes, count, first, length, rightToLeft, language, features, featureCount] = words.subarray(piece / 4);
    const [itsCodes, itsFeatures] = [copyOver(codes, count * 4), copyOver(features, featureCount * FEATURE_SIZE)];
    const fits = itsCodes && itsFeatures;
    if (fits) {
        hbBytes(scratch, LANGUAGE_SIZE).set(bytesAt(language, LANGUAGE_SIZE));
        hb.hb_buffer_clear_contents(buffer);
        hb.hb_buffer_add_codepoints(buffer, itsCodes, count, first, length);
        hb.hb_buffer_set_direction(buffer, LEFT_TO_RIGHT + rightToLeft);
        hb.hb_buffer_set_language(buffer, hb.hb_language_from_string(scratch, -1));
        hb.hb_buffer_guess_segment_properties(buffer);
        hb.hb_shape(font, buffer, itsFeatures, featureCount);
    }
    hb.free(itsCodes);
    hb.free(itsFeatures);
    return fits ? hb.hb_buffer_get_length(buffer) : -1;
}

/** @type {(handle: number, infos: number, positions: number) => void} */
export function kish_js_read_glyphs(handle, infos, positions) {
    const { buffer } = objects[handle];
    const size = hb.hb_buffer_get_length(buffer) * GLYPH_SIZE;
    bytes.set(hbBytes(hb.hb_buffer_get_glyph_infos(buffer, 0), size), infos);
    bytes.set(hbBytes(hb.hb_buffer_get_glyph_positions(buffer, 0), size), positions);
}

/** @type {(handle: number, id: number, context: number) => void} */
export const kish_js_trace_glyph = (handle, id, context) =>
    hb.hb_font_draw_glyph(objects[handle].font, id, drawFuncs, context);

/** @type {(code: number) => number} */
export const kish_js_script_of = (code) => part.scriptOf(code);

/** @type {(codes: number, count: number, direction: number, out: number) => number} */
export function kish_js_find_levels(codes, count, direction, out) {
    const { levels, paragraphs } = part.findLevels(words.subarray(codes / 4, codes / 4 + count), direction);
    bytes.set(levels, out);
    return paragraphs[0].level;
}
