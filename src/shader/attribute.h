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
    ATTRIBUTE_COUNT,
} Attribute;

// One bit for each attribute.
typedef uint32_t AttributeSet;

typedef struct AttributeInfo {
    const char* name; // of its variable in mesh.wgsl
    uint32_t floats;
} AttributeInfo;

extern const AttributeInfo kish_attributes[ATTRIBUTE_COUNT];

// In floats. That of ATTRIBUTE_COUNT is the stride.
uint32_t kish_attribute_offset(AttributeSet set, Attribute attribute);
