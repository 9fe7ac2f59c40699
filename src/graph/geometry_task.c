// The geometry renderer. Each material's own shader runs, and fragments after it write the channels.
#include "graph/past_frame.h"
#include "graph/scene_task.h"
#include "platform/mapping.h"
#include "scene/geometry.h"
#include "shader/departures.h"

#include <kish/camera.h>
#include <kish/geometry_renderer.h>
#include <string.h>

typedef struct Channel {
    const char* value; // in terms of geometry_outputs.wgsl and of its `source`
    const Wgsl* source;
    kish_target_format format;
} Channel;

static const Channel CHANNELS[] = {
    [KISH_CHANNEL_VIEW_DEPTH] = {"vec4f(view_depth,0,0,1)", NULL, KISH_FORMAT_R32F},
    [KISH_CHANNEL_NORMALIZED_DEPTH] = {"vec4f(out_normalized_depth,0,0,1)", NULL, KISH_FORMAT_R16F},
    [KISH_CHANNEL_SCREEN_DEPTH] = {"vec4f(out_screen_depth,0,0,1)", NULL, KISH_FORMAT_R16F},
    [KISH_CHANNEL_VIEW_NORMAL] = {"vec4f(view_normal,1)", NULL, KISH_FORMAT_RGBA16F},
    [KISH_CHANNEL_WORLD_NORMAL] = {"vec4f(normal*.5+.5,1)", NULL, KISH_FORMAT_RGBA16F},
    [KISH_CHANNEL_WORLD_POSITION] = {"vec4f(position,1)", NULL, KISH_FORMAT_RGBA16F},
    [KISH_CHANNEL_LOCAL_POSITION] = {"select(vec4f(in.local_position,1),out_local_position,out_local_position.w==1)",
                                     &kish_wgsl_local_position, KISH_FORMAT_RGBA16F},
    [KISH_CHANNEL_ALBEDO] = {"vec4f(out_albedo,1)", NULL, KISH_FORMAT_RGBA8},
    [KISH_CHANNEL_REFLECTIVITY] = {"out_reflectivity", NULL, KISH_FORMAT_RGBA8},
    [KISH_CHANNEL_IRRADIANCE] = {"vec4f(out_irradiance,1)", NULL, KISH_FORMAT_RGBA16F},
    [KISH_CHANNEL_VELOCITY] = {"select(vec4f(velocity,0,1),out_velocity,out_velocity.w==1)", &kish_wgsl_velocity,
                               KISH_FORMAT_RGBA16F},
    [KISH_CHANNEL_MESH_ID] = {"vec4f(f32(in.mesh_id),0,0,1)", &kish_wgsl_mesh_id, KISH_FORMAT_R32F},
    [KISH_CHANNEL_COLOR] = {"out_color", NULL, KISH_FORMAT_RGBA8},
};

typedef struct GeometryTask {
    SceneTask base;
    kish_channel channels[MAX_COLOR_TARGETS]; // in the order of its outputs
    uint32_t channel_count, channel_mask;
    float min_opacity;
    PastFrame past;
} GeometryTask;

static bool has_channel(const GeometryTask* self, kish_channel channel) {
    return self->channel_mask >> channel & 1;
}

typedef struct Drawing {
    GeometryTask* task;
    kish_engine* engine;
} Drawing;

static Material* choose_material(void* context, uint32_t node, Material* own) {
    const Drawing* drawing = context;
    if (drawing->engine->nodes.links.items[node].flags & NODE_BACKDROP) return NULL;
    return kish_choose_from_list(drawing->task, node, own);
}

static void describe_scene(Recipe* recipe, void* context) {
    GeometryTask* self = ((Drawing*)context)->task;
    kish_describe_list(recipe, &self->base.list);
    if (recipe->pass->def->behind_glass) return;
    kish_lens lens = kish_get_lens(recipe->engine, kish_camera_of(recipe->engine, &self->base));
    kish_use_param(recipe, "planes", (float[]){lens.near_plane, lens.far_plane}, 2);
    kish_use_param(recipe, "min_opacity", &self->min_opacity, 1);
    if (!has_channel(self, KISH_CHANNEL_VELOCITY)) return;
    kish_use_with(recipe, &kish_wgsl_past_frame, NULL, kish_add_param_vectors(recipe, self->past.view_projection.m, 4));
    kish_bind(recipe, BINDING_STORAGE, self->past.worlds.buffer);
}

static void describe_mesh(Recipe* recipe, void* context) {
    const GeometryTask* self = ((Drawing*)context)->task;
    if (recipe->scene->pass->def->behind_glass || recipe->layer == LAYER_DEPTH_ONLY) return;
    kish_use_normals(recipe);
    kish_use_with(recipe, &kish_wgsl_geometry_outputs, NULL, recipe->layer == LAYER_BLENDED);
    for (uint32_t i = 0; i < self->channel_count; i++) {
        const Channel* channel = &CHANNELS[self->channels[i]];
        if (channel->source) kish_use(recipe, channel->source);
        kish_use_with(recipe, i ? &kish_wgsl_further_output : &kish_wgsl_first_output, channel->value, i);
    }
    if (recipe->layer == LAYER_BLENDED) recipe->layer = LAYER_MASKED;
    kish_keep_only_shape(recipe);
}

static kish_result prepare(kish_engine* engine, GraphTask* task, WGPUCommandEncoder encoder) {
    GeometryTask* self = (GeometryTask*)task;
    if (!kish_camera_of(engine, &self->base).id) return KISH_OK;
    PassDef def = kish_pass_def_of(engine, &self->base);
    def.bare = !has_channel(self, KISH_CHANNEL_IRRADIANCE) && !has_channel(self, KISH_CHANNEL_COLOR);
    def.hooks = (PassHooks){choose_material, describe_scene, describe_mesh};
    def.context = &(Drawing){self, engine};
    bool tracks_motion = has_channel(self, KISH_CHANNEL_VELOCITY);
    if (tracks_motion) KISH_TRY(kish_recall_past(engine, &self->past, &def.view));
    kish_result result = kish_prepare_scene_pass(engine, &self->base.pass, &def, &task->target.formats, encoder);
    if (tracks_motion) kish_remember_frame(&engine->nodes, &self->past, &def.view);
    return result;
}

static bool declare(kish_engine* engine, GraphTask* task) {
    const GeometryTask* self = (GeometryTask*)task;
    const Scene* scene = kish_find(engine, NULL, task->scene);
    for (uint32_t i = 0; i < self->channel_count; i++) {
        float far = self->channels[i] == KISH_CHANNEL_NORMALIZED_DEPTH ? 1.0F : 0.0F;
        task->clear_colors[i] =
            scene && self->channels[i] == KISH_CHANNEL_COLOR ? scene->clear_color : (kish_color4){far, far, far, far};
    }
    return kish_declare_scene_task(engine, task);
}

static void finish(kish_engine* engine, GraphTask* task) {
    kish_free_past(engine, &((GeometryTask*)task)->past);
    kish_finish_scene_task(engine, task);
}

static const TaskKind KIND = {declare, prepare, kish_draw_scene_task, finish};

kish_target_def kish_channel_target_def(kish_channel channel, kish_surface surface) {
    kish_target_def def = kish_default_target_def();
    def.format = channel < KISH_COUNT(CHANNELS) ? CHANNELS[channel].format : KISH_FORMAT_RGBA8;
    def.surface = surface;
    def.multisampled = false;
    return def;
}

kish_geometry_task_def kish_default_geometry_task_def(void) {
    return (kish_geometry_task_def){KISH_COOKIE, .name = "geometry", .min_opacity = 0.4F};
}

static kish_result check_output(kish_engine* engine, const kish_channel_output* output) {
    const Target* target = kish_resolve_target(engine, output->target);
    if (!target) return kish_failure(engine);
    if (output->channel >= KISH_COUNT(CHANNELS))
        return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "a channel is unknown");
    if (output->channel != KISH_CHANNEL_MESH_ID || !kish_is_filterable(target)) return KISH_OK;
    return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "mesh ids need a 32-bit target");
}

// WebGPU adds up what each target costs, in order, starting each at a multiple of its components' size.
static kish_result check_pixel_size(kish_engine* engine, const kish_geometry_task_def* def) {
    static const struct {
        uint32_t cost, alignment;
    } COSTS[] = {[KISH_FORMAT_RGBA8] = {8, 1},   [KISH_FORMAT_R8] = {1, 1},   [KISH_FORMAT_R16F] = {2, 2},
                 [KISH_FORMAT_RGBA16F] = {8, 2}, [KISH_FORMAT_R32F] = {4, 4}, [KISH_FORMAT_RGBA32F] = {16, 4}};
    uint32_t size = 0, limit = kish_max_attachment_bytes(&engine->gpu.device);
    for (size_t i = 0; i < KISH_COUNT(def->channels); i++) {
        const Target* target = kish_find(engine, NULL, def->channels[i].target.id);
        if (!target) continue;
        uint32_t alignment = COSTS[target->def.format].alignment;
        size = (size + alignment - 1) / alignment * alignment + COSTS[target->def.format].cost;
    }
    if (size <= limit) return KISH_OK;
    return KISH_FAIL(engine, KISH_ERROR_LIMIT,
                     "the channels take %u bytes a pixel, and the device's limit is %u; share them among more tasks",
                     size, limit);
}

static kish_result set_up(kish_engine* engine, GeometryTask* self, const kish_geometry_task_def* given) {
    if (!self) return kish_failure(engine);
    kish_geometry_task_def def = given ? *given : kish_default_geometry_task_def();
    KISH_TRY(kish_check_def(engine, &def));
    KISH_TRY(kish_check_finite(engine, &def.min_opacity, sizeof def.min_opacity, KISH_TEXT("min_opacity")));
    Wiring wiring = {def.name ? def.name : "geometry"};
    kish_channel channels[MAX_COLOR_TARGETS] = {0};
    uint32_t count = 0, mask = 0;
    for (size_t i = 0; i < KISH_COUNT(def.channels); i++) {
        const kish_channel_output* output = &def.channels[i];
        if (!output->target.id) continue;
        KISH_TRY(check_output(engine, output));
        *(count ? &wiring.more_targets[count - 1] : &wiring.output.target) = output->target;
        channels[count++] = output->channel;
        mask |= 1U << output->channel;
    }
    KISH_TRY(check_pixel_size(engine, &def));
    KISH_TRY(kish_wire_scene_task(engine, &self->base, &wiring, def.scene, def.camera, (kish_material){0}));
    self->base.list.version += memcmp(self->channels, channels, sizeof channels) != 0;
    memcpy(self->channels, channels, sizeof channels);
    self->channel_count = count;
    self->channel_mask = mask;
    self->min_opacity = def.min_opacity;
    self->base.task.effect = TASK_CLEARS;
    return KISH_OK;
}

kish_task kish_create_geometry_task(kish_engine* engine, const kish_geometry_task_def* def) {
    GeometryTask* self = kish_create_task(engine, &KIND, sizeof *self);
    return kish_hand_over_task(engine, self, set_up(engine, self, def));
}

kish_result kish_set_geometry_task(kish_engine* engine, kish_task task, const kish_geometry_task_def* def) {
    return set_up(engine, kish_resolve_task(engine, &KIND, task), def);
}

uint32_t kish_get_mesh_id(kish_engine* engine, kish_node mesh) {
    return kish_resolve_mesh(engine, mesh);
}

kish_node kish_get_mesh_by_id(kish_engine* engine, uint32_t id) {
    const Nodes* nodes = &engine->nodes;
    bool is_mesh =
        id < nodes->links.count && nodes->links.items[id].generation && nodes->links.items[id].flags & NODE_MESH;
    return is_mesh ? kish_handle_of(nodes, id) : (kish_node){0};
}
