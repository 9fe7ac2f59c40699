// Morph targets: the offsets of each primitive, and the weights of each node that shows it.
#include "animation/deformer.h"
#include "base/memory.h"
#include "load/gltf/accessor.h"
#include "load/spending.h"

typedef struct Source {
    Gltf* gltf;
    const Json* targets;
    const GltfPrimitive* primitive;
} Source;

static kish_result read_offsets(void* context, uint32_t index, Attribute attribute, float* out, uint32_t stride) {
    const Source* source = context;
    Load* load = &source->gltf->load;
    const Json* target = &source->targets->items[index];
    const char* name = source->gltf->semantics[attribute];
    Accessor accessor;
    if (!kish_gltf_find_accessor(source->gltf, target, name, &accessor)) return load->result;
    // A tangent's sign does not morph, and a colour's alpha need not.
    uint32_t components = KISH_MIN(kish_attributes[attribute].floats, 3);
    if (attribute == ATTRIBUTE_COLOR && accessor.components == 4) components = 4;
    if (accessor.components != components || accessor.count != source->primitive->source_count) {
        KISH_MALFORMED(load, target, "%s has %u elements of %u components, not %u of %u", name, accessor.count,
                       accessor.components, source->primitive->source_count, components);
    }
    kish_gltf_read_floats(source->gltf, kish_gltf_pick(&accessor, source->primitive), out, stride);
    return load->result;
}

static MorphTargets* read_targets(Gltf* gltf, const Json* json, const GltfPrimitive* primitive) {
    Load* load = &gltf->load;
    AttributeSet attributes = 0;
    for (uint32_t i = 0; i < json->count; i++) {
        for (Attribute k = 0; k < ATTRIBUTE_COUNT; k++) {
            if (kish_read_value(load, &json->items[i], gltf->semantics[k], JSON_NUMBER)) attributes |= 1U << k;
        }
    }
    // Each target is read in full, however few vertices it moves.
    uint64_t floats = (uint64_t)primitive->geometry->vertex_count * kish_attribute_offset(attributes, ATTRIBUTE_COUNT);
    if (!kish_spend(load, json, KISH_LIMIT_DECODED_BYTES, floats * json->count * sizeof(float))) return NULL;
    const char* flaw = NULL;
    MorphTargets* targets = kish_create_morph_targets(load->engine, primitive->geometry, attributes, json->count,
                                                      read_offsets, &(Source){gltf, json, primitive}, &flaw);
    if (flaw) KISH_MALFORMED(load, json, "%s", flaw);
    kish_gltf_made(gltf, kish_id_of(targets));
    return targets;
}

// By custom they are in the mesh's extras. Those may hold anything, so nothing there is an error.
static MorphNames* read_names(Gltf* gltf, const Json* mesh, uint32_t count) {
    kish_engine* engine = gltf->load.engine;
    const Json* list = kish_peek_member(kish_peek_member(mesh, "extras"), "targetNames");
    MorphNames* names = kish_create_morph_names(engine, count);
    kish_gltf_made(gltf, kish_id_of(names));
    for (uint32_t i = 0; names && list && list->type == JSON_ARRAY && i < KISH_MIN(count, list->count); i++) {
        if (list->items[i].type != JSON_STRING) continue;
        names->names[i] = kish_copy_text(engine, list->items[i].string);
        kish_gltf_made(gltf, names->names[i] != NULL);
    }
    return names;
}

static MorphWeights* read_weights(Gltf* gltf, const GltfPart* part, MorphNames* names) {
    Load* load = &gltf->load;
    float* values = kish_allocate_for(load, names->count, sizeof *values);
    if (!kish_read_floats(load, part->node_json, "weights", values, names->count)) {
        kish_read_floats(load, part->mesh_json, "weights", values, names->count);
    }
    MorphWeights* weights = load->result ? NULL : kish_attach_morph_weights(load->engine, part->node, names);
    if (kish_gltf_made(gltf, kish_id_of(weights)))
        kish_write_morph_weights(load->engine, part->node, values, 0, names->count);
    kish_free(load->engine, values);
    return weights;
}

typedef struct Morphs {
    MorphNames** names; // of each mesh's targets, once they are read
    Cache read;         // targets, by all that they were read from
} Morphs;

static void keep(void* object) {
    (void)object;
}

// Meshes that differ only in their materials name the same accessors.
static void find_targets(Gltf* gltf, Morphs* morphs, const Json* json, GltfPrimitive* primitive) {
    const Geometry* geometry = primitive->geometry;
    uint32_t shape[] = {geometry->attributes, geometry->vertex_count, primitive->source_count};
    uint64_t key = kish_hash((uintptr_t)primitive->picks, shape, sizeof shape);
    for (uint32_t i = 0; i < json->count; i++) {
        for (Attribute k = 0; k < ATTRIBUTE_COUNT; k++) {
            const Json* accessor = kish_read_value(&gltf->load, &json->items[i], gltf->semantics[k], JSON_NUMBER);
            key = accessor ? kish_hash(key + 1, &accessor->number, sizeof accessor->number)
                           : kish_hash(key, &k, sizeof k);
        }
    }
    CacheEntry* entry = kish_look_up(gltf->load.engine, &morphs->read, key);
    if (!kish_gltf_made(gltf, entry != NULL)) return;
    MorphTargets* known = entry->object;
    if (known && known->count == json->count) {
        primitive->shown_targets = known;
        return;
    }
    primitive->shown_targets = primitive->morph_targets = read_targets(gltf, json, primitive);
    if (!known) kish_fill_entry(&morphs->read, entry, primitive->morph_targets, keep);
}

static void read_part(Gltf* gltf, const GltfPart* part, void* context) {
    Load* load = &gltf->load;
    Morphs* morphs = context;
    const Json* json = kish_read_value(load, part->primitive_json, "targets", JSON_ARRAY);
    if (!kish_count_of(json)) return;
    if (json->count > MAX_MORPH_TARGETS) {
        KISH_FAIL_AT(load, json, KISH_ERROR_LIMIT, "a mesh may have at most %d morph targets", MAX_MORPH_TARGETS);
        return;
    }
    MorphNames** shared = morphs->names + kish_index_of(part->mesh_json);
    MorphNames* names = *shared = *shared ? *shared : read_names(gltf, part->mesh_json, json->count);
    if (!names) return;
    if (names->count != json->count) {
        KISH_MALFORMED(load, json, "there are %u, and another primitive of the mesh has %u", json->count, names->count);
    }
    if (!part->primitive->shown_targets && !load->result) find_targets(gltf, morphs, json, part->primitive);
}

static void morph_part(Gltf* gltf, const GltfPart* part, void* context) {
    Load* load = &gltf->load;
    MorphTargets* targets = part->primitive->shown_targets;
    if (!targets || load->result) return;
    MorphWeights* weights = kish_find_attachment(load->engine, part->node, &kish_morph_weights_type);
    if (!weights) weights = read_weights(gltf, part, ((Morphs*)context)->names[kish_index_of(part->mesh_json)]);
    if (!load->result) kish_gltf_made(gltf, kish_morph_mesh(load->engine, part->mesh, targets, weights));
}

static void read_morphs(Gltf* gltf) {
    kish_engine* engine = gltf->load.engine;
    uint32_t mesh_count = kish_count_of(gltf->lists[GLTF_MESHES]);
    Morphs morphs = {(MorphNames**)kish_allocate_for(&gltf->load, mesh_count, sizeof(MorphNames*))};
    if (!morphs.names) return;
    // All targets come first, so that the weights lie together in the heap, and a frame uploads them in one write.
    kish_gltf_visit_parts(gltf, read_part, &morphs);
    if (morphs.read.count) kish_gltf_visit_parts(gltf, morph_part, &morphs);
    for (uint32_t i = 0; i < mesh_count; i++) kish_disown(engine, morphs.names[i]);
    kish_free(engine, (void*)morphs.names);
    kish_clear_cache(engine, &morphs.read);
}

const kish_gltf_feature* kish_gltf_morph_targets(void) {
    static const kish_gltf_feature FEATURE = {.hooks[GLTF_NODES_BUILT] = read_morphs};
    return &FEATURE;
}
