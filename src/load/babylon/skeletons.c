// Skeletons. A file's bones move in their mesh's space, so they become nodes below that mesh.
#include "base/memory.h"
#include "load/babylon/babylon.h"

#include <string.h>

void kish_babylon_list_skeletons(Babylon* babylon) {
    Load* load = &babylon->load;
    const Json* list = kish_babylon_objects(load, load->json, "skeletons");
    Rigging* rigging = kish_keep_for(load, kish_count_of(list), sizeof *rigging);
    KISH_EACH(json, list) {
        rigging->skeleton = json;
        kish_babylon_register(babylon, ID_SKELETON, json, rigging++);
    }
}

static bool stands_still(Load* load, const Entry* mesh) {
    return mesh->outer.id == mesh->inner.id &&
           !kish_count_of(kish_read_value(load, mesh->json, "animations", JSON_ARRAY));
}

// The meshes of one character mostly do, and can then share their bones.
static bool share_a_space(Load* load, const Entry* a, const Entry* b) {
    kish_transform first = kish_get_transform(load->engine, a->node),
                   second = kish_get_transform(load->engine, b->node);
    return a->parent == b->parent && kish_hash(0, &first, sizeof first) == kish_hash(0, &second, sizeof second) &&
           stands_still(load, a) && stands_still(load, b);
}

typedef struct Bone {
    kish_node node;
    kish_mat4 bind; // from the bone's space to the mesh's
} Bone;

static Bone add_bone(Babylon* babylon, const Rigging* rigging, const Json* json, const Bone* parent) {
    Load* load = &babylon->load;
    kish_mat4 matrix = kish_create_identity_mat4();
    kish_babylon_vector(load, kish_require(load, json, "matrix"), "matrix", matrix.m, 16);
    Bone bone = {.bind = kish_multiply_mat4(&parent->bind, &matrix)};
    const Entry* linked =
        kish_babylon_follow(babylon, ID_MESH, json, "linkedTransformNodeUniqueId", "linkedTransformNodeId");
    if (linked) return (Bone){linked->node, bone.bind};

    const char* name = kish_read_string(load, json, "name");
    if (!load->result) bone.node = kish_create_transform_node(load->engine, name);
    if (!kish_babylon_adopt(babylon, json, bone.node, parent->node)) return bone;
    kish_transform transform = kish_decompose_mat4(&matrix);
    kish_check_at(load, json, kish_set_transform(load->engine, bone.node, &transform));
    PlacedBone* placed = KISH_PUSH(load->engine, babylon->bones);
    if (kish_check_made(load, placed != NULL) && placed)
        *placed = (PlacedBone){rigging->skeleton, json, rigging->owner->json, bone.node};
    return bone;
}

static void add_bones(Babylon* babylon, Rigging* rigging, const Json* list) {
    Load* load = &babylon->load;
    uint32_t count = rigging->joint_count - 1;
    Bone *bones = kish_allocate_for(load, count, sizeof *bones),
         top = {rigging->owner->inner, kish_create_identity_mat4()};
    for (uint32_t i = 0; i <= count && !load->result; i++) {
        rigging->joints[i] = top.node;
        rigging->inverse_binds[i] = top.bind;
    }
    KISH_EACH(json, list) {
        uint32_t place = kish_index_of(json);
        float parent = kish_babylon_number(load, json, "parentBoneIndex", -1);
        float index = kish_babylon_number(load, json, "index", (float)place);
        if (parent >= (float)place) KISH_MALFORMED(load, json, "its parent, %g, must come before it", (double)parent);
        if (load->result) break;
        bones[place] = add_bone(babylon, rigging, json, parent < 0 ? &top : &bones[(uint32_t)parent]);
        if (index < 0 || index >= (float)count) continue; // it moves no vertices
        rigging->joints[(uint32_t)index] = bones[place].node;
        kish_invert_mat4(&bones[place].bind, &rigging->inverse_binds[(uint32_t)index]);
    }
    kish_free(load->engine, bones);
}

const Rigging* kish_babylon_rig(Babylon* babylon, const Entry* mesh) {
    Load* load = &babylon->load;
    Rigging* rigging = kish_babylon_follow(babylon, ID_SKELETON, mesh->source, "skeletonUniqueId", "skeletonId");
    if (!rigging || (rigging->owner && share_a_space(load, rigging->owner, mesh))) return rigging;
    const Json* list = kish_babylon_objects(load, rigging->skeleton, "bones");
    if (!rigging->owner) {
        rigging->joint_count = kish_count_of(list) + 1;
        rigging->joints = kish_keep_for(load, rigging->joint_count, sizeof(kish_node));
        rigging->inverse_binds = kish_keep_for(load, rigging->joint_count, sizeof(kish_mat4));
    }
    rigging->owner = mesh;
    add_bones(babylon, rigging, list);
    return load->result ? NULL : rigging;
}

// Four influences for each vertex. Joints are packed a byte each, unless there are as many of them as of weights.
typedef struct InfluenceSet {
    NumberList joints, weights;
} InfluenceSet;

static InfluenceSet read_set(Babylon* babylon, const Json* data, const char* joints_key, const char* weights_key) {
    Load* load = &babylon->load;
    InfluenceSet set = {kish_read_number_list(load, &babylon->lists, data, joints_key),
                        kish_read_number_list(load, &babylon->lists, data, weights_key)};
    uint32_t count = kish_read_number_list(load, &babylon->lists, data, "positions").count / 3;
    if (set.joints.count &&
        (set.weights.count != count * 4ULL || (set.joints.count != count && set.joints.count != set.weights.count))) {
        KISH_MALFORMED(load, data, "\"%s\" and \"%s\" must have four influences for each of its %u vertices",
                       joints_key, weights_key, count);
    }
    return set;
}

void kish_babylon_skin(Babylon* babylon, const Rigging* rigging, const Piece* piece, kish_node part) {
    Load* load = &babylon->load;
    const InfluenceSet sets[] = {read_set(babylon, piece->data, "matricesIndices", "matricesWeights"),
                                 read_set(babylon, piece->data, "matricesIndicesExtra", "matricesWeightsExtra")};
    if (!sets[0].joints.count) return;
    uint32_t each = sets[1].joints.count ? 8 : 4;
    size_t total = (size_t)piece->geometry->vertex_count * each;
    uint32_t* joints = kish_allocate_for(load, total, sizeof(uint32_t) + sizeof(float));
    if (!joints) return;
    float* weights = (float*)(joints + total);
    for (size_t i = 0; i < total; i++) {
        const InfluenceSet* set = &sets[i % each / 4];
        size_t vertex = piece->picks[i / each], lane = i % 4;
        bool packed = set->joints.count != set->weights.count;
        joints[i] =
            packed ? set->joints.items[vertex].whole >> lane * 8 & 255 : set->joints.items[vertex * 4 + lane].whole;
        weights[i] = set->weights.items[vertex * 4 + lane].real;
    }
    kish_skin_data skin = {rigging->joint_count, rigging->joints, rigging->inverse_binds, each, joints, weights};
    kish_check_at(load, piece->data, kish_set_skin(load->engine, part, &skin));
    kish_free(load->engine, joints);
}
