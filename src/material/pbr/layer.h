// The optional parts of a PBR material. Each is a file whose setter hands over a PbrLayerKind, so that one which is
// never set is not even linked.
#pragma once

#include "scene/material.h"

#include <kish/pbr.h>

// A material while it is being described.
typedef struct Pbr {
    Recipe* recipe;
    const kish_pbr_def* def;
    bool has_normals;
    bool irradiance_per_pixel; // otherwise irradiance_at runs in the vertex stage, as in Babylon.js
} Pbr;

// A material has one layer in each place at most, and their fragments fill each slot in this order.
typedef enum PbrPlace {
    PBR_GAMMA_ALBEDO,
    PBR_SPECULAR,
    PBR_SPECULAR_GLOSSINESS,
    PBR_LIGHT_FALLOFF,
    PBR_LOCAL_ENVIRONMENT,
    PBR_SKYBOX,
    PBR_ANISOTROPY,
    PBR_BENT_NORMALS,
    PBR_TRANSLUCENCY,
    PBR_TRANSMISSION,
    PBR_SHEEN,
    PBR_IRIDESCENCE,
    PBR_CLEARCOAT,
    PBR_UNLIT,
    PBR_LIGHTMAP,
} PbrPlace;

typedef struct PbrLayerKind {
    PbrPlace place;
    const void* defaults; // a def, which starts with a kish_cookie
    uint32_t def_size;
    void (*describe)(Pbr* pbr, const void* def);
} PbrLayerKind;

typedef struct PbrLayer {
    MaterialLayer link;
    const PbrLayerKind* kind;
    const void* def; // `storage`, except while a new def is on trial
    uint64_t storage[];
} PbrLayer;

extern const MaterialKind kish_pbr_kind;

// Copies `def`. NULL empties the kind's place.
kish_result kish_set_pbr_layer(kish_engine* engine, kish_material handle, const PbrLayerKind* kind, const void* def);
// The kind's defaults if the material has no such layer.
const void* kish_get_pbr_layer(kish_engine* engine, kish_material handle, const PbrLayerKind* kind);

// For a layer that is only on or off, whose kind needs no defaults and has no size.
kish_result kish_switch_pbr_layer(kish_engine* engine, kish_material handle, const PbrLayerKind* kind, bool on);

// Like kish_use_map, but a missing map is declared as white.
void kish_use_factor_map(const Pbr* pbr, const char* name, const kish_map* map);
// Declares `name`_frame, from the geometry's tangents or else from `name`_uv.
void kish_use_tangent_frame(const Pbr* pbr, const char* name);

// The sheen's fragment and its table, for one who declares its parameters.
void kish_use_sheen(Recipe* recipe, bool albedo_scaling);

// Fails the material unless a layer's values are as `rule` says.
#define PBR_REQUIRE(pbr, condition, rule)                                                                              \
    do {                                                                                                               \
        if (!(condition))                                                                                              \
            kish_fail_recipe((pbr)->recipe, KISH_FAIL((pbr)->recipe->engine, KISH_ERROR_INVALID_ARGUMENT, rule));      \
    } while (0)

// Defines a layer's three public functions, from the file's DEFAULTS and describe().
#define PBR_LAYER_FUNCTIONS(name, place)                                                                               \
    static const PbrLayerKind KIND = {place, &DEFAULTS, sizeof DEFAULTS, describe};                                    \
    kish_##name##_def kish_default_##name##_def(void) {                                                                \
        return DEFAULTS;                                                                                               \
    }                                                                                                                  \
    kish_##name##_def kish_get_pbr_##name(kish_engine* engine, kish_material material) {                               \
        return *(const kish_##name##_def*)kish_get_pbr_layer(engine, material, &KIND);                                 \
    }                                                                                                                  \
    kish_result kish_set_pbr_##name(kish_engine* engine, kish_material material, const kish_##name##_def* def) {       \
        return kish_set_pbr_layer(engine, material, &KIND, def);                                                       \
    }
