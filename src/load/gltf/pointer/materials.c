// Pointers at materials. Their tracks drive the model's top node, which keeps a table of what they aim at. A clip may
// outlive that table, so a track's `user` is no address but a packed Aim.
#include "base/memory.h"
#include "load/gltf/keep.h"
#include "load/gltf/materials/fields.h"
#include "load/gltf/pointer/pointer.h"

#include <string.h>

#define BASE(name, kind, member, within) {name, PBR_BASE, kind, offsetof(kish_pbr_def, member), within}
static const GltfField CORE_FIELDS[] = {
    BASE("baseColorFactor", 4, base_color, "pbrMetallicRoughness"),
    BASE("metallicFactor", 1, metallic, "pbrMetallicRoughness"),
    BASE("roughnessFactor", 1, roughness, "pbrMetallicRoughness"),
    BASE("baseColorTexture", FIELD_SRGB_MAP, base_color_map, "pbrMetallicRoughness"),
    BASE("metallicRoughnessTexture", FIELD_LINEAR_MAP, metallic_roughness_map, "pbrMetallicRoughness"),
    BASE("alphaCutoff", 1, alpha_cutoff, NULL),
    BASE("scale", 1, normal_scale, "normalTexture"),
    BASE("strength", 1, occlusion_strength, "occlusionTexture"),
    BASE("normalTexture", FIELD_LINEAR_MAP, normal_map, NULL),
    BASE("occlusionTexture", FIELD_LINEAR_MAP, occlusion_map, NULL),
    BASE("emissiveTexture", FIELD_SRGB_MAP, emissive_map, NULL),
    {0},
};

// Floats that lie side by side in a def.
typedef struct Span {
    uint8_t place, width;
    uint16_t offset;
    bool is_uv_scale;
} Span;

// What a def keeps only in a product or a formula.
enum { SOURCE_EMISSIVE = 0, SOURCE_STRENGTH = 3, SOURCE_IOR, SOURCE_FLOATS };

typedef struct Target {
    kish_material material; // its meshes keep it alive
    float sources[SOURCE_FLOATS];
    bool keeps_ior; // a file's 0 stands for specular-glossiness, which no pointer may end
} Target;

typedef struct Targets {
    Object object;
    ARRAY(Span) spans; // all different
    Target items[];    // for each of the file's materials
} Targets;

enum { SPAN_BITS = 10, MAX_MATERIALS = 1 << (32 - SPAN_BITS) };

typedef struct Aim {
    Target* target;
    const Targets* targets;
    uint32_t detail; // a span, or the first float of a source
} Aim;

static void finish_targets(kish_engine* engine, void* object) {
    kish_free(engine, ((Targets*)object)->spans.items);
}

static const ObjectType TARGETS = {KISH_TEXT("animated materials"), finish_targets};

static Aim unpack_aim(kish_engine* engine, kish_node node, const void* user) {
    Targets* targets = kish_gltf_kept_on(engine, (uint32_t)node.id, &TARGETS);
    return (Aim){&targets->items[(uintptr_t)user >> SPAN_BITS], targets, (uintptr_t)user % (1 << SPAN_BITS)};
}

static void set_span(kish_engine* engine, kish_node node, const float* values, void* user) {
    Aim aim = unpack_aim(engine, node, user);
    Span span = aim.targets->spans.items[aim.detail];
    GltfDef def;
    if (!kish_gltf_get_def(engine, aim.target->material, span.place, &def)) return;
    char* floats = memcpy((char*)&def + span.offset, values, span.width * sizeof *values);
    if (span.is_uv_scale) kish_gltf_keep_zero_scale((void*)(floats - offsetof(kish_uv_transform, scale_u)));
    kish_gltf_set_def(engine, aim.target->material, span.place, &def);
}

static void get_span(kish_engine* engine, kish_node node, float* values, void* user) {
    Aim aim = unpack_aim(engine, node, user);
    Span span = aim.targets->spans.items[aim.detail];
    GltfDef def;
    if (!kish_gltf_get_def(engine, aim.target->material, span.place, &def)) return;
    memcpy(values, (char*)&def + span.offset, span.width * sizeof *values);
}

static uint32_t width_of_source(uint32_t source) {
    return source == SOURCE_EMISSIVE ? 3 : 1;
}

static void set_source(kish_engine* engine, kish_node node, const float* values, void* user) {
    Aim aim = unpack_aim(engine, node, user);
    if (aim.detail == SOURCE_IOR && aim.target->keeps_ior) return;
    float* sources = aim.target->sources;
    memcpy(&sources[aim.detail], values, width_of_source(aim.detail) * sizeof *values);
    GltfDef def;
    if (aim.detail == SOURCE_IOR) {
        kish_gltf_set_ior(engine, aim.target->material, *values);
    } else if (kish_gltf_get_def(engine, aim.target->material, PBR_BASE, &def)) {
        float strength = sources[SOURCE_STRENGTH];
        def.base.emissive = (kish_color3){sources[0] * strength, sources[1] * strength, sources[2] * strength};
        kish_gltf_set_def(engine, aim.target->material, PBR_BASE, &def);
    }
}

static void get_source(kish_engine* engine, kish_node node, float* values, void* user) {
    Aim aim = unpack_aim(engine, node, user);
    memcpy(values, &aim.target->sources[aim.detail], width_of_source(aim.detail) * sizeof *values);
}

// NULL on failure.
static Targets* add_target(Gltf* gltf, const Json* json) {
    Load* load = &gltf->load;
    uint32_t content = (uint32_t)gltf->content.id, count = json->parent->count;
    if (count > MAX_MATERIALS) {
        KISH_FAIL_AT(load, json->parent, KISH_ERROR_LIMIT, "pointers reach at most %d materials", MAX_MATERIALS);
        return NULL;
    }
    if (!kish_gltf_kept_on(load->engine, content, &TARGETS)) {
        Targets* made = kish_create_object(load->engine, &TARGETS, sizeof *made + count * sizeof(Target));
        kish_gltf_keep(gltf, content, &TARGETS, made);
        kish_disown(load->engine, made);
    }
    Targets* targets = kish_gltf_kept_on(load->engine, content, &TARGETS);
    if (!targets) return NULL;
    Target* target = &targets->items[kish_index_of(json)];
    target->material = gltf->materials[kish_index_of(json)];
    kish_read_floats(load, json, "emissiveFactor", &target->sources[SOURCE_EMISSIVE], 3);
    target->sources[SOURCE_STRENGTH] = kish_read_float(
        load, kish_gltf_extension(gltf, json, "KHR_materials_emissive_strength"), "emissiveStrength", 1);
    target->sources[SOURCE_IOR] =
        kish_read_float(load, kish_gltf_extension(gltf, json, "KHR_materials_ior"), "ior", GLTF_DEFAULT_IOR);
    target->keeps_ior = target->sources[SOURCE_IOR] == 0;
    return targets;
}

// Its width is 0 if the pointer names no part of the field.
static Span match_field(Pointer pointer, const GltfField* field) {
    Span span = {field->place, .offset = field->offset};
    if (field->within && !kish_gltf_take_steps(&pointer, field->within)) return span;
    if (!kish_gltf_take_steps(&pointer, field->name)) return span;
    if (field->kind < FIELD_SRGB_MAP && !*pointer.rest) span.width = field->kind;
    if (field->kind < FIELD_SRGB_MAP || !kish_gltf_take_steps(&pointer, "extensions/KHR_texture_transform"))
        return span;

    bool rotation = kish_gltf_ends_with(&pointer, "rotation");
    span.is_uv_scale = kish_gltf_ends_with(&pointer, "scale");
    span.offset += offsetof(kish_map, transform);
    if (rotation) span.offset += offsetof(kish_uv_transform, rotation);
    if (span.is_uv_scale) span.offset += offsetof(kish_uv_transform, scale_u);
    span.width = span.is_uv_scale || kish_gltf_ends_with(&pointer, "offset") ? 2 : rotation;
    return span;
}

static Span find_span(Pointer pointer) {
    const GltfField* field = CORE_FIELDS;
    if (kish_gltf_take_steps(&pointer, "extensions")) {
        const kish_gltf_feature* const* feature = pointer.gltf->features;
        while (*feature && !((*feature)->fields && kish_gltf_take_steps(&pointer, (*feature)->extension))) feature++;
        field = *feature ? (*feature)->fields : NULL;
    }
    Span span = {0};
    for (; field && field->name && !span.width; field++) span = match_field(pointer, field);
    return span;
}

static void drive(const Pointer* pointer, const Json* material, uint32_t detail, uint32_t width,
                  kish_custom_property property) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): it is never followed
    property.user = (void*)((uintptr_t)kish_index_of(material) << SPAN_BITS | detail);
    pointer->take(pointer, pointer->gltf->content, width, property);
}

void kish_gltf_point_at_material(Pointer* pointer, const Json* material) {
    static const struct {
        const char* path;
        uint32_t source;
    } SOURCES[] = {{"emissiveFactor", SOURCE_EMISSIVE},
                   {"extensions/KHR_materials_emissive_strength/emissiveStrength", SOURCE_STRENGTH},
                   {"extensions/KHR_materials_ior/ior", SOURCE_IOR}};
    Gltf* gltf = pointer->gltf;
    Targets* targets = add_target(gltf, material);
    if (!targets) return;
    for (size_t i = 0; i < KISH_COUNT(SOURCES); i++) {
        if (!kish_gltf_ends_with(pointer, SOURCES[i].path)) continue;
        drive(pointer, material, SOURCES[i].source, width_of_source(SOURCES[i].source),
              (kish_custom_property){set_source, get_source, NULL});
    }

    Span span = find_span(*pointer);
    if (!span.width) return;
    uint32_t index = 0;
    for (; index < targets->spans.count; index++) {
        const Span* known = &targets->spans.items[index];
        if (known->place == span.place && known->offset == span.offset) break;
    }
    if (index == targets->spans.count &&
        !kish_gltf_made(gltf, KISH_RESIZE(gltf->load.engine, targets->spans, index + 1)))
        return;
    targets->spans.items[index] = span;
    drive(pointer, material, index, span.width, (kish_custom_property){set_span, get_span, NULL});
}
