// Loading a font. HarfBuzz takes any bytes for an empty font, so the file's frame is checked here.
#include "load/load.h"
#include "text/font.h"

#include <string.h>

enum { DIRECTORY_SIZE = 12, RECORD_SIZE = 16, MAX_FILE_SIZE = 1 << 30 };

typedef struct FontLoad {
    Load load;
    kish_font_options options;
} FontLoad;

typedef struct Table {
    const uint8_t* bytes;
    uint32_t size;
} Table;

static uint32_t read_16(const uint8_t* bytes) {
    return (uint32_t)bytes[0] << 8 | bytes[1];
}

static uint32_t read_32(const uint8_t* bytes) {
    return read_16(bytes) << 16 | read_16(bytes + 2);
}

static kish_result check_extent(kish_engine* engine, const Fetch* file, uint64_t end) {
    if (end <= file->size) return KISH_OK;
    return KISH_FAIL(engine, KISH_ERROR_TRUNCATED, "the font has %zu bytes, and its tables need at least %.0f",
                     file->size, (double)end);
}

// Finds a face's directory, and sees that all its tables lie within the file.
static kish_result find_directory(kish_engine* engine, const Fetch* file, uint32_t face, const uint8_t** directory) {
    if (file->size > MAX_FILE_SIZE) return KISH_FAIL(engine, KISH_ERROR_LIMIT, "a font may have up to 1 GiB");
    KISH_TRY(check_extent(engine, file, DIRECTORY_SIZE));
    uint32_t kind = read_32(file->bytes);
    if (kind == KISH_TAG("wOFF") || kind == KISH_TAG("wOF2"))
        return KISH_FAIL(engine, KISH_ERROR_UNSUPPORTED, "this is a WOFF font: unpack it to TrueType or OpenType");
    bool collection = kind == KISH_TAG("ttcf");
    if (!collection && kind != 0x10000 && kind != KISH_TAG("OTTO") && kind != KISH_TAG("true"))
        return KISH_FAIL(engine, KISH_ERROR_MALFORMED, "this is no TrueType or OpenType font");
    uint32_t face_count = collection ? read_32(file->bytes + 8) : 1;
    if (face >= face_count)
        return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "there is no face %u: the file has %u", face, face_count);
    KISH_TRY(check_extent(engine, file, DIRECTORY_SIZE + ((uint64_t)face + 1) * 4));
    uint64_t start = collection ? read_32(file->bytes + DIRECTORY_SIZE + (size_t)face * 4) : 0;
    KISH_TRY(check_extent(engine, file, start + DIRECTORY_SIZE));
    *directory = file->bytes + start;
    size_t count = read_16(*directory + 4);
    KISH_TRY(check_extent(engine, file, start + DIRECTORY_SIZE + count * RECORD_SIZE));
    for (size_t i = 0; i < count; i++) {
        const uint8_t* record = *directory + DIRECTORY_SIZE + i * RECORD_SIZE;
        KISH_TRY(check_extent(engine, file, (uint64_t)read_32(record + 8) + read_32(record + 12)));
    }
    return KISH_OK;
}

static Table find_table(const Fetch* file, const uint8_t* directory, const char* tag) {
    for (size_t i = 0; i < read_16(directory + 4); i++) {
        const uint8_t* record = directory + DIRECTORY_SIZE + i * RECORD_SIZE;
        if (memcmp(record, tag, 4) == 0) return (Table){file->bytes + read_32(record + 8), read_32(record + 12)};
    }
    return (Table){0};
}

static kish_result read_font(kish_engine* engine, Font* font, const Fetch* file, const kish_font_options* options) {
    const uint8_t* directory = NULL;
    KISH_TRY(find_directory(engine, file, options->face, &directory));
    Table head = find_table(file, directory, "head"), maxp = find_table(file, directory, "maxp");
    uint32_t units = head.size >= 54 && read_32(head.bytes + 12) == 0x5F0F3CF5 ? read_16(head.bytes + 18) : 0;
    uint32_t glyph_count = maxp.size >= 6 ? read_16(maxp.bytes + 4) : 0;
    const char* flawed = NULL;
    if (find_table(file, directory, "hhea").size < 36) flawed = "hhea";
    if (!find_table(file, directory, "hmtx").size) flawed = "hmtx";
    if (!glyph_count) flawed = "maxp";
    if (units < 16 || units > 16384) flawed = "head";
    if (flawed) return KISH_FAIL(engine, KISH_ERROR_MALFORMED, "the font's table \"%s\" is missing or corrupt", flawed);
    bool quadratic = find_table(file, directory, "glyf").size && find_table(file, directory, "loca").size;
    if (!quadratic && !find_table(file, directory, "CFF ").size && !find_table(file, directory, "CFF2").size)
        return KISH_FAIL(engine, KISH_ERROR_UNSUPPORTED, "the font has no outlines");
    return kish_open_font(engine, font, file, options, units, glyph_count);
}

static void read_file(Load* load) {
    kish_check_load(load, read_font(load->engine, kish_target_of(load), load->file, &((FontLoad*)load)->options));
}

static void tell_texts(Load* load) {
    kish_check_load(load, kish_settle_font(load->engine, kish_target_of(load)));
}

// After a failure, texts go on with their other fonts.
static void finish(Load* load) {
    Font* font = kish_target_of(load);
    if (font && load->result) kish_settle_font(load->engine, font);
}

static Load* start(kish_engine* engine, const char* path, const kish_font_options* font,
                   const kish_load_options* options) {
    static const LoadType TYPE = {sizeof(FontLoad), kish_start_font_fetch, {read_file, tell_texts}, finish};
    if (font && !(font->weight >= 0 && font->weight <= 1000)) {
        KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "a font's weight must be from 0 to 1000");
        return NULL;
    }
    Load* load =
        kish_start_load(engine, &TYPE, kish_create_object(engine, &kish_font_type, sizeof(Font)), path, options);
    if (load && font) ((FontLoad*)load)->options = *font;
    return load;
}

kish_font kish_start_loading_font(kish_engine* engine, const char* path, const kish_font_options* font,
                                  const kish_load_options* options) {
    return (kish_font){kish_target_id(start(engine, path, font, options))};
}

kish_font kish_load_font(kish_engine* engine, const char* path, const kish_font_options* font,
                         const kish_load_options* options) {
    return (kish_font){kish_complete_load(start(engine, path, font, options))};
}
