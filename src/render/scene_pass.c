#include "render/scene_pass.h"

#include "base/jobs.h"
#include "render/culling.h"
#include "render/rehearsal.h"
#include "scene/repeater.h"

void* kish_get_pass_state(Recipe* recipe, const ObjectType* type, size_t size) {
    PassState** link = &recipe->pass->states;
    while (*link && (*link)->object.type != type) link = &(*link)->next;
    if (!*link) *link = kish_adopt(kish_create_object(recipe->engine, type, size));
    if (!*link) {
        kish_fail_recipe(recipe, kish_failure(recipe->engine));
        return NULL;
    }
    (*link)->wanted = true;
    return *link;
}

static void drop_unwanted_states(kish_engine* engine, ScenePass* pass) {
    for (PassState** link = &pass->states; *link;) {
        PassState* state = *link;
        if (state->wanted) {
            state->wanted = false;
            link = &state->next;
        } else {
            *link = state->next;
            kish_release(engine, state);
        }
    }
}

// A first attempt finds which pipelines are missing, and a second follows once they have been compiled together.
static kish_result build_list(kish_engine* engine, ScenePass* pass, StateMaker* maker) {
    PipelineOrders orders = {0};
    maker->orders = &orders;
    kish_result result = kish_build_draw_list(&pass->list, maker, &pass->lighting);
    maker->orders = NULL;
    if (!kish_fill_orders(engine, &orders)) return result;
    maker->stamp = pass->stamp = kish_next_generation(engine);
    return kish_build_draw_list(&pass->list, maker, &pass->lighting);
}

static kish_result update_list(kish_engine* engine, ScenePass* pass, StateMaker* maker) {
    const PassDef* def = maker->def;
    // While meshes only come and go, materials keep their states. A pass's own description may follow the meshes.
    uint32_t roster = def->hooks.describe_mesh ? 0 : engine->roster_changes;
    uint32_t inputs[] = {engine->layout_version - roster, engine->gpu.epoch, def->version};
    uint64_t state_key = kish_hash(kish_hash(kish_hash_shape(maker->scene_recipe), inputs, sizeof inputs),
                                   &maker->target, sizeof maker->target);
    if (pass->state_key != state_key) pass->stamp = kish_next_generation(engine);
    maker->stamp = pass->stamp;

    kish_result result = KISH_OK;
    if (pass->state_key != state_key || pass->roster != roster) {
        result = build_list(engine, pass, maker);
        pass->cull_key = 0;
    }
    uint64_t cull_key = kish_hash(engine->nodes.version, &def->view, sizeof def->view);
    if (pass->cull_key != cull_key)
        kish_choose_occluders(&pass->list, maker, kish_cull_draw_list(engine, &pass->list, &def->view));
    if (!result) result = maker->result;
    pass->state_key = result == KISH_ERROR_OUT_OF_MEMORY ? 0 : state_key; // only that failure may pass by itself
    pass->roster = roster;
    pass->cull_key = cull_key;
    return result;
}

kish_result kish_prepare_scene_pass(kish_engine* engine, ScenePass* pass, const PassDef* def,
                                    const TargetFormats* formats, WGPUCommandEncoder encoder) {
    if (pass->uniforms.device_number != engine->gpu.device_number) drop_unwanted_states(engine, pass);
    pass->def = def;
    pass->encoder = encoder;
    pass->drawable = false;
    kish_result result = KISH_OK;
    if (pass->layout_version != engine->layout_version)
        result = kish_gather_lights(engine, def->scene, &pass->lighting);
    pass->layout_version = engine->layout_version;

    Recipe recipe;
    kish_begin_recipe(&recipe, engine, NULL, 0);
    recipe.pass = pass;
    kish_result described = kish_describe_scene(&recipe, def, &pass->lighting, &pass->uniforms);
    drop_unwanted_states(engine, pass);
    KISH_TRY(described);

    StateMaker maker = {def, &recipe, {.formats = *formats}};
    kish_result listed = update_list(engine, pass, &maker);
    if (listed) result = listed;
    if (kish_has_threads()) kish_rehearse(&maker);

    KISH_TRY(kish_update_commands(engine, &pass->commands, &pass->list, formats));
    for (uint32_t i = 0; i < pass->commands.batches.count; i++) {
        const DrawItem* item = pass->commands.batches.items[i].state;
        if (item->repeater) KISH_TRY(item->repeater->prepare(engine, item, pass));
    }
    pass->drawable = true;
    return result;
}

void kish_encode_scene_pass(kish_engine* engine, const ScenePass* pass, WGPURenderPassEncoder encoder) {
    if (pass->drawable) kish_encode_commands(engine, &pass->commands, &pass->list, encoder);
}

kish_result kish_draw_scene(kish_engine* engine, ScenePass* pass, const PassDef* def, const PassTarget* target,
                            WGPUCommandEncoder encoder) {
    pass->drawable = false;
    kish_result result = def ? kish_prepare_scene_pass(engine, pass, def, &target->formats, encoder) : KISH_OK;
    WGPURenderPassEncoder commands = kish_begin_render_pass(encoder, target);
    kish_encode_scene_pass(engine, pass, commands);
    kish_end_render_pass(commands);
    return result;
}

void kish_free_scene_pass(kish_engine* engine, ScenePass* pass) {
    while (pass->states) drop_unwanted_states(engine, pass);
    kish_free_commands(engine, &pass->commands);
    kish_free_draw_list(engine, &pass->list);
    kish_free_mirror(engine, &pass->uniforms);
}
