// EXT_mesh_gpu_instancing. Many instances become thin ones. A few become child meshes of their node, which are sorted
// when they are blended, may mirror, and share a draw call with the rest of the file.
#include "base/memory.h"
#include "load/gltf/accessor.h"
#include "load/spending.h"

#include <kish/instances.h>
#include <kish/node.h>

static const char NAME[] = "EXT_mesh_gpu_instancing";

enum { FEWEST_THIN_INSTANCES = 1024, TRANSFORM_FLOATS = sizeof(kish_transform) / sizeof(float) };

typedef struct Instances {
    const Json* node; // whose transforms these are
    kish_transform* transforms;
    uint32_t count;
} Instances;

static bool is_instanced(Gltf* gltf, const Json* node) {
    return kish_gltf_extension(gltf, node, NAME);
}

static const Json* attributes_of(Gltf* gltf, const Json* extension) {
    return kish_read_value(&gltf->load, kish_require(&gltf->load, extension, "attributes"), "attributes", JSON_OBJECT);
}

// All attributes have one count, and a file may have only some of its own.
static uint32_t count_instances(Gltf* gltf, const Json* attributes) {
    Accessor accessor;
    bool any =
        kish_count_of(attributes) && kish_gltf_find_accessor(gltf, attributes, attributes->items->key, &accessor);
    return any ? accessor.count : 1;
}

static void spend_on_part(Gltf* gltf, const GltfPart* part, void* context) {
    (void)context;
    const Json* attributes = attributes_of(gltf, kish_gltf_extension(gltf, part->node_json, NAME));
    if (attributes) kish_spend(&gltf->load, part->node_json, KISH_LIMIT_INSTANCES, count_instances(gltf, attributes));
}

static void read_transforms(Gltf* gltf, const Json* extension, Instances* instances) {
    static const struct {
        const char* name;
        uint32_t first, components;
    } PARTS[] = {{"TRANSLATION", 0, 3}, {"ROTATION", 3, 4}, {"SCALE", 7, 3}};
    Load* load = &gltf->load;
    const Json* json = attributes_of(gltf, extension);
    Accessor accessor;
    instances->count = count_instances(gltf, json);
    kish_free(load->engine, instances->transforms);
    instances->transforms = kish_allocate_for(load, instances->count, sizeof(kish_transform));
    if (!instances->transforms) return;
    for (uint32_t i = 0; i < instances->count; i++) instances->transforms[i] = kish_identity_transform();
    for (size_t i = 0; i < KISH_COUNT(PARTS); i++) {
        if (!kish_gltf_find_accessor(gltf, json, PARTS[i].name, &accessor)) continue;
        if (accessor.count != instances->count || accessor.components != PARTS[i].components) {
            KISH_MALFORMED(load, json, "%s has %u elements of %u components, not %u of %u", PARTS[i].name,
                           accessor.count, accessor.components, instances->count, PARTS[i].components);
            return;
        }
        kish_gltf_read_floats(gltf, &accessor, (float*)instances->transforms + PARTS[i].first, TRANSFORM_FLOATS);
    }
}

static bool suit_thin_instances(const Instances* instances) {
    for (uint32_t i = 0; i < instances->count; i++) {
        kish_vec3 scaling = instances->transforms[i].scaling;
        if (scaling.x * scaling.y * scaling.z < 0) return false;
    }
    return instances->count >= FEWEST_THIN_INSTANCES;
}

static kish_result repeat_thinly(kish_engine* engine, kish_node mesh, const Instances* instances) {
    KISH_TRY(kish_check_finite(engine, instances->transforms, instances->count * sizeof(kish_transform),
                               KISH_TEXT("the transform")));
    KISH_TRY(kish_set_thin_instance_count(engine, mesh, instances->count));
    Affine* matrices = (Affine*)kish_edit_thin_instance_matrices(engine, mesh, 0, instances->count);
    for (uint32_t i = 0; i < instances->count; i++) {
        kish_transform transform = instances->transforms[i];
        transform.rotation = kish_normalize_quat(transform.rotation);
        matrices[i] = kish_compose_affine(&transform);
    }
    return KISH_OK;
}

static void repeat_part(Gltf* gltf, const GltfPart* part, void* context) {
    kish_engine* engine = gltf->load.engine;
    Instances* instances = context;
    const Json* extension = kish_gltf_extension(gltf, part->node_json, NAME);
    if (!extension) return;
    bool is_new = instances->node != part->node_json;
    instances->node = part->node_json;
    if (is_new) read_transforms(gltf, extension, instances);
    if (!instances->transforms) return;

    kish_node first = kish_handle_of(&engine->nodes, part->mesh), parent = kish_handle_of(&engine->nodes, part->node);
    if (suit_thin_instances(instances)) {
        kish_gltf_check(gltf, extension, repeat_thinly(engine, first, instances));
        return;
    }
    if (!kish_spend(&gltf->load, instances->node, KISH_LIMIT_NODES, instances->count)) return;
    if (!instances->count) kish_set_visible(engine, first, false);
    for (uint32_t i = 0; i < instances->count; i++) {
        kish_node mesh = i ? kish_clone_node(engine, first) : first;
        if (!kish_gltf_made(gltf, mesh.id)) return;
        if (i) kish_attach_node(engine, mesh, parent);
        if (!kish_gltf_check(gltf, extension, kish_set_transform(engine, mesh, &instances->transforms[i]))) return;
    }
}

static void repeat_meshes(Gltf* gltf) {
    Instances instances = {0};
    kish_gltf_visit_parts(gltf, spend_on_part, NULL);
    kish_gltf_visit_parts(gltf, repeat_part, &instances);
    kish_free(gltf->load.engine, instances.transforms);
}

static void begin(Gltf* gltf) {
    gltf->wants_child_meshes = is_instanced;
}

const kish_gltf_feature* kish_gltf_mesh_gpu_instancing(void) {
    static const kish_gltf_feature FEATURE = {NAME, {[GLTF_OPENED] = begin, [GLTF_NODES_DRESSED] = repeat_meshes}};
    return &FEATURE;
}
