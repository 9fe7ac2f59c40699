#include "load/env/rgbe.h"

#include "gpu/image.h"
#include "load/json_reader.h"
#include "load/spending.h"

#include <string.h>

typedef struct Cursor {
    const uint8_t *at, *end;
} Cursor;

typedef enum RowResult { ROW_READ, ROW_CUT_SHORT, ROW_TOO_LONG } RowResult;

static bool has(const Cursor* cursor, size_t count) {
    return (size_t)(cursor->end - cursor->at) >= count;
}

static bool skip_text(Cursor* cursor, const char* text) {
    size_t length = strlen(text);
    if (!has(cursor, length) || memcmp(cursor->at, text, length) != 0) return false;
    cursor->at += length;
    return true;
}

static void skip_line(Cursor* cursor) {
    while (has(cursor, 1) && *cursor->at++ != '\n') continue;
}

static uint32_t read_count(Cursor* cursor) {
    uint32_t count = 0;
    while (skip_text(cursor, " ")) continue;
    for (; has(cursor, 1) && *cursor->at >= '0' && *cursor->at <= '9'; cursor->at++) {
        count = KISH_MIN(count, 100000000) * 10 + (uint32_t)(*cursor->at - '0');
    }
    while (skip_text(cursor, " ")) continue;
    return count;
}

static bool read_header(Load* load, Cursor* cursor, Panorama* panorama, bool* bottom_up) {
    if (!skip_text(cursor, "#?")) KISH_MALFORMED(load, NULL, "it is not a Radiance .hdr file");
    do {
        skip_line(cursor);
        if (skip_text(cursor, "FORMAT=32-bit_rle_xyze")) {
            KISH_FAIL_AT(load, NULL, KISH_ERROR_UNSUPPORTED, "its colours are XYZ, and only RGB is supported");
        }
    } while (!load->result && has(cursor, 1) && !skip_text(cursor, "\n") && !skip_text(cursor, "\r\n"));
    if (!has(cursor, 1)) KISH_FAIL_AT(load, NULL, KISH_ERROR_TRUNCATED, "the file is cut short inside its header");

    *bottom_up = skip_text(cursor, "+Y");
    if (*bottom_up || skip_text(cursor, "-Y")) panorama->height = read_count(cursor);
    if (panorama->height && skip_text(cursor, "+X")) panorama->width = read_count(cursor);
    skip_line(cursor);
    if (!panorama->width)
        KISH_MALFORMED(load, NULL, "its size is not given as \"-Y height +X width\" or \"+Y height +X width\"");
    return kish_check_limit(load, NULL, KISH_LIMIT_IMAGE_PIXELS, (uint64_t)panorama->width * panorama->height) &&
           kish_check_load(load, kish_check_image_size(load->engine, panorama->width, panorama->height));
}

// Each channel in turn, as runs and literal stretches.
static RowResult read_planes(Cursor* cursor, uint8_t (*row)[4], uint32_t width) {
    for (int channel = 0; channel < 4; channel++) {
        for (uint32_t x = 0; x < width;) {
            if (!has(cursor, 2)) return ROW_CUT_SHORT;
            uint32_t code = *cursor->at++, literal = code <= 128, count = literal ? code : code - 128;
            if (count > width - x) return ROW_TOO_LONG;
            if (literal && !has(cursor, count)) return ROW_CUT_SHORT;
            const uint8_t* values = cursor->at;
            for (uint32_t i = 0; i < count; i++) row[x++][channel] = values[i * literal];
            cursor->at += literal ? count : 1;
        }
    }
    return ROW_READ;
}

// Whole pixels, where (1, 1, 1, n) repeats the one before, and each further such mark counts 256 times as much.
static RowResult read_pixels(Cursor* cursor, uint8_t (*row)[4], uint32_t width) {
    for (uint32_t x = 0, shift = 0; x < width; cursor->at += 4) {
        if (!has(cursor, 4)) return ROW_CUT_SHORT;
        const uint8_t* pixel = cursor->at;
        bool repeat = x && pixel[0] == 1 && pixel[1] == 1 && pixel[2] == 1;
        uint32_t count = repeat ? (uint32_t)pixel[3] << shift : 1;
        if (count > width - x) return ROW_TOO_LONG;
        for (; count; count--, x++) memcpy(row[x], repeat ? row[x - 1] : pixel, 4);
        shift = repeat ? KISH_MIN(shift + 8, 24) : 0;
    }
    return ROW_READ;
}

static RowResult read_row(Cursor* cursor, uint8_t (*row)[4], uint32_t width) {
    const uint8_t* mark = cursor->at;
    if (width < 8 || !has(cursor, 4) || mark[0] != 2 || mark[1] != 2 || mark[2] & 0x80)
        return read_pixels(cursor, row, width);
    cursor->at += 4;
    return (uint32_t)(mark[2] << 8 | mark[3]) == width ? read_planes(cursor, row, width) : ROW_TOO_LONG;
}

bool kish_read_rgbe(Load* load, Panorama* panorama) {
    Cursor cursor = {load->file->bytes, load->file->bytes + load->file->size};
    bool bottom_up;
    if (!read_header(load, &cursor, panorama, &bottom_up)) return false;
    uint32_t width = panorama->width, height = panorama->height;
    if (!has(&cursor, (size_t)height * 4))
        KISH_FAIL_AT(load, NULL, KISH_ERROR_TRUNCATED, "the file is too short for %u rows", height);
    panorama->pixels = kish_allocate_for(load, (size_t)width * height, 4);
    for (uint32_t y = 0; y < height && !load->result; y++) {
        RowResult result =
            read_row(&cursor, panorama->pixels + (size_t)(bottom_up ? height - 1 - y : y) * width, width);
        if (result == ROW_CUT_SHORT)
            KISH_FAIL_AT(load, NULL, KISH_ERROR_TRUNCATED, "the file is cut short in row %u", y);
        if (result == ROW_TOO_LONG) KISH_MALFORMED(load, NULL, "row %u is not %u pixels long", y, width);
    }
    return !load->result;
}
