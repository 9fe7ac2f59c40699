#include "shader/attribute.h"

const AttributeInfo kish_attributes[ATTRIBUTE_COUNT] = {
    [ATTRIBUTE_POSITION] = {"position", 3}, [ATTRIBUTE_NORMAL] = {"normal", 3}, [ATTRIBUTE_TANGENT] = {"tangent", 4},
    [ATTRIBUTE_UV0] = {"uv0", 2},           [ATTRIBUTE_UV1] = {"uv1", 2},       [ATTRIBUTE_COLOR] = {"color", 4},
    [ATTRIBUTE_UV2] = {"uv2", 2},           [ATTRIBUTE_UV3] = {"uv3", 2},
};

uint32_t kish_attribute_offset(AttributeSet set, Attribute attribute) {
    uint32_t offset = 0;
    for (uint32_t i = 0; i < attribute; i++) offset += (set >> i & 1) * kish_attributes[i].floats;
    return offset;
}
