#include "shadow/casters.h"

#include "base/memory.h"
#include "scene/attachment.h"

#include <math.h>

typedef struct SolidDef {
    kish_cookie cookie;
    bool double_sided;
} SolidDef;

static void describe_solid(Recipe* recipe, const void* def) {
    recipe->double_sided = ((const SolidDef*)def)->double_sided;
}

Material* kish_create_solid_caster_material(kish_engine* engine, CasterForm form) {
    static const MaterialKind SOLID = {.def_size = sizeof(SolidDef), .describe = describe_solid};
    kish_material handle = kish_create_material(engine, &SOLID, &(SolidDef){KISH_COOKIE, form == FORM_TWO_SIDED});
    Material* material = kish_retain(kish_find(engine, NULL, handle.id));
    kish_disown(engine, material);
    return material;
}

static bool is_solid(const Recipe* recipe) {
    return recipe->layer <= LAYER_OPAQUE && !recipe->departures.moves_vertices && !recipe->departures.culls_front;
}

void kish_describe_caster(Recipe* recipe, kish_blended_shadow blended) {
    if (is_solid(recipe)) return;
    if (recipe->layer == LAYER_BLENDED) {
        if (blended == KISH_BLENDED_SHADOW_SOFT) kish_use(recipe, &kish_wgsl_dithered_caster);
        recipe->loading |= blended == KISH_BLENDED_SHADOW_NONE; // which leaves it undrawn
    }
    kish_use(recipe, &kish_wgsl_no_color);
    recipe->layer = LAYER_MASKED;
}

CasterForm kish_caster_form_of(kish_engine* engine, const Material* material) {
    Recipe recipe;
    kish_begin_recipe(&recipe, engine, NULL, ~(AttributeSet)0);
    kish_describe_material(&recipe, material, material->def);
    if (!is_solid(&recipe) || recipe.loading) return FORM_OWN_MATERIAL;
    return recipe.double_sided ? FORM_TWO_SIDED : FORM_ONE_SIDED;
}

// Whether its outline rests on more than its geometry and its world matrix.
static bool is_changeable(const Nodes* nodes, const Casters* casters, uint32_t node) {
    const NodeContent* content = &nodes->contents.items[node];
    return casters->forms.items[node] == FORM_OWN_MATERIAL || content->fading || kish_deformer_of(content);
}

bool kish_tidy_casters(kish_engine* engine, Casters* casters) {
    if (casters->listed.count != casters->tidy_count && !kish_sort(engine, &casters->listed)) return false;
    SortItem* items = casters->listed.items;
    uint32_t count = casters->listed.count, kept = 0;
    for (uint32_t i = 0; i < count; i++) {
        bool is_last = i + 1 == count || items[i + 1].key != items[i].key;
        if (is_last && items[i].value && kish_find_index(&engine->nodes, (kish_node){items[i].key}))
            items[kept++] = items[i];
    }
    casters->listed.count = casters->tidy_count = kept;
    return true;
}

static kish_result gather_meshes(kish_engine* engine, Casters* casters, const Scene* scene) {
    const Nodes* nodes = &engine->nodes;
    if (!kish_tidy_casters(engine, casters)) return kish_failure(engine);
    casters->meshes.count = casters->forms.count = 0;
    casters->any_changeable = false;
    if (!KISH_RESIZE(engine, casters->forms, nodes->links.count)) return kish_failure(engine);
    uint64_t shape = 0; // of the latest material, as neighbours are nearly always alike
    CasterForm form = FORM_NONE;
    for (uint32_t i = 0; i < casters->listed.count; i++) {
        uint32_t root = (uint32_t)casters->listed.items[i].key;
        for (uint32_t node = root; node; node = kish_next_node(nodes->links.items, root, node)) {
            const NodeContent* content = &nodes->contents.items[node];
            if ((nodes->links.items[node].flags & (NODE_MESH | NODE_UNSEEN | NODE_BACKDROP)) != NODE_MESH) continue;
            if (content->scene != kish_tag_of(scene) || casters->forms.items[node]) continue;
            uint32_t* mesh = KISH_PUSH(engine, casters->meshes);
            if (!mesh) return kish_failure(engine);
            *mesh = node;
            if (!shape || shape != content->material->shape) form = kish_caster_form_of(engine, content->material);
            shape = content->material->shape;
            casters->forms.items[node] = (uint8_t)form;
            casters->any_changeable |= is_changeable(nodes, casters, node);
        }
    }
    casters->layout_version = engine->layout_version;
    return KISH_OK;
}

// Poses, parameters and textures all count, whoever they belong to.
static uint64_t hash_shared_data(const kish_engine* engine, uint64_t hash) {
    uint32_t versions[] = {engine->data.mirror.version, engine->gpu.texture_version, engine->gpu.epoch};
    return kish_hash(hash, versions, sizeof versions);
}

kish_result kish_update_casters(kish_engine* engine, Casters* casters, const Scene* scene) {
    const Nodes* nodes = &engine->nodes;
    if (casters->layout_version != engine->layout_version) KISH_TRY(gather_meshes(engine, casters, scene));
    for (uint32_t i = 0; i < casters->meshes.count && casters->nodes_version != nodes->version; i++) {
        if (!kish_moved_since(nodes, casters->meshes.items[i], casters->nodes_version)) continue;
        casters->moves++;
        break;
    }
    casters->nodes_version = nodes->version;
    casters->version = kish_hash(casters->moves, &casters->layout_version, sizeof casters->layout_version);
    if (casters->any_changeable) casters->version = hash_shared_data(engine, casters->version + nodes->infos.version);
    return KISH_OK;
}

uint64_t kish_hash_caster(const kish_engine* engine, const Casters* casters, uint32_t node, uint64_t hash) {
    const Nodes* nodes = &engine->nodes;
    uint32_t identity[] = {node, nodes->links.items[node].flags}; // which say when it last moved or was reshaped
    hash = kish_hash(hash, identity, sizeof identity);
    if (!casters->any_changeable || !is_changeable(nodes, casters, node)) return hash;
    return hash_shared_data(engine,
                            kish_hash(hash, (const NodeInfo*)nodes->infos.bytes.items + node, sizeof(NodeInfo)));
}

Box kish_measure_casters(const Nodes* nodes, const Casters* casters, const Affine* view) {
    f32x4 min = {INFINITY, INFINITY, INFINITY, 1}, max = {-INFINITY, -INFINITY, -INFINITY, 1};
    for (uint32_t i = 0; i < casters->meshes.count; i++) {
        uint32_t node = casters->meshes.items[i];
        const NodeContent* content = &nodes->contents.items[node];
        Box box;
        if (content->repeater || (casters->any_changeable && kish_deformer_of(content))) {
            box = kish_transform_box(view, &nodes->boxes.items[node]);
        } else { // its own box is tighter than the one in the world
            Affine to_view = kish_multiply_affine(view, &kish_worlds(nodes)[node]);
            box = kish_transform_box(&to_view, &content->box);
        }
        min = kish_min4(box.center - box.extent, min);
        max = kish_max4(box.center + box.extent, max);
    }
    return min[0] <= max[0] ? kish_box_between(min, max) : (Box){.center = {0, 0, 0, 1}};
}

void kish_free_casters(kish_engine* engine, Casters* casters) {
    kish_free(engine, casters->listed.items);
    kish_free(engine, casters->meshes.items);
    kish_free(engine, casters->forms.items);
}
