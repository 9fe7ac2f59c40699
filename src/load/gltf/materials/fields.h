// What the material extensions share. Each lists where its members go in a def, for the loader and for animations.
#pragma once

#include "load/gltf/gltf.h"
#include "material/pbr/layer.h"

#include <stddef.h>

// From 1 to 4, it is that many floats.
enum { FIELD_SRGB_MAP = 5, FIELD_LINEAR_MAP };
// Stands for the material's own def, where a PbrPlace stands for a layer's.
enum { PBR_BASE = 255 };

// A list of them ends with a null name.
typedef struct GltfField {
    const char* name;
    uint8_t place, kind;
    uint16_t offset;
    const char* within; // the member that holds it, or NULL
} GltfField;

// Room for any def that a field lies in. The material's own is the largest.
typedef union GltfDef {
    kish_pbr_def base;
    kish_transmission_def transmission;
    kish_translucency_def translucency;
} GltfDef;

// False, with no error, if the material has ended or has no such layer.
bool kish_gltf_get_def(kish_engine* engine, kish_material handle, uint32_t place, GltfDef* def);
// For a place that the getter has found.
kish_result kish_gltf_set_def(kish_engine* engine, kish_material handle, uint32_t place, const GltfDef* def);

// Reads the fields of that place into `def`. Those that are absent stay as they are.
void kish_gltf_read_fields(Gltf* gltf, const Json* json, const GltfField* fields, uint32_t place, void* def);
// Whether a layer of this weight can ever show.
bool kish_gltf_may_show(Gltf* gltf, float weight);

// Gives the result of the setter that it ends with.
typedef kish_result (*GltfMaterialReader)(Gltf* gltf, const Json* extension, kish_material material);
void kish_gltf_extend_materials(Gltf* gltf, const char* name, GltfMaterialReader read);

// ior.c
#define GLTF_DEFAULT_IOR 1.5F
kish_result kish_gltf_set_ior(kish_engine* engine, kish_material material, float ior);

// Defines the public function of KHR_materials_`name`, from the file's read_extension().
#define GLTF_MATERIAL_FEATURE(function, name, hook, field_list)                                                        \
    static void extend_materials(Gltf* gltf) {                                                                         \
        kish_gltf_extend_materials(gltf, "KHR_materials_" name, read_extension);                                       \
    }                                                                                                                  \
    const kish_gltf_feature* function(void) {                                                                          \
        static const kish_gltf_feature FEATURE = {                                                                     \
            "KHR_materials_" name, {[hook] = extend_materials}, .fields = (field_list)};                               \
        return &FEATURE;                                                                                               \
    }
