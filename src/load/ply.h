// Reading a PLY file that is a load's own: text or binary of either byte order, with properties found by name.
#pragma once

#include "load/little_endian.h"
#include "load/load.h"

enum { MAX_PLY_ELEMENTS = 32, MAX_PLY_PROPERTIES = 1024 }; // in a whole file

typedef enum PlyType {
    PLY_NONE,
    PLY_CHAR,
    PLY_UCHAR,
    PLY_SHORT,
    PLY_USHORT,
    PLY_INT,
    PLY_UINT,
    PLY_FLOAT,
    PLY_DOUBLE,
} PlyType;

typedef struct PlyWord {
    const char* text;
    size_t length;
} PlyWord;

// Where a scalar lies in a row.
typedef struct PlyColumn {
    PlyType type; // PLY_NONE if there is no such property
    uint32_t offset;
} PlyColumn;

typedef struct PlyProperty {
    PlyWord name;
    PlyColumn column;
    PlyType length_type; // PLY_NONE unless it is a list
} PlyProperty;

typedef struct PlyElement {
    PlyWord name;
    uint64_t count;
    PlyProperty* properties;
    uint32_t property_count, stride;
    bool is_wanted;
    const uint8_t* rows; // little-endian and without the lists, once they are read
} PlyElement;

typedef enum PlyEncoding { PLY_TEXT, PLY_LITTLE_ENDIAN, PLY_BIG_ENDIAN, PLY_UNSTATED } PlyEncoding;

typedef struct Ply {
    PlyEncoding encoding;
    const uint8_t* body;
    uint32_t element_count, property_count;
    PlyElement elements[MAX_PLY_ELEMENTS];
    PlyProperty properties[MAX_PLY_PROPERTIES];
} Ply;

// ply_header.c. `ply` is zeroed. Both this and kish_read_ply_rows fail through the load.
void kish_read_ply_header(Load* load, Ply* ply);
// Marks it as wanted. NULL if there is none.
PlyElement* kish_want_ply_element(Ply* ply, const char* name);
// It takes NULL.
PlyColumn kish_find_ply_column(const PlyElement* element, const char* name);

// ply_rows.c: gives the wanted elements their rows.
void kish_read_ply_rows(Load* load, Ply* ply);

static inline uint32_t kish_ply_size_of(PlyType type) {
    static const uint8_t SIZES[] = {0, 1, 1, 2, 2, 4, 4, 4, 8};
    return SIZES[type];
}

static inline double kish_read_ply_number(const uint8_t* row, PlyColumn column) {
    const uint8_t* at = row + column.offset;
    switch (column.type) {
    case PLY_CHAR: return (int8_t)*at;
    case PLY_UCHAR: return *at;
    case PLY_SHORT: return (int16_t)kish_u16_at(at);
    case PLY_USHORT: return kish_u16_at(at);
    case PLY_INT: return (int32_t)kish_u32_at(at);
    case PLY_UINT: return kish_u32_at(at);
    case PLY_FLOAT: return kish_f32_at(at);
    case PLY_DOUBLE: return kish_f64_at(at);
    default: return 0;
    }
}

static inline float kish_read_ply_float(const uint8_t* row, PlyColumn column) {
    return column.type == PLY_FLOAT ? kish_f32_at(row + column.offset) : (float)kish_read_ply_number(row, column);
}
