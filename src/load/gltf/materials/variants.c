// KHR_materials_variants. The model keeps the names, and each mesh the materials that it may be given.
#include "base/memory.h"
#include "load/gltf/keep.h"
#include "scene/material.h"

#include <string.h>

static const char NAME[] = "KHR_materials_variants";

typedef struct Names {
    Object object;
    uint32_t count;
    char* items[];
} Names;

typedef struct Choice {
    uint32_t variant;
    Material* material;
} Choice;

typedef struct Wardrobe {
    Object object;
    Names* names;
    Material* usual;
    ARRAY(Choice) choices;
} Wardrobe;

static void finish_names(kish_engine* engine, void* object) {
    const Names* names = object;
    for (uint32_t i = 0; i < names->count; i++) kish_free(engine, names->items[i]);
}

static void finish_wardrobe(kish_engine* engine, void* object) {
    const Wardrobe* wardrobe = object;
    for (uint32_t i = 0; i < wardrobe->choices.count; i++) kish_release(engine, wardrobe->choices.items[i].material);
    kish_free(engine, wardrobe->choices.items);
    kish_release(engine, wardrobe->usual);
    kish_release(engine, wardrobe->names);
}

static const ObjectType NAMES = {KISH_TEXT("variants"), finish_names};
static const ObjectType WARDROBE = {KISH_TEXT("variant materials"), finish_wardrobe};

typedef struct Reader {
    const Json* variants;
    Names* names;
} Reader;

static void read_mapping(Gltf* gltf, const Reader* reader, const Json* json, Wardrobe* wardrobe) {
    Load* load = &gltf->load;
    const Json* material = kish_gltf_link(gltf, kish_require(load, json, "material"), "material", GLTF_MATERIALS);
    const Json* variants = kish_read_value(load, json, "variants", JSON_ARRAY);
    for (uint32_t i = 0; material && i < kish_count_of(variants); i++) {
        const Json* variant = kish_read_link(load, &variants->items[i], NULL, reader->variants);
        Choice* choice = variant ? KISH_PUSH(load->engine, wardrobe->choices) : NULL;
        if (!kish_gltf_made(gltf, choice != NULL) || !choice) return;
        uint64_t id = gltf->materials[kish_index_of(material)].id;
        *choice = (Choice){kish_index_of(variant), kish_retain(kish_find(load->engine, NULL, id))};
    }
}

static void dress_part(Gltf* gltf, const GltfPart* part, void* context) {
    Load* load = &gltf->load;
    const Reader* reader = context;
    const Json* mappings =
        kish_read_value(load, kish_gltf_extension(gltf, part->primitive_json, NAME), "mappings", JSON_ARRAY);
    if (!mappings) return;
    Wardrobe* made = part->primitive->variants ? NULL : kish_create_object(load->engine, &WARDROBE, sizeof *made);
    if (made) {
        part->primitive->variants = made;
        made->names = kish_retain(reader->names);
        made->usual = kish_retain(kish_find(load->engine, NULL, part->primitive->material.id));
        for (uint32_t i = 0; i < mappings->count; i++) read_mapping(gltf, reader, &mappings->items[i], made);
    }
    kish_gltf_keep(gltf, part->mesh, &WARDROBE, part->primitive->variants);
    kish_disown(load->engine, made);
}

static void read_variants(Gltf* gltf) {
    Load* load = &gltf->load;
    const Json* variants = kish_read_value(load, kish_gltf_extension(gltf, load->json, NAME), "variants", JSON_ARRAY);
    if (!variants) return;
    Names* names = kish_create_object(load->engine, &NAMES, sizeof *names + variants->count * sizeof(char*));
    kish_gltf_keep(gltf, (uint32_t)gltf->content.id, &NAMES, names);
    for (; names && names->count < variants->count && !load->result; names->count++) {
        const char* name = kish_read_string(load, &variants->items[names->count], "name");
        names->items[names->count] = kish_copy_text(load->engine, name ? name : "");
        kish_gltf_made(gltf, names->items[names->count] != NULL);
    }
    kish_gltf_visit_parts(gltf, dress_part, &(Reader){variants, names});
    kish_disown(load->engine, names);
}

const kish_gltf_feature* kish_gltf_materials_variants(void) {
    static const kish_gltf_feature FEATURE = {NAME, {[GLTF_NODES_BUILT] = read_variants}};
    return &FEATURE;
}

const char* kish_get_variant_name(kish_engine* engine, kish_node root, uint32_t index) {
    const Names* names = kish_gltf_kept_below(engine, root, &NAMES);
    return names && index < names->count ? names->items[index] : NULL;
}

static bool is_known(const Names* names, const char* name) {
    for (uint32_t i = 0; names && i < names->count; i++) {
        if (strcmp(names->items[i], name) == 0) return true;
    }
    return false;
}

static const Material* choose(const Wardrobe* wardrobe, const char* name) {
    for (uint32_t i = 0; name && i < wardrobe->choices.count; i++) {
        const Choice* choice = &wardrobe->choices.items[i];
        if (strcmp(wardrobe->names->items[choice->variant], name) == 0) return choice->material;
    }
    return wardrobe->usual;
}

kish_result kish_select_variant(kish_engine* engine, kish_node root, const char* name) {
    const Nodes* nodes = &engine->nodes;
    uint32_t top = kish_resolve_node(engine, root);
    if (!top) return kish_failure(engine);
    bool known = !name;
    for (uint32_t node = top; node && !known; node = kish_next_node(nodes->links.items, top, node)) {
        const Wardrobe* wardrobe = kish_gltf_kept_on(engine, node, &WARDROBE);
        known = is_known(wardrobe ? wardrobe->names : kish_gltf_kept_on(engine, node, &NAMES), name);
    }
    if (!known) return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "the model has no variant \"%s\"", name);
    for (uint32_t node = top; node; node = kish_next_node(nodes->links.items, top, node)) {
        const Wardrobe* wardrobe = kish_gltf_kept_on(engine, node, &WARDROBE);
        if (!wardrobe) continue;
        kish_set_material(engine, kish_handle_of(nodes, node), (kish_material){kish_id_of(choose(wardrobe, name))});
    }
    return KISH_OK;
}
