// The depths of the meshes that may hide a pass's splats. Painting comes before that pass, so it has them drawn apart.
#include "gpu/image.h"
#include "render/scene_pass.h"
#include "splat/cloud.h"

#include <kish/shader_material.h>
#include <string.h>

static const WGPUTextureFormat FORMAT = WGPUTextureFormat_Depth32Float;

typedef struct MeshDepths {
    ScenePass pass; // first, so that describe_mesh finds the rest
    ImageDef image;
    WGPUTextureView view;
    uint64_t odd_at; // one more than the layout's version when a mesh was last met that these depths cannot stand for
} MeshDepths;

typedef struct DepthsState {
    PassState state;
    MeshDepths depths;
} DepthsState;

static void finish(kish_engine* engine, void* object) {
    MeshDepths* depths = &((DepthsState*)object)->depths;
    kish_free_scene_pass(engine, &depths->pass);
    if (!depths->view) return;
    wgpuTextureViewRelease(depths->view);
    kish_forget_bindings(engine);
}

// Leaves out whatever hides nothing, as clouds and skies do.
static void describe_mesh(Recipe* recipe, void* context) {
    (void)context;
    const Departures* own = &recipe->departures;
    bool blended = recipe->layer == LAYER_BLENDED;
    bool writes_depth = own->depth_write ? own->depth_write == KISH_DEPTH_WRITE_ALWAYS : !blended;
    recipe->loading |= !writes_depth || recipe->at_far_plane;
    if (recipe->loading) return;
    if (blended || own->stencil_compare || own->depth_bias || own->depth_slope_bias != 0 ||
        (own->depth_compare && own->depth_compare != WGPUCompareFunction_Greater)) {
        ((MeshDepths*)recipe->scene->pass)->odd_at = recipe->engine->layout_version + 1ULL;
    }
    if (recipe->layer != LAYER_OPAQUE) kish_use(recipe, &kish_wgsl_no_color);
}

static DepthsState* get_state(kish_engine* engine, const ScenePass* outer) {
    static const ObjectType TYPE = {KISH_TEXT("depths for splats"), finish};
    Recipe recipe;
    kish_begin_recipe(&recipe, engine, NULL, 0);
    recipe.pass = (ScenePass*)outer;
    return kish_get_pass_state(&recipe, &TYPE, sizeof(DepthsState));
}

static kish_result create_image(kish_engine* engine, MeshDepths* depths, const ImageDef* def) {
    WGPUTexture image = kish_create_image(engine, def);
    if (!image) return kish_failure(engine);
    depths->image = *def;
    depths->view = kish_view_level(image, 0, 0);
    wgpuTextureRelease(image);
    return KISH_OK;
}

kish_result kish_draw_mesh_depths(kish_engine* engine, const ScenePass* outer, Painting* painting) {
    DepthsState* state = get_state(engine, outer);
    if (!state) return kish_failure(engine);
    MeshDepths* depths = &state->depths;
    PassDef def = *outer->def;
    def.bare = def.fades = true;
    def.hooks.describe_mesh = describe_mesh;
    ImageDef image = {def.view.size.width, def.view.size.height, FORMAT,
                      (uint32_t)(WGPUTextureUsage_RenderAttachment | WGPUTextureUsage_TextureBinding),
                      .samples = def.single_sampled ? 1 : engine->gpu.samples};
    // Replacing an image would take the outer pass's bind groups from under it, so the next frame starts afresh.
    state->state.wanted = !depths->view || !memcmp(&depths->image, &image, sizeof image);
    PassTarget target = {.formats = {0, image.samples, FORMAT}, .stores_depth = true};
    // The outer pass meets and reports a single mesh's failure.
    kish_result result = kish_prepare_scene_pass(engine, &depths->pass, &def, &target.formats, outer->encoder);
    if (!depths->pass.drawable) return result;
    if (!state->state.wanted || depths->odd_at == engine->layout_version + 1ULL) painting->blend = NULL;
    if (!painting->blend || !depths->pass.list.visible.count) return KISH_OK;

    if (!depths->view) KISH_TRY(create_image(engine, depths, &image));
    target.depth = painting->depths = depths->view;
    painting->blend = image.samples > 1 ? &kish_wgsl_splat_blend_samples : &kish_wgsl_splat_blend_pixels;
    WGPURenderPassEncoder commands = kish_begin_render_pass(outer->encoder, &target);
    kish_encode_scene_pass(engine, &depths->pass, commands);
    kish_end_render_pass(commands);
    return KISH_OK;
}
