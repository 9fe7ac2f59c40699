#include "values.h"

#include "parse.h"

#include <ctype.h>
#include <kish/limits.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool read_text(const char* text, void* field) {
    *(const char**)field = text;
    return *text;
}

static bool parse_between(const char* text, float least, float most, float* number) {
    return parse_numbers(text, number, 1) && *number >= least && *number <= most;
}

bool read_number(const char* text, void* field) {
    return parse_numbers(text, field, 1);
}

bool read_amount(const char* text, void* field) {
    return parse_between(text, 0, INFINITY, field);
}

bool read_share(const char* text, void* field) {
    return parse_between(text, 0, 1, field);
}

bool read_rate(const char* text, void* field) {
    return parse_between(text, 0.01F, 1000, field);
}

bool read_count(const char* text, void* field) {
    return parse_count(text, 1, field);
}

bool read_quality(const char* text, void* field) {
    return parse_count(text, 1, field) && *(uint32_t*)field <= 100;
}

bool read_samples(const char* text, void* field) {
    return parse_count(text, 1, field) && *(uint32_t*)field <= 8;
}

bool read_tile(const char* text, void* field) {
    return parse_count(text, 16, field);
}

bool read_index(const char* text, void* field) {
    Index* index = field;
    return index->given = parse_count(text, 0, &index->value);
}

bool read_index_or_name(const char* text, void* field) {
    Index* index = field;
    index->name = read_index(text, field) ? NULL : text;
    return index->given = *text;
}

bool read_size(const char* text, void* field) {
    return parse_size(text, field);
}

bool read_triple(const char* text, void* field) {
    Triple* triple = field;
    return triple->given = parse_numbers(text, &triple->value.x, 3);
}

bool read_orbit(const char* text, void* field) {
    return read_triple(text, field) && ((Triple*)field)->value.z > 0;
}

bool read_fov(const char* text, void* field) {
    Angle* angle = field;
    return angle->given = parse_between(text, 0, 3.1F, &angle->value);
}

bool read_direction(const char* text, void* field) {
    static const float QUARTER_TURNS[][2] = {{1, 1}, {-1, 1}, {0, 1}, {2, 1}, {1, 0}, {1, 2}};
    Direction* direction = field;
    unsigned side;
    if (!parse_choice(text, "front|back|left|right|top|bottom", &side)) {
        return direction->given = parse_numbers(text, &direction->alpha, 2);
    }
    *direction = (Direction){true, QUARTER_TURNS[side][0] * (float)M_PI_2, QUARTER_TURNS[side][1] * (float)M_PI_2};
    return true;
}

// A matrix given by columns, or one that mirrors or shears, would be a wrong picture with no sign of why.
bool read_camera_matrix(const char* text, void* field) {
    float m[16] = {[15] = 1};
    if (!parse_numbers(text, m, 12) && !parse_numbers(text, m, 16)) return false;
    kish_vec3 axes[3];
    for (int i = 0; i < 3; i++) axes[i] = kish_normalize_vec3((kish_vec3){m[i], m[4 + i], m[8 + i]});
    *(CameraMatrix*)field = (CameraMatrix){true, axes[1], axes[2], {m[3], m[7], m[11]}};
    bool is_affine = fabsf(m[12]) + fabsf(m[13]) + fabsf(m[14]) + fabsf(m[15] - 1) < 1e-4F;
    return is_affine && kish_dot_vec3(kish_cross_vec3(axes[0], axes[1]), axes[2]) > 0.999F;
}

bool read_intrinsics(const char* text, void* field) {
    Intrinsics* intrinsics = field;
    return intrinsics->given = parse_numbers(text, &intrinsics->fx, 4) && intrinsics->fx > 0 && intrinsics->fy > 0;
}

bool read_range(const char* text, void* field) {
    Range* range = field;
    *range = (Range){true, 0, INFINITY};
    return strcmp(text, "all") == 0 ||
           (parse_numbers(text, &range->from, 2) && range->from >= 0 && range->to > range->from);
}

// RGB or RRGGBB, after a # or not.
static bool parse_hex_color(const char* text, kish_color4* color) {
    text += *text == '#';
    size_t length = strlen(text);
    if ((length != 3 && length != 6) || strspn(text, "0123456789abcdefABCDEF") != length) return false;
    unsigned long value = strtoul(text, NULL, 16), bits = length / 3 * 4, most = (1UL << bits) - 1;
    *color = (kish_color4){(float)(value >> 2 * bits) / (float)most, (float)(value >> bits & most) / (float)most,
                           (float)(value & most) / (float)most, 1};
    return true;
}

bool read_background(const char* text, void* field) {
    static const Background NAMED[] = {{BACKGROUND_TRANSPARENT},
                                       {BACKGROUND_ENVIRONMENT, {0, 0, 0, 1}},
                                       {BACKGROUND_COLOR, {1, 1, 1, 1}},
                                       {BACKGROUND_COLOR, {0, 0, 0, 1}}};
    Background* background = field;
    unsigned place;
    bool named = parse_choice(text, "transparent|environment|white|black", &place);
    *background = named ? NAMED[place] : (Background){BACKGROUND_COLOR};
    return named || parse_hex_color(text, &background->color);
}

bool read_ground(const char* text, void* field) {
    unsigned place;
    if (!parse_choice(text, "none|shadow", &place)) return false;
    *(GroundKind*)field = (GroundKind)place;
    return true;
}

bool read_tone_mapping(const char* text, void* field) {
    Index* choice = field;
    return choice->given = parse_choice(text, "none|standard|aces|neutral", &choice->value);
}

bool read_shard(const char* text, void* field) {
    Shard* shard = field;
    char index[16];
    const char* slash = strchr(text, '/');
    if (!slash) return false;
    snprintf(index, sizeof index, "%.*s", (int)(slash - text), text);
    return parse_count(index, 0, &shard->index) && parse_count(slash + 1, 1, &shard->count) &&
           shard->index <= shard->count;
}

// Gives the end of one NAME=N, or NULL. K, M and G are powers of 1,024.
static const char* read_limit(const char* text, uint64_t* limits) {
#define LIMIT_ROW(limit, name, usual, most) {name "=", most},
    static const struct {
        const char* start;
        uint64_t most;
    } ROWS[] = {KISH_LIMIT_TABLE(LIMIT_ROW)};
    static const char UNITS[] = "KMG";
    for (int i = 0; i < KISH_LIMIT_COUNT; i++) {
        if (strstr(text, ROWS[i].start) != text) continue;
        char* end;
        double value = strtod(text + strlen(ROWS[i].start), &end);
        const char* unit = *end ? strchr(UNITS, toupper((unsigned char)*end)) : NULL;
        if (unit) value = ldexp(value, 10 * (int)(unit + 1 - UNITS));
        if (!(value >= 1 && value <= (double)ROWS[i].most)) return NULL;
        limits[i] = (uint64_t)value;
        return end + (unit != NULL);
    }
    return NULL;
}

bool read_limits(const char* text, void* field) {
    while ((text = read_limit(text, field)) && *text == ',') text++;
    return text && !*text;
}
