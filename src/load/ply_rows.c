// Little-endian rows of one size are used where they lie. Any others are walked value by value, and copied as such.
#include "load/json_reader.h"
#include "load/ply.h"

#include <math.h>

typedef struct Cursor {
    const uint8_t *at, *end;
    PlyEncoding encoding;
    kish_result result;
} Cursor;

// Adds the digits at the cursor to `value`, and gives their number.
static int read_digits(Cursor* cursor, double* value) {
    int count = 0;
    for (; cursor->at < cursor->end && (uint8_t)(*cursor->at - '0') <= 9 && count < 300; count++)
        *value = *value * 10 + (*cursor->at++ - '0');
    return count;
}

static bool take(Cursor* cursor, const char* word) {
    size_t length = 0;
    while (word[length] && cursor->at + length < cursor->end && (cursor->at[length] | ' ') == word[length]) length++;
    if (!word[length]) cursor->at += length;
    return !word[length];
}

static double read_sign(Cursor* cursor) {
    if (take(cursor, "-")) return -1;
    take(cursor, "+");
    return 1;
}

// strtod would follow the host's locale, and read past the end of a file that has no zero after it.
static double read_decimal(Cursor* cursor) {
    while (cursor->at < cursor->end && *cursor->at <= ' ') cursor->at++;
    if (cursor->at == cursor->end) return cursor->result = KISH_ERROR_TRUNCATED, 0;
    double sign = read_sign(cursor), value = 0, exponent = 0;
    int whole = read_digits(cursor, &value), fraction = take(cursor, ".") ? read_digits(cursor, &value) : 0;
    if (!whole && !fraction) {
        if (take(cursor, "infinity") || take(cursor, "inf")) return sign * INFINITY;
        if (take(cursor, "nan")) return NAN;
    } else if (take(cursor, "e")) {
        double exponent_sign = read_sign(cursor);
        read_digits(cursor, &exponent);
        exponent *= exponent_sign;
    }
    if (cursor->at < cursor->end && *cursor->at > ' ') cursor->result = KISH_ERROR_MALFORMED;
    return sign * value * pow(10, exponent - fraction);
}

static void read_value(Cursor* cursor, PlyType type, uint8_t* out) {
    uint32_t size = kish_ply_size_of(type);
    if (cursor->encoding == PLY_TEXT) {
        double value = read_decimal(cursor);
        float single = (float)value;
        int64_t whole = fabs(value) < 0x1p62 ? (int64_t)value : 0;
        memcpy(out, type == PLY_DOUBLE ? (void*)&value : type == PLY_FLOAT ? (void*)&single : &whole, size);
    } else if ((size_t)(cursor->end - cursor->at) < size) {
        cursor->result = KISH_ERROR_TRUNCATED;
    } else {
        for (uint32_t i = 0; i < size; i++) out[i] = cursor->at[cursor->encoding == PLY_BIG_ENDIAN ? size - 1 - i : i];
        cursor->at += size;
    }
}

// `row` is NULL to pass over it.
static void read_row(Cursor* cursor, const PlyElement* element, uint8_t* row) {
    uint8_t spare[sizeof(double)] = {0};
    for (uint32_t i = 0; i < element->property_count && !cursor->result; i++) {
        const PlyProperty* property = &element->properties[i];
        if (!property->length_type) {
            read_value(cursor, property->column.type, row ? row + property->column.offset : spare);
            continue;
        }
        read_value(cursor, property->length_type, spare);
        double length = kish_read_ply_number(spare, (PlyColumn){property->length_type});
        for (uint64_t k = 0; (double)k < length && !cursor->result; k++)
            read_value(cursor, property->column.type, spare);
    }
}

static void read_element(Load* load, Cursor* cursor, PlyElement* element) {
    bool has_lists = false;
    for (uint32_t i = 0; i < element->property_count; i++) has_lists |= element->properties[i].length_type != PLY_NONE;
    uint64_t least_size = element->count * (cursor->encoding == PLY_TEXT ? element->property_count : element->stride);
    if (least_size > (size_t)(cursor->end - cursor->at)) {
        cursor->result = KISH_ERROR_TRUNCATED;
    } else if (!element->property_count || (cursor->encoding == PLY_LITTLE_ENDIAN && !has_lists)) {
        element->rows = cursor->at;
        cursor->at += least_size;
    } else {
        uint8_t* rows =
            element->is_wanted && element->stride ? kish_keep_for(load, (size_t)element->count, element->stride) : NULL;
        for (size_t i = 0; i < element->count && !cursor->result && !load->result; i++)
            read_row(cursor, element, rows ? rows + i * element->stride : NULL);
        element->rows = rows;
    }
    if (!cursor->result) return;
    KISH_FAIL_AT(load, NULL, cursor->result, "the PLY element \"%.*s\", of %.0f rows, %s",
                 (int)KISH_MIN(element->name.length, 100), element->name.text, (double)element->count,
                 cursor->result == KISH_ERROR_TRUNCATED ? "is cut short" : "holds a word that is no number");
}

void kish_read_ply_rows(Load* load, Ply* ply) {
    Cursor cursor = {ply->body, load->file->bytes + load->file->size, ply->encoding};
    uint32_t end = ply->element_count;
    while (end && !ply->elements[end - 1].is_wanted) end--;
    for (uint32_t i = 0; i < end && !load->result; i++) read_element(load, &cursor, &ply->elements[i]);
}
