// The optional parts of a Standard material. Each one's setter hands over its table, so the others link to nothing.
#pragma once

#include "gpu/texture.h"
#include "scene/material.h"

#include <kish/standard.h>

// In the order in which they are described.
typedef enum StandardPlace { PLACE_REFLECTION, PLACE_FRESNEL, PLACE_MAPS, STANDARD_PLACES } StandardPlace;

typedef struct StandardPartKind {
    StandardPlace place;
    const void* defaults;
    uint32_t def_size;
    void (*describe)(Recipe* recipe, const void* def);
} StandardPartKind;

// The material holds it.
typedef struct StandardPart {
    Object object;
    const StandardPartKind* kind;
    const void* def; // `storage`, except while a new one is tried
    uint64_t storage[];
} StandardPart;

// The material's whole def. Parts are no MaterialLayers, as they decide cut-outs, which every view of it needs.
typedef struct Standard {
    kish_standard_def def;
    StandardPart* parts[STANDARD_PLACES];
} Standard;

extern const MaterialKind kish_standard_kind;

// A NULL def takes the part away, and the getter then gives its defaults.
kish_result kish_set_standard_part(kish_engine* engine, kish_material handle, const StandardPartKind* kind,
                                   const void* def);
const void* kish_get_standard_part(kish_engine* engine, kish_material handle, const StandardPartKind* kind);

// Whether sampling it gives linear light, which this material has to encode again.
bool kish_samples_as_linear(const Texture* texture);
