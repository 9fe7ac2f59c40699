#include "render/draw_list.h"

#include "base/memory.h"
#include "math/frustum.h"
#include "math/handedness.h"
#include "scene/geometry.h"
#include "scene/repeater.h"

#include <string.h>

// The fields of a sort key, from the top. One that overflows costs some batching, never a wrong picture.
enum {
    LAYER_SHIFT = 62,
    LATER_SHIFT = 61,
    PIPELINE_SHIFT = 46,
    GROUP_SHIFT = 26,
    GEOMETRY_MASK = (1 << GROUP_SHIFT) - 1
};

static const uint64_t BY_DISTANCE = (uint64_t)LAYER_BLENDED << LAYER_SHIFT | 1ULL << LATER_SHIFT;

typedef struct Build {
    kish_engine* engine;
    const PassDef* def;
    const Recipe* scene_recipe;
    const PipelineState* target;
    uint32_t stamp;
    kish_result result;
} Build;

static kish_result work_out_state(const Build* build, const Material* material, const NodeContent* content,
                                  bool clockwise, DrawState* found) {
    static const uint8_t TOPOLOGIES[] = {WGPUPrimitiveTopology_TriangleList, WGPUPrimitiveTopology_LineList,
                                         WGPUPrimitiveTopology_PointList};
    const Geometry* geometry = content->geometry;
    const Attachment* deformer = kish_deformer_of(content);
    Recipe recipe;
    AttributeSet offered = geometry->attributes | (geometry->topology ? ATTRIBUTES_WITHOUT_FACES : 0);
    kish_begin_recipe(&recipe, build->engine, build->scene_recipe, offered);
    kish_use_varying(&recipe, ATTRIBUTE_POSITION);
    if (deformer) kish_type_of(deformer)->describe(&recipe, deformer);
    if (content->repeater) content->repeater->describe(&recipe, content->repeater);
    kish_describe_material(&recipe, material, material->def);
    if (content->fading) content->fading->describe(&recipe);
    if (recipe.scene->output) kish_use(&recipe, recipe.scene->output);
    if (build->def->hooks.describe_mesh) build->def->hooks.describe_mesh(&recipe, build->def->context);
    if (recipe.result || recipe.loading) return recipe.result;

    PipelineState state = *build->target;
    state.topology = (WGPUPrimitiveTopology)TOPOLOGIES[geometry->topology];
    state.front_face = clockwise != KISH_RIGHT_HANDED ? WGPUFrontFace_CW : WGPUFrontFace_CCW;
    const CacheEntry* group = kish_get_bind_group(build->engine, &recipe.bindings);
    const CacheEntry* pipeline = group ? kish_get_pipeline(&recipe, &state) : NULL;
    if (!pipeline) {
        // The error is recorded, and a user's shader that the driver refuses costs no more than its own meshes.
        kish_result failure = kish_failure(build->engine);
        return failure == KISH_ERROR_SHADER && recipe.departures.runs_user_code ? KISH_OK : failure;
    }
    uint64_t key = (uint64_t)(pipeline->order & 0x7FFF) << PIPELINE_SHIFT | (uint64_t)(group->order & 0xFFFFF)
                                                                                << GROUP_SHIFT;
    if (!recipe.departures.draws_first) key |= 1ULL << LATER_SHIFT;
    if (!recipe.departures.draws_first || recipe.layer == LAYER_BLENDED) key |= (uint64_t)recipe.layer << LAYER_SHIFT;
    *found = (DrawState){pipeline->object, group->object, key, found->made_for, recipe.departures.unbounded};
    return KISH_OK;
}

// A material's meshes are nearly always of one sort, so it remembers its latest state.
static const DrawState* state_of(Build* build, uint32_t node, Material* material) {
    const Nodes* nodes = &build->engine->nodes;
    const NodeContent* content = &nodes->contents.items[node];
    const Geometry* geometry = content->geometry;
    bool clockwise = geometry->clockwise != ((nodes->links.items[node].flags & NODE_MIRRORED) != 0);
    const Attachment* deformer = kish_deformer_of(content);
    uint32_t fading = content->fading ? content->fading->variant : 0;
    uint64_t key = (uint64_t)build->stamp << 32 | (deformer ? (uint32_t)deformer->variant << 16 : 0) | fading << 14 |
                   geometry->attributes << 3 | (uint32_t)geometry->topology << 1 | clockwise;
    DrawState* state = &material->states[fading != 0];
    if (state->made_for != key || content->repeater) {
        *state = (DrawState){.made_for = content->repeater ? 0 : key};
        kish_result result = work_out_state(build, material, content, clockwise, state);
        if (result) build->result = result;
    }
    return state;
}

static kish_result gather_items(Build* build, DrawList* list, const Lighting* lighting) {
    kish_engine* engine = build->engine;
    const PassDef* def = build->def;
    const Scene* scene = def->scene;
    Nodes* nodes = &engine->nodes;
    list->unsorted.count = list->order.count = 0;
    for (uint32_t node = 1; node < nodes->links.count; node++) {
        const NodeContent* content = &nodes->contents.items[node];
        if ((nodes->links.items[node].flags & (NODE_MESH | NODE_UNSEEN)) != NODE_MESH) continue;
        if (content->scene != kish_tag_of(scene)) continue;
        Material* material = content->material;
        if (def->hooks.choose_material) material = def->hooks.choose_material(def->context, node, material);
        if (!material) continue;
        const DrawState* state = state_of(build, node, material);
        if (!state->pipeline) continue;

        DrawItem* item = KISH_PUSH(engine, list->unsorted);
        SortItem* place = item ? KISH_PUSH(engine, list->order) : NULL;
        if (!place) return kish_failure(engine);
        const Geometry* geometry = content->geometry;
        *item = (DrawItem){state->pipeline,       state->group,          node,
                           geometry->first_index, geometry->index_count, geometry->first_vertex,
                           state->unbounded,      content->repeater};
        // Blended meshes keep the nodes' order, which settles ties in distance.
        uint64_t key =
            state->sort_key >= BY_DISTANCE ? BY_DISTANCE : state->sort_key | (geometry->object.id & GEOMETRY_MASK);
        *place = (SortItem){key, list->unsorted.count - 1};

        NodeInfo* info = kish_touch_mirror(&nodes->infos, node * sizeof *info, sizeof *info);
        info->material_at = content->material->params.offset / sizeof(f32x4);
        info->light_mask = lighting->unfiltered_mask;
    }
    kish_apply_light_filters(engine, scene, lighting);
    return kish_flush_mirror(engine, &nodes->infos);
}

kish_result kish_build_draw_list(DrawList* list, const PassDef* def, const Lighting* lighting,
                                 const Recipe* scene_recipe, const PipelineState* target) {
    kish_engine* engine = scene_recipe->engine;
    list->items.count = list->visible.count = list->first_blended = 0;
    list->visible_changed = true;
    if (scene_recipe->loading) return KISH_OK;
    const CacheEntry* scene_group = kish_get_bind_group(engine, &scene_recipe->bindings);
    if (!scene_group) return kish_failure(engine);
    list->scene_group = scene_group->object;

    Build build = {engine, def, scene_recipe, target, kish_next_generation(engine), KISH_OK};
    KISH_TRY(gather_items(&build, list, lighting));
    uint32_t count = list->order.count;
    if (!kish_sort(engine, &list->order) || !KISH_RESERVE(engine, list->visible, count) ||
        !KISH_RESIZE(engine, list->items, count)) {
        return kish_failure(engine);
    }
    for (uint32_t i = 0; i < count; i++) {
        list->items.items[i] = list->unsorted.items[list->order.items[i].value];
        list->first_blended += list->order.items[i].key != BY_DISTANCE;
    }
    return build.result;
}

// Positive floats order as their bits do.
static uint32_t far_to_near(const Box* box, kish_vec3 eye) {
    f32x4 offset = box->center - kish_widen(eye, 1);
    float distance2 = kish_dot4(offset, offset);
    uint32_t bits;
    memcpy(&bits, &distance2, sizeof bits);
    return ~bits;
}

void kish_cull_draw_list(kish_engine* engine, DrawList* list, const View* view) {
    const Frustum frustum = kish_frustum_of(&view->view_projection);
    const Box* boxes = engine->nodes.boxes.items;
    uint32_t* visible = list->visible.items;
    uint32_t count = 0, old_count = list->visible.count;
    bool changed = false;

    list->order.count = 0;
    for (uint32_t i = 0; i < list->items.count; i++) {
        const Box* box = &boxes[list->items.items[i].node];
        if (kish_is_outside(&frustum, box) && !list->items.items[i].unbounded) continue;
        if (i >= list->first_blended) {
            list->order.items[list->order.count++] = (SortItem){far_to_near(box, view->eye), i};
            continue;
        }
        changed |= count >= old_count || visible[count] != i;
        visible[count++] = i;
    }
    kish_sort(engine, &list->order); // within the room that building the list took
    for (uint32_t i = 0; i < list->order.count; i++) {
        changed |= count >= old_count || visible[count] != list->order.items[i].value;
        visible[count++] = list->order.items[i].value;
    }
    list->visible.count = count;
    list->visible_changed |= changed || count != old_count;
}

void kish_free_draw_list(kish_engine* engine, DrawList* list) {
    kish_free(engine, list->items.items);
    kish_free(engine, list->visible.items);
    kish_free(engine, list->unsorted.items);
    kish_free(engine, list->order.items);
}
