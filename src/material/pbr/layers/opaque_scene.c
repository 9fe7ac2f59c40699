#include "material/pbr/layers/opaque_scene.h"

#include "base/listener.h"
#include "base/object_walk.h"
#include "gpu/sampler.h"
#include "gpu/surface.h"
#include "render/scene_pass.h"
#include "scene/camera.h"
#include "shader/compute.h"

#include <string.h>

// The size is Babylon.js's, whatever the surface's. The roughest glass reads no level beyond these.
enum { SIZE = 1024, LEVELS = 8 };
static const WGPUTextureFormat FORMAT = WGPUTextureFormat_RGBA16Float;

typedef struct OpaqueScene {
    PassState state;
    ScenePass pass;
    WGPUTextureView whole, multisampled, depth, levels[LEVELS];
    WGPUTextureFormat depth_format;
} OpaqueScene;

// An engine has one, which lasts as long as it does.
typedef struct Provider {
    Listener listener;
    MaterialTest needs_one;
    uint32_t layout_version;
} Provider;

static void release_view(WGPUTextureView view) {
    if (view) wgpuTextureViewRelease(view);
}

static void finish_opaque_scene(kish_engine* engine, void* object) {
    OpaqueScene* opaque = object;
    kish_free_scene_pass(engine, &opaque->pass);
    for (int i = 0; i < LEVELS; i++) release_view(opaque->levels[i]);
    release_view(opaque->whole);
    release_view(opaque->multisampled);
    release_view(opaque->depth);
    kish_forget_bindings(engine);
}

static kish_result create_textures(kish_engine* engine, OpaqueScene* opaque) {
    kish_size size = {SIZE, SIZE};
    if (engine->gpu.samples > 1) KISH_TRY(kish_create_attachment(engine, size, FORMAT, &opaque->multisampled));
    uint32_t usage = IMAGE_USAGE_SAMPLED | (uint32_t)WGPUTextureUsage_StorageBinding;
    WGPUTexture image = kish_create_image(engine, &(ImageDef){SIZE, SIZE, FORMAT, usage, .levels = LEVELS});
    if (!image) return kish_failure(engine);
    opaque->whole = kish_view_image(image, WGPUTextureViewDimension_2D);
    for (uint32_t i = 0; i < LEVELS; i++) opaque->levels[i] = kish_view_level(image, i, 0);
    wgpuTextureRelease(image);
    return KISH_OK;
}

static kish_result fill_levels(kish_engine* engine, const OpaqueScene* opaque, WGPUCommandEncoder encoder) {
    WGPUSampler sampler = kish_get_plain_sampler(engine);
    if (!sampler) return kish_failure(engine);
    WGPUComputePassEncoder pass = wgpuCommandEncoderBeginComputePass(encoder, NULL);
    kish_result result = KISH_OK;
    for (int i = 1; i < LEVELS && !result; i++) {
        Bindings bindings = {3,
                             {BINDING_TEXTURE_2D, BINDING_SAMPLER, BINDING_TEXTURE_2D},
                             {opaque->levels[i - 1], sampler, opaque->levels[i]}};
        uint32_t across = kish_count_texel_groups(SIZE >> i);
        result = kish_bind_compute(engine, pass, &kish_wgsl_halve_opaque_scene, &bindings);
        if (!result) wgpuComputePassEncoderDispatchWorkgroups(pass, across, across, 1);
    }
    wgpuComputePassEncoderEnd(pass);
    wgpuComputePassEncoderRelease(pass);
    return result;
}

// The scene's camera, if the pass shows a part of its picture. Glass then looks into the whole, so tiles have no seams.
static const Camera* offset_camera(const kish_engine* engine, const PassDef* def) {
    uint32_t node = kish_find_index(&engine->nodes, def->scene->camera);
    const Camera* camera = (const Camera*)engine->nodes.contents.items[node].component;
    if (!camera || !camera->project) return NULL;
    kish_mat4 projection = camera->project(camera);
    return memcmp((void*)&projection, (const void*)&def->view.projection, sizeof projection) == 0 ? camera : NULL;
}

// What `outer` is about to draw, in linear light and without the glass.
static kish_result draw_opaque_scene(kish_engine* engine, OpaqueScene* opaque, const ScenePass* outer) {
    if (!opaque->whole) KISH_TRY(create_textures(engine, opaque));
    if (opaque->depth_format != engine->gpu.depth_format) {
        WGPUTextureView depth;
        KISH_TRY(kish_create_attachment(engine, (kish_size){SIZE, SIZE}, engine->gpu.depth_format, &depth));
        release_view(opaque->depth);
        opaque->depth = depth;
        opaque->depth_format = engine->gpu.depth_format;
    }
    PassDef def = *outer->def;
    def.output = &kish_wgsl_linear_output;
    def.behind_glass = true;
    def.view.size = (kish_size){SIZE, SIZE};
    const Camera* camera = offset_camera(engine, &def);
    if (camera) {
        def.view.projection = kish_project_lens(camera->lens, camera->offset.aspect);
        def.view.view_projection = kish_multiply_mat4(&def.view.projection, &def.view.view);
    }
    kish_color4 clear = kish_to_linear(def.scene->clear_color);
    PassTarget target = {
        .formats = {1, engine->gpu.samples, opaque->depth_format, {FORMAT}},
        .depth = opaque->depth,
        .colors = {{opaque->levels[0], opaque->multisampled, {clear.r, clear.g, clear.b, 0}}},
    };
    kish_result result = kish_draw_scene(engine, &opaque->pass, &def, &target, outer->encoder);
    KISH_TRY(fill_levels(engine, opaque, outer->encoder));
    return opaque->pass.drawable ? KISH_OK : result; // the outer pass meets and reports a single mesh's failure
}

static void describe(Recipe* recipe, const void* state) {
    static const ObjectType TYPE = {KISH_TEXT("opaque scene"), finish_opaque_scene};
    (void)state;
    OpaqueScene* opaque = recipe->pass->def->behind_glass ? NULL : kish_get_pass_state(recipe, &TYPE, sizeof *opaque);
    if (!opaque) return;
    kish_fail_recipe(recipe, draw_opaque_scene(recipe->engine, opaque, recipe->pass));
    opaque->state.wanted = opaque->whole; // one that is half made starts again
    if (recipe->result) return;
    const Camera* camera = offset_camera(recipe->engine, recipe->pass->def);
    kish_view_offset part = camera ? camera->offset : (kish_view_offset){.width = 1, .height = 1};
    float from_clip[] = {part.width / 2, -part.height / 2, part.left + part.width / 2, part.top + part.height / 2};
    kish_use_param(recipe, "opaque_scene_part", from_clip, 4);
    kish_use(recipe, &kish_wgsl_opaque_scene);
    kish_bind(recipe, BINDING_TEXTURE_2D, opaque->whole);
    kish_bind(recipe, BINDING_SAMPLER, kish_get_plain_sampler(recipe->engine));
}

bool kish_has_opaque_scene(const Recipe* scene) {
    for (uint32_t i = 0; i < scene->use_count; i++) {
        if (scene->uses[i].wgsl == &kish_wgsl_opaque_scene) return true;
    }
    return false;
}

static bool shows_any(const kish_engine* engine, const Scene* scene, MaterialTest test) {
    const Nodes* nodes = &engine->nodes;
    for (uint32_t node = 1; node < nodes->links.count; node++) {
        const NodeContent* content = &nodes->contents.items[node];
        bool shown = (nodes->links.items[node].flags & (NODE_MESH | NODE_UNSEEN)) == NODE_MESH;
        if (shown && content->scene == kish_tag_of(scene) && test(content->material)) return true;
    }
    return false;
}

// Turns the feature on in the scenes that show glass, and off in the rest.
static void hear(kish_engine* engine, void* listener, const Event* event) {
    static const ObjectType MARK = {.name = KISH_TEXT("glass")};
    Provider* provider = listener;
    if (event->type != EVENT_SCHEDULE || provider->layout_version == engine->layout_version) return;
    for (const Scene* scene = NULL; (scene = kish_next_object(engine, &kish_scene_type, scene));) {
        bool needed = shows_any(engine, scene, provider->needs_one);
        if (needed == (kish_get_scene_feature(scene, describe) != NULL)) continue;
        Object* mark = needed ? kish_create_object(engine, &MARK, sizeof *mark) : NULL;
        engine->lost_task |=
            (needed && !mark) || kish_set_scene_feature(engine, (kish_scene){scene->object.id}, describe, mark);
        kish_disown(engine, mark);
    }
    if (!engine->lost_task) provider->layout_version = engine->layout_version;
}

kish_result kish_provide_opaque_scenes(kish_engine* engine, MaterialTest needs_one) {
    static const ListenerType TYPE = {.hear = hear};
    if (kish_find_listener(engine, &TYPE)) return KISH_OK;
    Provider* provider = kish_create_listener(engine, &TYPE, sizeof *provider, 0);
    if (!provider) return kish_failure(engine);
    provider->needs_one = needs_one;
    return KISH_OK;
}
