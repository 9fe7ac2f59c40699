#include "load/json_reader.h"
#include "load/ply.h"

enum { MOST_WORDS = 5, MOST_HEADER_BYTES = 1 << 20 };

static bool is(PlyWord word, const char* text) {
    return word.length == strlen(text) && memcmp(word.text, text, word.length) == 0;
}

static PlyType type_of(PlyWord word) {
    static const char* const NAMES[][2] = {{"char", "int8"},     {"uchar", "uint8"},   {"short", "int16"},
                                           {"ushort", "uint16"}, {"int", "int32"},     {"uint", "uint32"},
                                           {"float", "float32"}, {"double", "float64"}};
    for (size_t i = 0; i < KISH_COUNT(NAMES); i++) {
        if (is(word, NAMES[i][0]) || is(word, NAMES[i][1])) return (PlyType)(PLY_CHAR + i);
    }
    return PLY_NONE;
}

static bool add_element(Ply* ply, const PlyWord words[MOST_WORDS]) {
    PlyElement* element = &ply->elements[ply->element_count++];
    *element = (PlyElement){words[1], .properties = &ply->properties[ply->property_count]};
    for (size_t i = 0; i < words[2].length; i++) {
        uint32_t digit = (uint32_t)(words[2].text[i] - '0');
        if (digit > 9) return false;
        element->count = KISH_MIN(element->count * 10 + digit, 1ULL << 48);
    }
    return words[2].length;
}

static bool add_property(Ply* ply, const PlyWord words[MOST_WORDS]) {
    if (!ply->element_count) return false;
    PlyElement* element = &ply->elements[ply->element_count - 1];
    PlyProperty* property = &ply->properties[ply->property_count++];
    element->property_count++;
    if (is(words[1], "list")) {
        *property = (PlyProperty){words[4], {type_of(words[3])}, type_of(words[2])};
        return property->length_type && property->column.type;
    }
    *property = (PlyProperty){words[2], {type_of(words[1]), element->stride}};
    element->stride += kish_ply_size_of(property->column.type);
    return property->column.type;
}

// Comments, and lines that Kish has no use for, are passed over.
static bool read_line(Ply* ply, const PlyWord words[MOST_WORDS]) {
    static const char* const ENCODINGS[] = {"ascii", "binary_little_endian", "binary_big_endian"};
    if (is(words[0], "element")) return add_element(ply, words);
    if (is(words[0], "property")) return add_property(ply, words);
    if (!is(words[0], "format")) return true;
    for (ply->encoding = PLY_TEXT; ply->encoding < PLY_UNSTATED; ply->encoding++) {
        if (is(words[1], ENCODINGS[ply->encoding])) return true;
    }
    return false;
}

static void split(const char* at, const char* end, PlyWord words[MOST_WORDS]) {
    for (int i = 0; i < MOST_WORDS; i++) {
        while (at < end && (uint8_t)*at <= ' ') at++;
        words[i].text = at;
        while (at < end && (uint8_t)*at > ' ') at++;
        words[i].length = (size_t)(at - words[i].text);
    }
}

void kish_read_ply_header(Load* load, Ply* ply) {
    const char *at = (const char*)load->file->bytes, *end = at + KISH_MIN(load->file->size, MOST_HEADER_BYTES);
    ply->encoding = PLY_UNSTATED;
    for (uint32_t line = 1; !ply->body && !load->result; line++) {
        const char* line_end = memchr(at, '\n', (size_t)(end - at));
        if (!line_end) {
            KISH_FAIL_AT(load, NULL, KISH_ERROR_TRUNCATED, "the PLY header has no end_header");
            return;
        }
        PlyWord words[MOST_WORDS];
        split(at, line_end, words);
        at = line_end + 1;
        if (is(words[0], "end_header")) {
            ply->body = (const uint8_t*)at;
        } else if (ply->element_count == MAX_PLY_ELEMENTS || ply->property_count == MAX_PLY_PROPERTIES) {
            KISH_FAIL_AT(load, NULL, KISH_ERROR_LIMIT, "a PLY file must have fewer than %d elements and %d properties",
                         MAX_PLY_ELEMENTS, MAX_PLY_PROPERTIES);
        } else if (!read_line(ply, words)) {
            KISH_MALFORMED(load, NULL, "line %u of the PLY header is not a valid %.*s", line, (int)words[0].length,
                           words[0].text);
        }
    }
    if (ply->encoding == PLY_UNSTATED) KISH_MALFORMED(load, NULL, "the PLY header has no format");
}

PlyElement* kish_want_ply_element(Ply* ply, const char* name) {
    for (PlyElement* element = ply->elements; element < ply->elements + ply->element_count; element++) {
        if (!is(element->name, name)) continue;
        element->is_wanted = true;
        return element;
    }
    return NULL;
}

PlyColumn kish_find_ply_column(const PlyElement* element, const char* name) {
    for (uint32_t i = 0; element && i < element->property_count; i++) {
        const PlyProperty* property = &element->properties[i];
        if (!property->length_type && is(property->name, name)) return property->column;
    }
    return (PlyColumn){0};
}
