#include "render/frame_uniforms.h"

#include <math.h>
#include <string.h>

enum { LONE_LIGHT = 16 }; // as in lights.wgsl

// These two match Light and Frame in mesh.wgsl.
typedef struct LightUniforms {
    kish_vec3 position;
    uint32_t kind;  // the type in two bits, and above them the falloff
    f32x4 toward;   // and the cosine of half the cone
    f32x4 diffuse;  // and the range
    f32x4 specular; // and the exponent
    f32x4 ground;   // and the cone's scale
} LightUniforms;

typedef struct FrameUniforms {
    View view;
    uint32_t light_count;
    _Alignas(16) float params[MAX_SCENE_VECTORS * 4];
    LightUniforms lights[MAX_LIGHTS];
} FrameUniforms;

static f32x4 brighten(kish_color3 color, float intensity, float fourth) {
    return (f32x4){color.r * intensity, color.g * intensity, color.b * intensity, fourth};
}

float kish_cone_scale(float angle, float inner_angle) {
    float span = cosf(inner_angle / 2) - cosf(angle / 2);
    return 1 / KISH_MAX(span, 0.001F);
}

static LightUniforms uniforms_of(const Light* source, const Affine* world) {
    const kish_light* light = &source->settings;
    bool hemispheric = light->type == KISH_LIGHT_HEMISPHERIC;
    f32x4 direction = kish_apply_affine(world, kish_widen(light->direction, 0));
    return (LightUniforms){
        .position = kish_narrow(kish_affine_column(world, 3)),
        .kind = light->type | source->falloff << 2,
        .toward =
            kish_widen(kish_normalize_vec3(kish_narrow(hemispheric ? direction : -direction)), cosf(light->angle / 2)),
        .diffuse = brighten(light->diffuse, light->intensity, light->range),
        .specular = brighten(light->specular, light->intensity, light->exponent),
        .ground = brighten(light->ground, hemispheric ? light->intensity : 0,
                           kish_cone_scale(light->angle, light->inner_angle)),
    };
}

kish_result kish_describe_scene(Recipe* recipe, const PassDef* def, const Lighting* lighting, Mirror* uniforms) {
    kish_engine* engine = recipe->engine;
    const Scene* scene = def->scene;
    uint32_t light_count = def->bare ? 0 : lighting->count;
    uniforms->usage = (uint32_t)WGPUBufferUsage_Uniform;
    if (!kish_resize_mirror(engine, uniforms, sizeof(FrameUniforms))) return kish_failure(engine);
    KISH_TRY(kish_flush_mirror(engine, uniforms)); // so that it has a buffer to bind
    FrameUniforms* frame = (FrameUniforms*)uniforms->bytes.items;
    FrameUniforms sent = *frame;
    frame->view = def->view;
    frame->light_count = light_count;
    uint32_t light_kinds = light_count == 1 ? LONE_LIGHT : 0;
    for (uint32_t i = 0; i < light_count; i++) {
        const Light* light = kish_light_at(engine, lighting, i);
        frame->lights[i] = uniforms_of(light, &kish_worlds(&engine->nodes)[lighting->nodes[i]]);
        light_kinds |= 1U << light->settings.type;
    }

    recipe->view = &def->view;
    recipe->output = def->output;
    kish_use_with(recipe, &kish_wgsl_mesh, NULL, light_kinds);
    kish_bind(recipe, BINDING_UNIFORM, uniforms->buffer);
    kish_bind(recipe, BINDING_STORAGE, engine->nodes.worlds.buffer);
    kish_bind(recipe, BINDING_STORAGE, engine->nodes.infos.buffer);
    kish_bind(recipe, BINDING_STORAGE, engine->data.mirror.buffer);
    for (uint32_t i = 0; i < light_count; i++) {
        const Wgsl* falloff = kish_light_at(engine, lighting, i)->falloff_wgsl;
        if (falloff) kish_use(recipe, falloff);
    }
    for (uint32_t i = 0; i < scene->features.count && !def->bare; i++) {
        const SceneFeature* feature = &scene->features.items[i];
        if (feature->state) feature->describe(recipe, feature->state);
    }
    if (def->hooks.describe_scene) def->hooks.describe_scene(recipe, def->context);
    memcpy(frame->params, recipe->params, sizeof frame->params);
    if (memcmp((void*)&sent, (void*)frame, sizeof sent) != 0) kish_touch_mirror(uniforms, 0, sizeof sent);
    KISH_TRY(recipe->result);
    return kish_flush_mirror(engine, uniforms);
}
