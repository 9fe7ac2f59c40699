#include "render/draw_state.h"

#include "base/jobs.h"
#include "math/handedness.h"
#include "scene/geometry.h"
#include "scene/repeater.h"
#include "scene/winding.h"

static uint8_t traits_of(const Recipe* recipe, const NodeContent* content) {
    const Departures* departures = &recipe->departures;
    bool is_plain = !departures->apply && !departures->unbounded && !departures->runs_user_code &&
                    !kish_deformer_of(content) && !content->repeater && !content->geometry->topology;
    bool minds_order = (departures->depth_compare || departures->stencil_compare) && recipe->layer != LAYER_BLENDED;
    return (departures->unbounded ? DRAW_UNBOUNDED : 0) | (is_plain && recipe->layer == LAYER_OPAQUE ? DRAW_SOLID : 0) |
           (minds_order ? DRAW_MINDS_ORDER : 0);
}

static kish_result work_out_state(const StateMaker* maker, const Material* material, const NodeContent* content,
                                  bool clockwise, DrawState* found) {
    static const uint8_t TOPOLOGIES[] = {WGPUPrimitiveTopology_TriangleList, WGPUPrimitiveTopology_LineList,
                                         WGPUPrimitiveTopology_PointList};
    const Geometry* geometry = content->geometry;
    const Attachment* deformer = kish_deformer_of(content);
    kish_engine* engine = maker->scene_recipe->engine;
    Recipe recipe;
    AttributeSet offered = geometry->attributes | (geometry->topology ? ATTRIBUTES_WITHOUT_FACES : 0);
    kish_begin_recipe(&recipe, engine, maker->scene_recipe, offered);
    kish_use_varying(&recipe, ATTRIBUTE_POSITION);
    if (deformer) kish_type_of(deformer)->describe(&recipe, deformer);
    if (content->repeater) content->repeater->describe(&recipe, content->repeater);
    kish_describe_material(&recipe, material, material->def);
    if (content->fading) content->fading->describe(&recipe);
    if (recipe.scene->output) kish_use(&recipe, recipe.scene->output);
    if (maker->def->hooks.describe_mesh) maker->def->hooks.describe_mesh(&recipe, maker->def->context);
    bool only_orders = kish_has_threads() && maker->only_orders;
    if (recipe.result || (recipe.loading && !only_orders)) return recipe.result;

    PipelineState state = maker->target;
    state.topology = (WGPUPrimitiveTopology)TOPOLOGIES[geometry->topology];
    state.front_face = clockwise != KISH_RIGHT_HANDED ? WGPUFrontFace_CW : WGPUFrontFace_CCW;
    if (only_orders) {
        if (!recipe.departures.runs_user_code) kish_order_pipeline(maker->orders, &recipe, &state);
        return KISH_OK;
    }
    const CacheEntry* group = kish_get_bind_group(engine, &recipe.bindings);
    if (group && maker->orders && kish_order_pipeline(maker->orders, &recipe, &state)) return KISH_OK;
    const CacheEntry* pipeline = group ? kish_get_pipeline(&recipe, &state) : NULL;
    if (!pipeline) {
        // The error is recorded, and a user's shader that the driver refuses costs no more than its own meshes.
        kish_result failure = kish_failure(engine);
        return failure == KISH_ERROR_SHADER && recipe.departures.runs_user_code ? KISH_OK : failure;
    }
    uint64_t key = (uint64_t)(pipeline->order & 0x7FFF) << PIPELINE_SHIFT | (uint64_t)(group->order & 0xFFFFF)
                                                                                << GROUP_SHIFT;
    if (!recipe.departures.draws_first) key |= 1ULL << LATER_SHIFT;
    if (!recipe.departures.draws_first || recipe.layer == LAYER_BLENDED) key |= (uint64_t)recipe.layer << LAYER_SHIFT;
    *found = (DrawState){pipeline->object, group->object, key, found->made_for, traits_of(&recipe, content)};
    return KISH_OK;
}

const DrawState* kish_find_draw_state(StateMaker* maker, uint32_t node, const Material* material, DrawState* latest) {
    const Nodes* nodes = &maker->scene_recipe->engine->nodes;
    const NodeContent* content = &nodes->contents.items[node];
    const Geometry* geometry = content->geometry;
    bool clockwise = kish_is_drawn_clockwise(nodes, node) != (kish_has_threads() && maker->mirrors);
    const Attachment* deformer = kish_deformer_of(content);
    uint32_t fading = content->fading ? content->fading->variant : 0;
    uint64_t key = (uint64_t)maker->stamp << 32 | (deformer ? (uint32_t)deformer->variant << 16 : 0) | fading << 14 |
                   geometry->attributes << 3 | (uint32_t)geometry->topology << 1 | clockwise;
    if (latest->made_for != key || content->repeater) {
        *latest = (DrawState){.made_for = content->repeater ? 0 : key};
        kish_result result = work_out_state(maker, material, content, clockwise, latest);
        if (result) maker->result = result;
    }
    return latest;
}
