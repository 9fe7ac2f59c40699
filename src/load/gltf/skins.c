// Skins: a skeleton for each, and the influences of the primitives that use one.
#include "animation/deformer.h"
#include "base/memory.h"
#include "load/gltf/accessor.h"

#include <math.h>
#include <string.h>

enum { MAX_SETS = MAX_INFLUENCES / 4 };

typedef struct Reader {
    const Json* skins;
    Skeleton** skeletons; // by their indices in the file
} Reader;

// NULL if there are none, or on failure.
static kish_mat4* read_inverse_binds(Gltf* gltf, const Json* skin, uint32_t joint_count) {
    Load* load = &gltf->load;
    Accessor accessor;
    if (!kish_gltf_find_accessor(gltf, skin, "inverseBindMatrices", &accessor)) return NULL;
    if (accessor.components != 16 || accessor.count < joint_count) {
        KISH_MALFORMED(load, skin, "its %u joints need as many 4 x 4 inverseBindMatrices, and it has %u", joint_count,
                       accessor.components == 16 ? accessor.count : 0);
    }
    if (!accessor.data) accessor.count = joint_count; // a count that no bytes stand behind
    kish_mat4* matrices = kish_allocate_for(load, accessor.count, sizeof *matrices);
    if (!matrices) return NULL;
    kish_gltf_read_floats(gltf, &accessor, matrices->m, 16);
    for (size_t i = 0; i < (size_t)joint_count * 16; i++) {
        if (!isfinite(matrices[i / 16].m[i % 16])) KISH_MALFORMED(load, accessor.json, "a matrix is NaN or infinite");
    }
    return matrices;
}

static Skeleton* read_skeleton(Gltf* gltf, const Json* skin) {
    Load* load = &gltf->load;
    const Json* joints = kish_read_value(load, skin, "joints", JSON_ARRAY);
    uint32_t count = kish_count_of(joints);
    if (!count) KISH_MALFORMED(load, skin, "it has no joints");
    kish_mat4* inverse_binds = read_inverse_binds(gltf, skin, count);
    Skeleton* skeleton = load->result ? NULL : kish_create_skeleton(load->engine, count, inverse_binds);
    kish_gltf_made(gltf, kish_id_of(skeleton));
    kish_free(load->engine, inverse_binds);
    for (uint32_t i = 0; skeleton && i < count; i++) {
        const Json* node = kish_gltf_link(gltf, &joints->items[i], NULL, GLTF_NODES);
        if (node) skeleton->joints[i] = kish_gltf_need_node(gltf, node);
    }
    return skeleton;
}

// Finds JOINTS_n or WEIGHTS_n.
static bool find_set(Gltf* gltf, const Json* attributes, const char* prefix, uint32_t set, uint32_t vertex_count,
                     Accessor* accessor) {
    char name[16] = {0};
    size_t length = strlen(prefix);
    memcpy(name, prefix, length + 1);
    if (set >= 10) name[length++] = (char)('0' + set / 10);
    name[length] = (char)('0' + set % 10);
    if (!kish_gltf_find_accessor(gltf, attributes, name, accessor)) return false;
    if (accessor->components != 4 || accessor->count != vertex_count) {
        KISH_MALFORMED(&gltf->load, attributes, "%s has %u elements of %u components, not %u of 4", name,
                       accessor->count, accessor->components, vertex_count);
    }
    return !gltf->load.result;
}

// NULL if the primitive has none, or on failure.
static Influences* read_influences(Gltf* gltf, const GltfPart* part, uint32_t joint_count) {
    Load* load = &gltf->load;
    const Json* attributes = kish_read_value(load, part->primitive_json, "attributes", JSON_OBJECT);
    const Geometry* geometry = part->primitive->geometry;
    Accessor joint_sets[MAX_SETS + 1], weight_sets[MAX_SETS + 1];
    uint32_t sets = 0;
    for (; sets <= MAX_SETS; sets++) {
        bool has_joints = find_set(gltf, attributes, "JOINTS_", sets, part->primitive->source_count, &joint_sets[sets]);
        bool has_weights =
            find_set(gltf, attributes, "WEIGHTS_", sets, part->primitive->source_count, &weight_sets[sets]);
        if (has_joints != has_weights)
            KISH_MALFORMED(load, attributes, "it has only one of JOINTS_%u and WEIGHTS_%u", sets, sets);
        if (!has_joints || !has_weights) break;
    }
    if (sets > MAX_SETS)
        KISH_FAIL_AT(load, attributes, KISH_ERROR_LIMIT, "a vertex may have at most %d influences", MAX_INFLUENCES);
    if (!sets) return NULL;

    uint32_t* joints = kish_allocate_for(load, geometry->vertex_count, sets * sizeof(uint32_t[4]));
    float* weights = kish_allocate_for(load, geometry->vertex_count, sets * sizeof(float[4]));
    for (uint32_t set = 0; set < sets && !load->result; set++) {
        kish_gltf_read_uints(gltf, kish_gltf_pick(&joint_sets[set], part->primitive), joints + set * 4, sets * 4);
        kish_gltf_read_floats(gltf, kish_gltf_pick(&weight_sets[set], part->primitive), weights + set * 4, sets * 4);
    }
    const char* flaw = NULL;
    Influences* influences =
        load->result ? NULL
                     : kish_create_influences(load->engine, geometry, joint_count, sets * 4, joints, weights, &flaw);
    if (flaw) KISH_MALFORMED(load, attributes, "%s, which has %u joints", flaw, joint_count);
    kish_gltf_made(gltf, kish_id_of(influences));
    kish_free(load->engine, joints);
    kish_free(load->engine, weights);
    return influences;
}

// NULL if it has no skin, or on failure.
static Skeleton* skeleton_of(Gltf* gltf, const GltfPart* part, const Reader* reader) {
    const Json* skin = kish_read_link(&gltf->load, part->node_json, "skin", reader->skins);
    if (!skin) return NULL;
    Skeleton** shared = &reader->skeletons[kish_index_of(skin)];
    return *shared = *shared ? *shared : read_skeleton(gltf, skin);
}

static void read_part_skeleton(Gltf* gltf, const GltfPart* part, void* context) {
    skeleton_of(gltf, part, context);
}

static void skin_part(Gltf* gltf, const GltfPart* part, void* context) {
    Load* load = &gltf->load;
    Skeleton* skeleton = skeleton_of(gltf, part, context);
    if (!skeleton || load->result) return;
    if (!part->primitive->influences) part->primitive->influences = read_influences(gltf, part, skeleton->joint_count);
    Influences* influences = part->primitive->influences;
    if (!influences) return;
    // They may have been read for another node's skin.
    if (influences->boxes.items[influences->boxes.count - 1].joint >= skeleton->joint_count) {
        KISH_MALFORMED(load, part->node_json, "a vertex's joint is out of range for the skin");
        return;
    }
    kish_gltf_made(gltf, kish_skin_mesh(load->engine, part->mesh, influences, skeleton));
}

static void read_skins(Gltf* gltf) {
    Load* load = &gltf->load;
    Reader reader = {kish_read_value(load, load->json, "skins", JSON_ARRAY)};
    reader.skeletons = (Skeleton**)kish_allocate_for(load, kish_count_of(reader.skins), sizeof(Skeleton*));
    if (!reader.skeletons) return;
    // All skeletons come first, so that their matrices lie together in the heap, and a frame uploads them in one write.
    kish_gltf_visit_parts(gltf, read_part_skeleton, &reader);
    if (reader.skins) kish_gltf_visit_parts(gltf, skin_part, &reader);
    for (uint32_t i = 0; i < kish_count_of(reader.skins); i++) kish_disown(load->engine, reader.skeletons[i]);
    kish_free(load->engine, (void*)reader.skeletons);
}

const kish_gltf_feature* kish_gltf_skins(void) {
    static const kish_gltf_feature FEATURE = {.hooks[GLTF_NODES_BUILT] = read_skins};
    return &FEATURE;
}
