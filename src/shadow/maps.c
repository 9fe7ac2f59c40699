#include "shadow/maps.h"

#include "base/memory.h"
#include "gpu/image.h"
#include "gpu/uniforms.h"
#include "shadow/light_space.h"

static const WGPUTextureFormat DEPTH_FORMAT = WGPUTextureFormat_Depth32Float;

// One drawing of a set of maps.
typedef struct Drawing {
    kish_engine* engine;
    const Shadows* shadows;
    const Shadow* shadow;
    const ScenePass* outer;
    uint32_t layer;
} Drawing;

static Material* choose_material(void* context, uint32_t node, Material* own) {
    const Drawing* drawing = context;
    const Shadows* shadows = drawing->shadows;
    bool too_far = drawing->shadow->kind->follows_camera && drawing->layer >= shadows->roles.cascade_counts.items[node];
    Material* by_form[] = {NULL, shadows->one_sided, shadows->two_sided, own};
    return too_far ? NULL : by_form[drawing->shadow->casters.forms.items[node]];
}

static void describe_mesh(Recipe* recipe, void* context) {
    kish_describe_caster(recipe, ((const Drawing*)context)->shadow->def.blended);
}

static uint64_t hash_visible(const Drawing* drawing, const DrawList* list, uint64_t hash) {
    for (uint32_t i = 0; i < list->visible.count; i++) {
        const DrawItem* item = &list->items.items[list->visible.items[i]];
        const void* state[] = {item->pipeline, drawing->engine->nodes.contents.items[item->node].geometry};
        hash = kish_hash(hash, (const void*)state, sizeof state);
        hash = kish_hash_caster(drawing->engine, &drawing->shadow->casters, item->node, hash);
    }
    return hash;
}

// A caster that fails is left out and reported.
static kish_result update_layer(Drawing* drawing, MapLayer* layer, const View* view) {
    kish_engine* engine = drawing->engine;
    const Shadow* shadow = drawing->shadow;
    uint64_t view_key = kish_hash(0, &view->view_projection, sizeof(kish_mat4));
    uint64_t input_key = kish_hash(view_key, &shadow->casters.version, sizeof shadow->casters.version);
    if (layer->input_key == input_key && !shadow->def.always_redraw) return KISH_OK;

    PassDef def = {.scene = drawing->outer->def->scene,
                   .view = *view,
                   .bare = true,
                   .fades = true,
                   .hooks = {.choose_material = choose_material, .describe_mesh = describe_mesh},
                   .context = drawing};
    PassTarget target = {.formats = {.samples = 1, .depth = DEPTH_FORMAT}, .depth = layer->view, .stores_depth = true};
    WGPUCommandEncoder encoder = drawing->outer->encoder;
    kish_result result = kish_prepare_scene_pass(engine, &layer->pass, &def, &target.formats, encoder);
    if (!layer->pass.drawable) return result;
    if (result) kish_defer_failure(engine);
    layer->input_key = result == KISH_ERROR_OUT_OF_MEMORY ? 0 : input_key;

    // An empty map is the same wherever it looks.
    uint64_t content_key = layer->pass.list.visible.count ? hash_visible(drawing, &layer->pass.list, view_key) : 1;
    if (shadow->def.always_redraw) content_key += drawing->shadows->frame;
    if (layer->content_key == content_key) return KISH_OK;
    layer->content_key = content_key;
    WGPURenderPassEncoder commands = kish_begin_render_pass(encoder, &target);
    kish_encode_scene_pass(engine, &layer->pass, commands);
    kish_end_render_pass(commands);
    engine->gpu.stats.shadow_maps_drawn++;
    return KISH_OK;
}

static kish_result create_depths(kish_engine* engine, ShadowMaps* maps, uint32_t size, uint32_t layer_count) {
    uint32_t usage = (uint32_t)(WGPUTextureUsage_RenderAttachment | WGPUTextureUsage_TextureBinding);
    WGPUTexture image = kish_create_image(engine, &(ImageDef){size, size, DEPTH_FORMAT, usage, .layers = layer_count});
    if (!image) return kish_failure(engine);
    maps->depths = kish_view_image(image, WGPUTextureViewDimension_2DArray);
    for (uint32_t i = 0; i < layer_count; i++) maps->layers[i].view = kish_view_level(image, 0, i);
    wgpuTextureRelease(image);
    return KISH_OK;
}

static kish_result draw_maps(Drawing* drawing, ShadowMaps* maps, const Fit* fit) {
    kish_engine* engine = drawing->engine;
    const kish_shadow_def* def = fit->def;
    if (!maps->depths) KISH_TRY(create_depths(engine, maps, def->map_size, fit->uniforms.layer_count));
    KISH_TRY(kish_upload_uniforms(engine, &maps->uniforms, &fit->uniforms, sizeof fit->uniforms));
    uint64_t filter_key = kish_hash(def->blur_kernel, &fit->filter_settings, sizeof fit->filter_settings);
    for (drawing->layer = 0; drawing->layer < fit->uniforms.layer_count; drawing->layer++) {
        MapLayer* layer = &maps->layers[drawing->layer];
        KISH_TRY(update_layer(drawing, layer, &fit->layers[drawing->layer]));
        filter_key = kish_hash(filter_key, &layer->content_key, sizeof layer->content_key);
    }
    if (!drawing->shadow->kind->filter || maps->filter_key == filter_key) return KISH_OK;
    KISH_TRY(drawing->shadow->kind->filter(engine, maps, fit, drawing->outer->encoder));
    maps->filter_key = filter_key;
    return KISH_OK;
}

// Passes come in the same order in each frame, so each camera finds the maps that it had.
static ShadowMaps* take_next_maps(kish_engine* engine, Shadow* shadow) {
    if (shadow->maps_used == shadow->maps.count) {
        if (!KISH_RESERVE(engine, shadow->maps, shadow->maps.count + 1)) return NULL;
        ShadowMaps* maps = kish_allocate(engine, sizeof *maps);
        if (!maps) return NULL;
        shadow->maps.items[shadow->maps.count++] = maps;
    }
    return shadow->maps.items[shadow->maps_used];
}

const ShadowMaps* kish_update_shadow_maps(kish_engine* engine, const Shadows* shadows, Shadow* shadow,
                                          const ScenePass* pass, uint32_t light) {
    if (shadow->frame != shadows->frame) {
        kish_trim_shadow_maps(engine, shadow, KISH_MAX(shadow->maps_used, 1));
        shadow->maps_used = 0;
        shadow->frame = shadows->frame;
    }
    const View* camera = &pass->def->view;
    uint64_t camera_key = shadow->kind->follows_camera ? kish_hash(0, &camera->view_projection, sizeof(kish_mat4)) : 0;
    for (uint32_t i = 0; i < shadow->maps_used; i++) {
        if (shadow->maps.items[i]->camera_key == camera_key) return shadow->maps.items[i];
    }
    ShadowMaps* maps = take_next_maps(engine, shadow);
    if (!maps || kish_update_casters(engine, &shadow->casters, pass->def->scene)) return NULL;

    Fit fit = kish_begin_fit(&engine->nodes, shadow, camera);
    fit.uniforms.light_bit = 1U << light;
    shadow->kind->fit(&fit);
    if (draw_maps(&(Drawing){engine, shadows, shadow, pass, 0}, maps, &fit)) return NULL;
    maps->camera_key = camera_key;
    shadow->maps_used++;
    return maps;
}

void kish_destroy_shadow_maps(kish_engine* engine, ShadowMaps* maps) {
    for (int i = 0; i < MAX_CASCADES; i++) {
        kish_free_scene_pass(engine, &maps->layers[i].pass);
        if (maps->layers[i].view) wgpuTextureViewRelease(maps->layers[i].view);
    }
    for (int i = 0; i < FILTER_COUNT; i++) {
        MapFilter* filter = &maps->filters[i];
        kish_free_mirror(engine, &filter->uniforms);
        if (filter->group) wgpuBindGroupRelease(filter->group);
        if (filter->target) wgpuTextureViewRelease(filter->target);
    }
    if (maps->depths) wgpuTextureViewRelease(maps->depths);
    kish_free_mirror(engine, &maps->uniforms); // which has the bind groups that held these views forgotten
    kish_free(engine, maps);
}
