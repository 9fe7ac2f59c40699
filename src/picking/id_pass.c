#include "picking/id_pass.h"

#include "gpu/surface.h"
#include "picking/cast.h"
#include "shader/departures.h"

static const TargetFormats FORMATS = {
    2, 1, KISH_DEPTH_FORMAT, {WGPUTextureFormat_RGBA32Float, WGPUTextureFormat_RGBA32Uint}};

// Most materials have no say in a mesh's outline, so they share a shader here as they do in shadow maps.
static Material* choose_material(void* context, uint32_t node, Material* own) {
    IdPass* ids = context;
    if (!kish_is_candidate(&ids->engine->nodes, node, kish_tag_of(ids->scene), false)) return NULL;
    if (!kish_may_pick(ids->engine, &ids->options, node)) return NULL;
    if (ids->engine->nodes.contents.items[node].fading) return own;
    if (!own->shape || own->shape != ids->latest_shape) ids->latest_form = kish_caster_form_of(ids->engine, own);
    ids->latest_shape = own->shape;
    return ids->latest_form == FORM_OWN_MATERIAL ? own : ids->solids[ids->latest_form == FORM_TWO_SIDED];
}

static void describe_mesh(Recipe* recipe, void* context) {
    (void)context;
    if (recipe->layer == LAYER_BLENDED) kish_use(recipe, &kish_wgsl_skip_clear_fragments);
    kish_use_attribute(recipe, ATTRIBUTE_NORMAL);
    kish_use(recipe, &kish_wgsl_pick_ids);
    recipe->layer = LAYER_MASKED;
    kish_keep_only_shape(recipe);
}

static kish_result open_targets(kish_engine* engine, IdPass* ids) {
    for (uint32_t i = 0; i < 3; i++) {
        if (ids->views[i]) continue;
        ImageDef def = {1, 1, i < 2 ? FORMATS.colors[i] : FORMATS.depth,
                        (uint32_t)(WGPUTextureUsage_RenderAttachment | WGPUTextureUsage_CopySrc)};
        ids->images[i] = kish_create_image(engine, &def);
        if (!ids->images[i]) return kish_failure(engine);
        ids->views[i] = kish_view_image(ids->images[i], WGPUTextureViewDimension_2D);
    }
    for (uint32_t i = 0; i < 2; i++) {
        if (!ids->solids[i]) ids->solids[i] = kish_create_solid_caster_material(engine, FORM_ONE_SIDED + i);
        if (!ids->solids[i]) return kish_failure(engine);
    }
    return KISH_OK;
}

kish_result kish_draw_ids(kish_engine* engine, IdPass* ids, const Scene* scene, const View* view,
                          const kish_pick_options* options, WGPUBuffer buffer) {
    KISH_TRY(open_targets(engine, ids));
    ids->version += options->filter || ids->options.filter; // a filter may answer otherwise each time
    ids->engine = engine;
    ids->scene = scene;
    ids->options = *options;
    PassDef def = {scene,          *view,
                   .bare = true,   .hooks = {.choose_material = choose_material, .describe_mesh = describe_mesh},
                   .context = ids, .version = ids->version + engine->pickable_changes};
    PassTarget target = {FORMATS, ids->views[2], .colors = {{ids->views[0]}, {ids->views[1]}}};
    WGPUCommandEncoder encoder = kish_begin_commands(engine);
    kish_result result = kish_draw_scene(engine, &ids->pass, &def, &target, encoder);
    for (uint32_t i = 0; i < 2; i++) {
        wgpuCommandEncoderCopyTextureToBuffer(
            encoder, &(WGPUTexelCopyTextureInfo){ids->images[i], .aspect = WGPUTextureAspect_All},
            &(WGPUTexelCopyBufferInfo){{i * sizeof(f32x4), 256, 1}, buffer}, &(WGPUExtent3D){1, 1, 1});
    }
    kish_result submitted = kish_submit_aside(engine, encoder);
    return result ? result : submitted;
}

void kish_free_id_pass(kish_engine* engine, IdPass* ids) {
    kish_free_scene_pass(engine, &ids->pass);
    for (uint32_t i = 0; i < 3 && ids->views[i]; i++) {
        wgpuTextureViewRelease(ids->views[i]);
        wgpuTextureRelease(ids->images[i]);
    }
    kish_release(engine, ids->solids[0]);
    kish_release(engine, ids->solids[1]);
}
