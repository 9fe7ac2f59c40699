// The bad values of each type.
#include "arguments.h"

#include <float.h>
#include <math.h>
#include <string.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))

static Spoiling spoil_real(const Spot* spot, uint32_t number) {
    static const char* const NAMES[] = {"NaN", "infinity", "0", "-1", "the greatest", "-1e30", "1e8", "1e-40"};
    bool is_float = spot->field->type->size == sizeof(float);
    const double values[] = {NAN, INFINITY, 0, -1, is_float ? FLT_MAX : DBL_MAX, -1e30, 1e8, 1e-40};
    if (number >= COUNT(values)) return (Spoiling){0};
    if (is_float) *(float*)spot->place = (float)values[number];
    if (!is_float) *(double*)spot->place = values[number];
    return (Spoiling){NAMES[number]};
}

static Spoiling spoil_integer(const Spot* spot, uint32_t number) {
    static const char* const NAMES[] = {"0", "1", "all ones", "the top bit", "all but the top bit", "65,537"};
    size_t size = spot->field->type->size;
    uint64_t top = (uint64_t)1 << (size * 8 - 1);
    const uint64_t values[] = {0, 1, UINT64_MAX, top, top - 1, 65537};
    if (number >= COUNT(values)) return (Spoiling){0};
    memcpy(spot->place, &values[number], size);
    return (Spoiling){NAMES[number], .is_huge = number > 1};
}

// Past the three that are out of range, each of its own values.
static Spoiling spoil_enumeration(const Spot* spot, uint32_t number) {
    uint32_t last = spot->field->type->last;
    if (number > last + 3) return (Spoiling){0};
    *(uint32_t*)spot->place = number < 3 ? (uint32_t[]){last + 1, 1 << 30, UINT32_MAX}[number] : number - 3;
    return (Spoiling){number < 3 ? "out of range" : "another value"};
}

// Past the four that name nothing, each prop of its type.
static Spoiling spoil_handle(const Spot* spot, uint32_t number) {
    uint64_t* id = spot->place;
    const char* type = spot->field->type->name;
    switch (number) {
    case 0: *id = 0; return (Spoiling){"null"};
    case 1: *id ^= (uint64_t)1 << 62; return (Spoiling){"stale", true};
    case 2: *id = UINT64_MAX; return (Spoiling){"all ones", true};
    case 3: *id = need(strcmp(type, "kish_scene") ? scene : surface); return (Spoiling){"of another type", true};
    default: number -= 4;
    }
    for (const Prop* prop = PROPS; prop < PROPS + PROP_COUNT; prop++) {
        if (strcmp(prop->type, type) != 0 || number--) continue;
        *id = need(prop->make);
        return (Spoiling){prop->name};
    }
    return (Spoiling){0};
}

static Spoiling spoil_pointer(const Spot* spot, uint32_t number) {
    static const char* const NAMES[] = {"NULL", "empty", "very long", "no UTF-8"};
    static char long_text[5000];
    memset(long_text, 'a', sizeof long_text - 1);
    const char* texts[] = {NULL, "", long_text, "%s%n\xFF\xC0\xE2"};
    if (number >= (spot->stars == 1 && spot->field->type->kind == CHARACTER ? COUNT(texts) : 1)) return (Spoiling){0};
    *(const char**)spot->place = texts[number];
    return (Spoiling){NAMES[number]};
}

Spoiling spoil(const Spot* spot, uint32_t number) {
    const Field* field = spot->field;
    switch (spot->stars ? CALLBACK : field->type->kind) {
    case CALLBACK: return spoil_pointer(spot, number);
    case REAL: return spoil_real(spot, number);
    case SIGNED:
    case UNSIGNED: return spoil_integer(spot, number);
    case ENUMERATION: return spoil_enumeration(spot, number);
    case HANDLE: return spoil_handle(spot, number);
    default: break;
    }
    if (number || field->type->kind == OPAQUE) return (Spoiling){0};
    if (field->type->kind == BOOLEAN) *(bool*)spot->place ^= true;
    if (field->type->kind == COOKIE) *(kish_cookie*)spot->place = 0;
    if (field->type->kind == BYTE || field->type->kind == CHARACTER) memset(spot->place, 'a', field->length);
    return (Spoiling){"changed"};
}
