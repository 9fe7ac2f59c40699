#include "material/pbr/layers/opaque_scene.h"

#include "base/listener.h"
#include "base/memory.h"
#include "gpu/blit.h"
#include "gpu/sampler.h"
#include "gpu/surface.h"
#include "render/frame_graph.h"
#include "render/scene_pass.h"

#include <math.h>

// The size is Babylon.js's, whatever the surface's. The roughest glass reads no level beyond these.
enum { SIZE = 1024, LEVELS = 8 };
static const WGPUTextureFormat FORMAT = WGPUTextureFormat_RGBA16Float;

typedef struct OpaqueScene {
    Object object;
    ScenePass pass;
    WGPUTextureView whole, multisampled, depth, levels[LEVELS];
    WGPURenderPipeline downsample; // borrowed
    WGPUBindGroup sources[LEVELS - 1];
} OpaqueScene;

// An engine has one, which lasts as long as it does.
typedef struct Provider {
    Listener listener;
    MaterialTest needs_one;
    ARRAY(uint64_t) scenes; // those that need one
    uint32_t layout_version;
} Provider;

static void release_view(WGPUTextureView view) {
    if (view) wgpuTextureViewRelease(view);
}

static void finish_opaque_scene(kish_engine* engine, void* object) {
    OpaqueScene* opaque = object;
    kish_free_scene_pass(engine, &opaque->pass);
    for (int i = 0; i < LEVELS - 1 && opaque->sources[i]; i++) wgpuBindGroupRelease(opaque->sources[i]);
    for (int i = 0; i < LEVELS; i++) release_view(opaque->levels[i]);
    release_view(opaque->whole);
    release_view(opaque->multisampled);
    release_view(opaque->depth);
    kish_forget_bindings(engine);
}

static kish_result create_textures(kish_engine* engine, OpaqueScene* opaque) {
    kish_size size = {SIZE, SIZE};
    KISH_TRY(kish_create_attachment(engine, size, KISH_DEPTH_FORMAT, &opaque->depth));
    if (engine->gpu.samples > 1) KISH_TRY(kish_create_attachment(engine, size, FORMAT, &opaque->multisampled));
    opaque->downsample = kish_get_blit_pipeline(engine, &kish_wgsl_downsample, FORMAT);
    WGPUSampler sampler = opaque->downsample ? kish_get_plain_sampler(engine) : NULL;
    WGPUTexture image =
        sampler ? kish_create_image(engine, &(ImageDef){SIZE, SIZE, FORMAT, IMAGE_USAGE_SAMPLED, .levels = LEVELS})
                : NULL;
    if (!image) return kish_failure(engine);
    opaque->whole = kish_view_image(image, WGPUTextureViewDimension_2D);
    for (uint32_t i = 0; i < LEVELS; i++) opaque->levels[i] = kish_view_level(image, i, 0);
    wgpuTextureRelease(image);

    WGPUBindGroupLayout layout = wgpuRenderPipelineGetBindGroupLayout(opaque->downsample, 0);
    kish_result result = KISH_OK;
    for (int i = 0; i < LEVELS - 1 && !result; i++) {
        Bindings source = {2, {BINDING_TEXTURE_2D, BINDING_SAMPLER}, {opaque->levels[i], sampler}};
        opaque->sources[i] = kish_create_bind_group(engine, layout, &source);
        if (!opaque->sources[i]) result = kish_failure(engine);
    }
    wgpuBindGroupLayoutRelease(layout);
    return result;
}

static void describe(Recipe* recipe, const void* state) {
    if (recipe->output) return;
    kish_use(recipe, &kish_wgsl_opaque_scene);
    kish_bind(recipe, BINDING_TEXTURE_2D, ((const OpaqueScene*)state)->whole);
    kish_bind(recipe, BINDING_SAMPLER, kish_get_plain_sampler(recipe->engine));
}

bool kish_has_opaque_scene(const Recipe* scene) {
    for (uint32_t i = 0; i < scene->use_count; i++) {
        if (scene->uses[i].wgsl == &kish_wgsl_opaque_scene) return true;
    }
    return false;
}

static kish_result add_opaque_scene(kish_engine* engine, const Scene* scene) {
    static const ObjectType TYPE = {KISH_TEXT("opaque scene"), finish_opaque_scene};
    OpaqueScene* opaque = kish_create_object(engine, &TYPE, sizeof *opaque);
    kish_result result = opaque ? create_textures(engine, opaque) : kish_failure(engine);
    if (!result) result = kish_set_scene_feature(engine, (kish_scene){scene->object.id}, describe, opaque);
    kish_disown(engine, opaque);
    return result;
}

static float to_linear(float srgb) {
    return powf(KISH_MAX(srgb, 0), 2.2F);
}

static kish_result draw_opaque_scene(kish_engine* engine, void* context, WGPUCommandEncoder encoder) {
    const Scene* scene = context;
    if (!kish_get_scene_feature(scene, describe)) KISH_TRY(add_opaque_scene(engine, scene));
    OpaqueScene* opaque = kish_get_scene_feature(scene, describe);
    kish_color4 clear = scene->clear_color;
    PassTarget target = {opaque->levels[0],
                         opaque->multisampled,
                         opaque->depth,
                         FORMAT,
                         {to_linear(clear.r), to_linear(clear.g), to_linear(clear.b), 0},
                         &kish_wgsl_linear_output};
    kish_result result = kish_draw_scene(engine, &opaque->pass, scene, &target, encoder);
    for (int i = 1; i < LEVELS; i++) {
        kish_encode_blit(encoder, opaque->downsample, opaque->sources[i - 1], opaque->levels[i]);
    }
    return result;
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

static bool find_scenes(kish_engine* engine, Provider* provider) {
    const Core* core = kish_core(engine);
    provider->scenes.count = 0;
    for (uint32_t slot = 1; slot < core->objects.count; slot++) {
        const Scene* scene = (const Scene*)core->objects.items[slot].object;
        if (!scene || scene->object.type != &kish_scene_type) continue;
        if (shows_any(engine, scene, provider->needs_one)) {
            uint64_t* id = KISH_PUSH(engine, provider->scenes);
            if (!id) return false;
            *id = scene->object.id;
        } else if (kish_get_scene_feature(scene, describe)) {
            kish_set_scene_feature(engine, (kish_scene){scene->object.id}, describe, NULL);
        }
    }
    provider->layout_version = engine->layout_version;
    return true;
}

static void hear(kish_engine* engine, void* listener, const Event* event) {
    Provider* provider = listener;
    if (event->type != EVENT_SCHEDULE) return;
    if (provider->layout_version != engine->layout_version) engine->lost_task |= !find_scenes(engine, provider);
    for (uint32_t i = 0; i < provider->scenes.count; i++) {
        Scene* scene = kish_find(engine, &kish_scene_type, provider->scenes.items[i]);
        if (scene) kish_add_task(engine, &(Task){draw_opaque_scene, scene, .writes = scene->object.id});
    }
}

static void finish_provider(kish_engine* engine, void* listener) {
    kish_free(engine, ((Provider*)listener)->scenes.items);
}

kish_result kish_provide_opaque_scenes(kish_engine* engine, MaterialTest needs_one) {
    static const ListenerType TYPE = {hear, finish_provider};
    const Core* core = kish_core(engine);
    for (uint32_t i = 0; i < core->listeners.count; i++) {
        const Listener* listener = kish_find(engine, &kish_listener_type, core->listeners.items[i]);
        if (listener && listener->type == &TYPE) return KISH_OK;
    }
    Provider* provider = kish_create_listener(engine, &TYPE, sizeof *provider, 0);
    if (!provider) return kish_failure(engine);
    provider->needs_one = needs_one;
    return KISH_OK;
}
