// Vertex attributes. A geometry interleaves those that it has, in this order.
#pragma once

#include <stdint.h>

typedef enum Attribute {
    ATTRIBUTE_POSITION,
    ATTRIBUTE_NORMAL,
    ATTRIBUTE_TANGENT,
    ATTRIBUTE_UV0,
    ATTRIBUTE_UV1,
    ATTRIBUTE_COLOR,
    ATTRIBUTE_UV2, // only files have these two
    ATTRIBUTE_UV3,
    ATTRIBUTE_COUNT,
} Attribute;

// One bit for each attribute.
typedef uint32_t AttributeSet;
// And one more, in what a recipe is offered, for lines and points.
enum { ATTRIBUTES_WITHOUT_FACES = 1 << ATTRIBUTE_COUNT };

enum { MAX_UV_SETS = 4 };

static inline Attribute kish_uv_attribute(uint32_t set) {
    return (Attribute)(set < 2 ? ATTRIBUTE_UV0 + set : ATTRIBUTE_UV2 + set - 2);
}

typedef struct AttributeInfo {
    const char* name; // of its variable in mesh.wgsl
    uint32_t floats;
} AttributeInfo;

extern const AttributeInfo kish_attributes[ATTRIBUTE_COUNT];

// In floats. That of ATTRIBUTE_COUNT is the stride.
uint32_t kish_attribute_offset(AttributeSet set, Attribute attribute);
