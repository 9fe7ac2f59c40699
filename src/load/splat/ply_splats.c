// Splats in PLY: as trainers write them, and in PlayCanvas's compressed form, where runs of 256 share their ranges.
#include "load/ply.h"
#include "load/splat/splat_load.h"

enum { POSITION = 0, SCALE = 3, ROTATION = 6, OPACITY = 10, COLOR = 11, COLUMN_COUNT = 14 };
enum { PACKED_POSITION, PACKED_SCALE, PACKED_COLOR, PACKED_ROTATION };
enum { SPLATS_A_CHUNK = 256, NEEDED_RANGES = 12, RANGE_COUNT = 18, MOST_COEFFICIENTS = 15, MOST_DEGREE = 4 };

static const char* const PLAIN[] = {"x",     "y",     "z",     "scale_0", "scale_1", "scale_2", "rot_0",
                                    "rot_1", "rot_2", "rot_3", "opacity", "f_dc_0",  "f_dc_1",  "f_dc_2"};
static const char* const BYTE_COLORS[] = {"red", "green", "blue"};
static const char* const PACKED[] = {"packed_position", "packed_scale", "packed_color", "packed_rotation"};
static const char* const RANGES[] = {
    "min_x",       "min_y",       "min_z",       "max_x", "max_y", "max_z", "min_scale_x", "min_scale_y", "min_scale_z",
    "max_scale_x", "max_scale_y", "max_scale_z", "min_r", "min_g", "min_b", "max_r",       "max_g",       "max_b"};

typedef struct PlySplats {
    Ply ply;
    const PlyElement *vertices, *chunks, *rests; // the last may be the first
    PlyColumn columns[COLUMN_COUNT], ranges[RANGE_COUNT];
    PlyColumn harmonics[MOST_COEFFICIENTS * 3]; // in the set's order
    bool has_plain_colors, has_plain_opacity;
    uint8_t packed_harmonics[256];
} PlySplats;

// Fails unless it finds the first `needed`.
static void find_columns(Load* load, const PlyElement* element, const char* const* names, uint32_t count,
                         uint32_t needed, PlyColumn* columns) {
    char lacking[256];
    size_t length = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (!columns[i].type) columns[i] = kish_find_ply_column(element, names[i]);
        if (columns[i].type || i >= needed) continue;
        for (const char* letter = length ? ", " : ""; *letter;) lacking[length++] = *letter++;
        for (const char* letter = names[i]; *letter;) lacking[length++] = *letter++;
    }
    if (length) {
        KISH_FAIL_AT(load, NULL, KISH_ERROR_UNSUPPORTED, "this PLY file holds no Gaussian splats: it lacks %.*s",
                     (int)length, lacking);
    }
}

static PlyColumn find_rest(const PlyElement* element, uint32_t number) {
    char name[10] = "f_rest_", *digit = name + strlen("f_rest_");
    if (number > 9) *digit++ = (char)('0' + number / 10);
    *digit = (char)('0' + number % 10);
    return kish_find_ply_column(element, name);
}

// The file has all of the red ones first. It gives the degree that is kept.
static uint32_t find_harmonics(Load* load, PlySplats* self) {
    uint32_t count = 0, degree = 0;
    while (count < 99 && find_rest(self->rests, count).type) count++;
    while (degree < MOST_DEGREE && kish_count_coefficients(degree) * 3 < count) degree++;
    if (kish_count_coefficients(degree) * 3 != count)
        KISH_MALFORMED(load, NULL, "%u f_rest properties fit no degree of harmonics, as 9, 24, 45 and 72 do", count);
    degree = KISH_MIN(degree, MAX_SPLAT_DEGREE);
    for (uint32_t i = 0; i < kish_count_coefficients(degree) * 3; i++)
        self->harmonics[i] = find_rest(self->rests, i % 3 * (count / 3) + i / 3);
    for (int i = 0; i < 256; i++) self->packed_harmonics[i] = kish_signed_to_byte((float)i * (8.F / 255) - 4);
    return degree;
}

static void open_packed(Load* load, PlySplats* self) {
    self->chunks = kish_want_ply_element(&self->ply, "chunk");
    self->rests = kish_want_ply_element(&self->ply, "sh");
    find_columns(load, self->vertices, PACKED, KISH_COUNT(PACKED), KISH_COUNT(PACKED), self->columns);
    find_columns(load, self->chunks, RANGES, RANGE_COUNT, NEEDED_RANGES, self->ranges);
    for (size_t i = 0; i < KISH_COUNT(PACKED); i++) {
        if (kish_ply_size_of(self->columns[i].type) != 4) KISH_MALFORMED(load, NULL, "%s must be a uint", PACKED[i]);
    }
    uint64_t count = self->vertices->count;
    if (!load->result && (self->chunks->count * SPLATS_A_CHUNK < count || (self->rests && self->rests->count < count)))
        KISH_MALFORMED(load, NULL, "it has too few chunks or harmonics for %.0f splats", (double)count);
}

static void open_plain(Load* load, PlySplats* self) {
    self->rests = self->vertices;
    self->has_plain_colors = !kish_find_ply_column(self->vertices, PLAIN[COLOR]).type;
    if (self->has_plain_colors) find_columns(load, self->vertices, BYTE_COLORS, 3, 0, self->columns + COLOR);
    self->columns[OPACITY] = kish_find_ply_column(self->vertices, "opacity_linear");
    self->has_plain_opacity = self->columns[OPACITY].type;
    find_columns(load, self->vertices, PLAIN, COLUMN_COUNT, COLUMN_COUNT, self->columns);
}

static void open_ply(SplatLoad* splats) {
    Load* load = &splats->load;
    PlySplats* self = splats->state;
    kish_read_ply_header(load, &self->ply);
    self->vertices = kish_want_ply_element(&self->ply, "vertex");
    if (!self->vertices) KISH_MALFORMED(load, NULL, "the PLY file has no element \"vertex\"");
    if (!self->vertices || load->result) return;
    (kish_find_ply_column(self->vertices, PACKED[0]).type ? open_packed : open_plain)(load, self);
    uint32_t degree = find_harmonics(load, self);
    kish_admit_splats(load, self->vertices->count, degree);
    kish_read_ply_rows(load, &self->ply);
    kish_expect_splats(splats, self->vertices->count, degree, 0);
}

static const uint8_t* row_of(const PlyElement* element, size_t index) {
    return element->rows + index * element->stride;
}

static f32x4 read_vector(const uint8_t* row, const PlyColumn* columns, int count) {
    f32x4 vector = {0};
    for (int i = 0; i < count; i++) vector[i] = kish_read_ply_float(row, columns[i]);
    return vector;
}

static kish_vec3 exponentials_of(f32x4 logarithms) {
    return (kish_vec3){expf(logarithms[0]), expf(logarithms[1]), expf(logarithms[2])};
}

static void decode_plain(const PlySplats* self, uint32_t index, kish_splat* splat) {
    const uint8_t* row = row_of(self->vertices, index);
    splat->position = kish_narrow(read_vector(row, self->columns + POSITION, 3));
    splat->scale = exponentials_of(read_vector(row, self->columns + SCALE, 3));
    f32x4 color = read_vector(row, self->columns + COLOR, 3);
    f32x4 rotation = read_vector(row, self->columns + ROTATION, 4);
    float opacity = kish_read_ply_float(row, self->columns[OPACITY]);
    if (!self->has_plain_opacity) opacity = kish_sigmoid(opacity);
    if (kish_any4((color + rotation + opacity) * 0 != 0))
        splat->position.x = NAN; // bytes would hide it from the sealing
    if (self->has_plain_colors && self->columns[COLOR].type < PLY_FLOAT) color /= 255;
    for (int i = 0; i < 3; i++)
        splat->color[i] = self->has_plain_colors ? kish_unit_to_byte(color[i]) : kish_base_color_byte(color[i]);
    splat->color[3] = kish_unit_to_byte(opacity);
    kish_put_splat_rotation(splat, rotation);
}

static f32x4 split_11_10_11(uint32_t bits) {
    return (f32x4){(float)(bits >> 21), (float)(bits >> 11 & 1023), (float)(bits & 2047)} /
           (f32x4){2047, 1023, 2047, 1};
}

// `ranges` are the least and most of the position, the scale and the colour.
static void decode_packed(const PlySplats* self, uint32_t index, const f32x4 ranges[6], kish_splat* splat) {
    const uint8_t* row = row_of(self->vertices, index);
    uint32_t words[KISH_COUNT(PACKED)];
    for (size_t i = 0; i < KISH_COUNT(PACKED); i++) words[i] = kish_u32_at(row + self->columns[i].offset);
    splat->position = kish_narrow(ranges[0] + (ranges[1] - ranges[0]) * split_11_10_11(words[PACKED_POSITION]));
    splat->scale = exponentials_of(ranges[2] + (ranges[3] - ranges[2]) * split_11_10_11(words[PACKED_SCALE]));
    f32x4 others = {0};
    for (int i = 0; i < 3; i++) {
        float share = (float)(words[PACKED_COLOR] >> (24 - i * 8) & 255) / 255;
        splat->color[i] = kish_unit_to_byte(ranges[4][i] + (ranges[5][i] - ranges[4][i]) * share);
        others[i] = ((float)(words[PACKED_ROTATION] >> (20 - i * 10) & 1023) / 1023 - 0.5F) * 1.41421356F;
    }
    splat->color[3] = (uint8_t)words[PACKED_COLOR];
    kish_put_splat_rotation(splat, kish_complete_quaternion(others, words[PACKED_ROTATION] >> 30));
}

static void decode_harmonics(const PlySplats* self, const SplatSet* set, uint32_t index) {
    const uint8_t* row = row_of(self->rests, index);
    uint8_t* out = kish_harmonics_of(set, index);
    for (uint32_t i = 0, count = kish_count_coefficients(set->degree) * 3; i < count; i++) {
        PlyColumn column = self->harmonics[i];
        if (column.type == PLY_UCHAR) {
            out[i] = self->packed_harmonics[row[column.offset]];
            continue;
        }
        float value = kish_read_ply_float(row, column);
        out[i] = kish_signed_to_byte(value);
        if (!isfinite(value)) kish_splats_of(set)[index].position.x = NAN;
    }
}

static bool decode(const SplatLoad* splats, uint32_t begin, uint32_t end) {
    const PlySplats* self = splats->state;
    f32x4 ranges[RANGE_COUNT / 3] = {0};
    for (uint32_t i = begin; i < end; i++) {
        if (self->chunks && (i == begin || i % SPLATS_A_CHUNK == 0)) {
            const uint8_t* chunk = row_of(self->chunks, i / SPLATS_A_CHUNK);
            for (size_t k = 0; k < KISH_COUNT(ranges); k++) ranges[k] = read_vector(chunk, self->ranges + k * 3, 3);
            if (!self->ranges[RANGE_COUNT - 1].type) ranges[5] = (f32x4){1, 1, 1}; // the first files had no such range
        }
        kish_splat* splat = kish_splats_of(splats->set) + i;
        if (self->chunks) decode_packed(self, i, ranges, splat);
        if (!self->chunks) decode_plain(self, i, splat);
        if (splats->set->degree) decode_harmonics(self, splats->set, i);
    }
    return true;
}

const SplatFormat kish_ply_splats = {sizeof(PlySplats), {open_ply}, decode};
