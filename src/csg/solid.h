// A solid: its shape in Manifold, and the materials that its faces came with.
#pragma once

#include "csg/binding.h"
#include "scene/geometry.h"

#include <kish/csg.h>

typedef struct Solid {
    Object object;
    Binding* binding;
    uint32_t shape;
    ARRAY(Object*) materials;
} Solid;

extern const ObjectType kish_solid_type;

// One with no shape yet. NULL on failure, as for a NULL binding.
Solid* kish_begin_solid(kish_engine* engine, Binding* binding);
// Its handle, or for a failure null, having ended it. It takes NULL.
kish_csg kish_end_solid(kish_engine* engine, Solid* solid, kish_result result);
bool kish_keep_material(kish_engine* engine, Solid* solid, Object* material);

// A run's source is its material's slot in the object table, and then its geometry's attributes.
enum { SOURCE_ATTRIBUTES = (1 << ATTRIBUTE_COUNT) - 1 };

static inline uint32_t kish_source_of(const Object* material, AttributeSet attributes) {
    return (uint32_t)kish_id_of(material) << ATTRIBUTE_COUNT | attributes;
}

// Where each attribute starts in a solid's vertex. The common ones come first, as a vertex ends after the last in use.
static inline uint32_t kish_solid_offset(Attribute attribute) {
    static const uint8_t OFFSETS[ATTRIBUTE_COUNT] = {
        [ATTRIBUTE_NORMAL] = 3, [ATTRIBUTE_UV0] = 6,  [ATTRIBUTE_TANGENT] = 8, [ATTRIBUTE_COLOR] = 12,
        [ATTRIBUTE_UV1] = 16,   [ATTRIBUTE_UV2] = 18, [ATTRIBUTE_UV3] = 20,
    };
    return OFFSETS[attribute];
}

static inline kish_vec3 kish_position_in(const SolidMesh* mesh, uint32_t vertex) {
    const float* at = (const float*)mesh->fields[FIELD_VERTICES].items + (size_t)vertex * mesh->stride;
    return (kish_vec3){at[0], at[1], at[2]};
}

// The volume is negative if it is inside out.
kish_csg_measures kish_measure_solid_mesh(const SolidMesh* mesh);
