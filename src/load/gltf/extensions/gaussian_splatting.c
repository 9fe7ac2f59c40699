// KHR_gaussian_splatting. A primitive of points that has it becomes a cloud of splats.
#include "base/memory.h"
#include "load/gltf/accessor.h"
#include "splat/cloud.h"

#include <string.h>

#define NAME "KHR_gaussian_splatting"

// A primitive's splats, which all the nodes that show it share.
typedef struct Shared {
    const GltfPrimitive* primitive;
    SplatSet* set;
} Shared;

typedef struct Reading {
    Gltf* gltf;
    const GltfPart* part;
    const Json* attributes;
    const SplatSet* set;
    f32x4* values; // of the latest attribute
    ARRAY(Shared) shared;
} Reading;

// False if it is absent, or on failure.
static bool read_attribute(Reading* reading, const char* name, uint32_t components, bool is_needed) {
    Load* load = &reading->gltf->load;
    const GltfPrimitive* primitive = reading->part->primitive;
    Accessor accessor;
    if (is_needed) kish_require(load, reading->attributes, name);
    if (!kish_gltf_find_accessor(reading->gltf, reading->attributes, name, &accessor)) return false;
    if (accessor.count != primitive->source_count || accessor.components < components || accessor.components > 4) {
        KISH_MALFORMED(load, reading->attributes, "%s has %u elements of %u components, not %u of %u", name,
                       accessor.count, accessor.components, primitive->source_count, components);
        return false;
    }
    memset(reading->values, 0, primitive->geometry->vertex_count * sizeof(f32x4));
    kish_gltf_read_floats(reading->gltf, kish_gltf_pick(&accessor, primitive), (float*)reading->values, 4);
    for (uint32_t i = 0; i < reading->set->count; i++) { // bytes would hide these from the sealing
        if (kish_any4(reading->values[i] * 0 != 0)) kish_splats_of(reading->set)[i].position.x = NAN;
    }
    return !load->result;
}

static const char* name_coefficient(char name[static 64], uint32_t degree, uint32_t number) {
    static const char PATTERN[] = NAME ":SH_DEGREE_0_COEF_0";
    memcpy(name, PATTERN, sizeof PATTERN);
    name[sizeof PATTERN - sizeof "0_COEF_0"] = (char)('0' + degree);
    name[sizeof PATTERN - sizeof "0"] = (char)('0' + number);
    return name;
}

// COLOR_0 is there for viewers that draw points, and serves where there is nothing better.
static void read_colors(Reading* reading, const SplatSet* set) {
    kish_splat* splats = kish_splats_of(set);
    bool has_base = read_attribute(reading, NAME ":SH_DEGREE_0_COEF_0", 3, false);
    if (!has_base && !read_attribute(reading, "COLOR_0", 3, true)) return;
    for (uint32_t i = 0; i < set->count; i++) {
        f32x4 color = reading->values[i];
        for (int k = 0; k < 4; k++)
            splats[i].color[k] = (has_base ? kish_base_color_byte : kish_unit_to_byte)(color[k]);
    }
    if (!read_attribute(reading, NAME ":OPACITY", 1, has_base)) return;
    for (uint32_t i = 0; i < set->count; i++) splats[i].color[3] = kish_unit_to_byte(reading->values[i][0]);
}

static void read_shapes(Reading* reading, const SplatSet* set) {
    kish_splat* splats = kish_splats_of(set);
    const f32x4* values = reading->values;
    if (!read_attribute(reading, "POSITION", 3, true)) return;
    for (uint32_t i = 0; i < set->count; i++) splats[i].position = kish_narrow(values[i]);
    if (!read_attribute(reading, NAME ":SCALE", 3, true)) return;
    for (uint32_t i = 0; i < set->count; i++) splats[i].scale = kish_narrow(values[i]);
    if (!read_attribute(reading, NAME ":ROTATION", 4, true)) return;
    for (uint32_t i = 0; i < set->count; i++)
        kish_put_splat_rotation(&splats[i], __builtin_shufflevector(values[i], values[i], 3, 0, 1, 2));
}

static void read_harmonics(Reading* reading, const SplatSet* set) {
    char name[64];
    for (uint32_t degree = 1, place = 0; degree <= set->degree; degree++) {
        for (uint32_t number = 0; number <= degree * 2; number++, place += 3) {
            if (!read_attribute(reading, name_coefficient(name, degree, number), 3, true)) return;
            for (uint32_t i = 0; i < set->count; i++) {
                for (uint32_t k = 0; k < 3; k++)
                    kish_harmonics_of(set, i)[place + k] = kish_signed_to_byte(reading->values[i][k]);
            }
        }
    }
}

// NULL, or half made, on failure.
static SplatSet* read_set(Reading* reading, const Json* extension) {
    Load* load = &reading->gltf->load;
    const Geometry* geometry = reading->part->primitive->geometry;
    if (geometry->topology != KISH_TOPOLOGY_POINTS) KISH_MALFORMED(load, extension, "splats need the mode POINTS");
    reading->attributes = kish_find_member(load, reading->part->primitive_json, "attributes");
    char name[64];
    uint32_t degree = 0;
    while (degree < MAX_SPLAT_DEGREE &&
           kish_find_member(load, reading->attributes, name_coefficient(name, degree + 1, 0)))
        degree++;
    SplatSet* set = load->result ? NULL : kish_begin_splat_set(load->engine, geometry->vertex_count, degree);
    if (!kish_check_made(load, kish_id_of(set)) || !set) return set;

    const char* space = kish_read_string(load, extension, "colorSpace");
    set->flags = space && strcmp(space, "lin_rec709_display") == 0 ? SPLATS_LINEAR : 0;
    reading->values = kish_allocate_for(load, set->count, sizeof(f32x4));
    if (!reading->values) return set;
    reading->set = set;
    read_shapes(reading, set);
    read_colors(reading, set);
    read_harmonics(reading, set);
    kish_free(load->engine, reading->values);
    kish_warn_of_flawed_splats(load->engine, kish_seal_splats(load->engine, set, 0, set->count));
    return set;
}

static void make_cloud(Gltf* gltf, const GltfPart* part, void* context) {
    Reading* reading = context;
    kish_engine* engine = gltf->load.engine;
    const Json* extension = kish_gltf_extension(gltf, part->primitive_json, NAME);
    if (!extension) return;
    uint32_t place = 0;
    while (place < reading->shared.count && reading->shared.items[place].primitive != part->primitive) place++;
    if (place == reading->shared.count) {
        if (!kish_gltf_made(gltf, KISH_PUSH(engine, reading->shared) != NULL)) return;
        reading->part = part;
        reading->shared.items[place] = (Shared){part->primitive, read_set(reading, extension)};
    }
    if (!gltf->load.result)
        kish_check_load(&gltf->load, kish_make_cloud(engine, part->mesh, reading->shared.items[place].set));
}

static void make_clouds(Gltf* gltf) {
    Reading reading = {gltf};
    kish_gltf_visit_parts(gltf, make_cloud, &reading);
    for (uint32_t i = 0; i < reading.shared.count; i++) kish_disown(gltf->load.engine, reading.shared.items[i].set);
    kish_free(gltf->load.engine, reading.shared.items);
}

const kish_gltf_feature* kish_gltf_gaussian_splatting(void) {
    static const kish_gltf_feature FEATURE = {NAME, {[GLTF_NODES_BUILT] = make_clouds}};
    return &FEATURE;
}
