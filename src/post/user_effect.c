// Effects in the user's WGSL.
#include "post/plan.h"
#include "shader/user/values.h"

typedef struct UserEffect {
    Effect effect;
    UserValues values;
} UserEffect;

static const UserHook HOOK = {"fragment", NULL, "vec4f"};

// post_user_inputs.wgsl declares those after the plain ones, which need the picture as an image.
enum { PLAIN_WORDS = 3, IMAGE_WORDS = (1 << PLAIN_WORDS) - 1 };
static const char* const WORDS[] = {"source", "source_image", "source_sampler", "color", "uv", "pixel", "screen_size"};

static void describe_trial(Recipe* recipe, const UserCode* code) {
    kish_use(recipe, &kish_wgsl_post);
    kish_use_with(recipe, &kish_wgsl_post_image, "source", 0);
    kish_use_with(recipe, &kish_wgsl_post_user, code->id, 0);
    kish_use(recipe, &kish_wgsl_post_draw);
}

static const UserDialect DIALECT = {&HOOK, 1, WORDS, KISH_COUNT(WORDS), PLAIN_WORDS, describe_trial};

static bool is_ready(const UserValues* values) {
    const UserCode* code = values->shader->code;
    for (uint32_t i = 0; i < code->texture_count; i++) {
        const Texture* texture = values->textures[i].texture;
        if (texture && !texture->is_target && !texture->view) return false;
    }
    return code->state == KISH_SHADER_READY;
}

static void plan_user_effect(Plan* plan, Effect* effect) {
    const UserValues* values = &((UserEffect*)effect)->values;
    const UserCode* code = values->shader->code;
    if (!is_ready(values)) return;
    if (code->words_used & IMAGE_WORDS || plan->pass.texture_count + code->texture_count > MAX_SAMPLED)
        kish_settle_picture(plan, plan->task->filter);
    Recipe* pass = kish_join_picture(plan, &code->wgsl);
    kish_use(pass, &code->wgsl);
    for (const UserVariable* each = code->variables; each < code->variables + code->variable_count; each++) {
        if (each->role != USER_UNIFORM || kish_user_types[each->type].numbers) continue;
        const UserTexture* given = &values->textures[each->place];
        Texture* white = values->shader->whites[each->type == KISH_SHADER_TEXTURE_CUBE];
        kish_bind_image(pass, given->texture ? given->texture : white, given->sampler);
    }
    kish_use_with(pass, &kish_wgsl_post_user, code->id, kish_add_values_address(pass, values));
    kish_use(pass, &kish_wgsl_post_draw); // it may take derivatives
    if (code->discards) pass->layer = LAYER_MASKED;
    plan->opaque = false;
}

static kish_result set(kish_engine* engine, Effect* effect, const void* handle) {
    UserShader* shader = kish_resolve_user_shader(engine, &DIALECT, *(const kish_shader*)handle);
    if (!shader) return kish_failure(engine);
    return kish_open_user_values(engine, &((UserEffect*)effect)->values, shader, &engine->data, NULL);
}

static void finish(kish_engine* engine, Effect* effect) {
    kish_close_user_values(engine, &((UserEffect*)effect)->values);
}

static const EffectKind KIND = {sizeof(UserEffect), set, plan_user_effect, finish};

static kish_result check_code(const UserCode* code) {
    if (!code->hook_lines[0])
        return kish_fail_at_line(code, 0, KISH_TEXT("an effect must define fn fragment() -> vec4f"));
    if (code->varying_count) return kish_fail_at_line(code, 0, KISH_TEXT("an effect has no varyings"));
    if (code->texture_count < MAX_SAMPLED) return KISH_OK;
    return KISH_FAIL(code->engine, KISH_ERROR_LIMIT, "an effect may have %d textures", MAX_SAMPLED - 1);
}

kish_shader kish_create_effect_shader(kish_engine* engine, const kish_shader_source* source) {
    kish_shader handle = kish_create_user_shader(engine, &DIALECT, source);
    UserShader* shader = kish_find(engine, NULL, handle.id);
    if (shader && !check_code(shader->code)) return handle;
    kish_disown(engine, shader);
    return (kish_shader){0};
}

kish_effect kish_add_effect(kish_engine* engine, kish_task task, kish_shader shader) {
    return kish_add_effect_of(engine, task, &KIND, &shader);
}

// NULL, with the error recorded, if there is none.
static const UserVariable* find_uniform(kish_engine* engine, const UserEffect* self, const char* name) {
    if (!name) name = "";
    const UserVariable* uniform = self ? kish_find_uniform(&self->values, name) : NULL;
    if (self && !uniform) KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "the effect has no uniform \"%.80s\"", name);
    return uniform;
}

static kish_result set_numbers(kish_engine* engine, kish_effect effect, const char* name, bool integral,
                               const void* numbers, uint32_t count) {
    const UserEffect* self = kish_resolve_effect(engine, effect, &KIND);
    const UserVariable* uniform = find_uniform(engine, self, name);
    if (!uniform) return kish_failure(engine);
    KISH_TRY(kish_check_uniform_numbers(engine, uniform, integral, numbers, count));
    kish_write_uniform_numbers(&self->values, uniform, numbers, count);
    return KISH_OK;
}

kish_result kish_set_effect_floats(kish_engine* engine, kish_effect effect, const char* name, const float* values,
                                   uint32_t count) {
    return set_numbers(engine, effect, name, false, values, count);
}

kish_result kish_set_effect_float(kish_engine* engine, kish_effect effect, const char* name, float value) {
    return set_numbers(engine, effect, name, false, &value, 1);
}

kish_result kish_set_effect_integers(kish_engine* engine, kish_effect effect, const char* name, const int32_t* values,
                                     uint32_t count) {
    return set_numbers(engine, effect, name, true, values, count);
}

kish_result kish_set_effect_integer(kish_engine* engine, kish_effect effect, const char* name, int32_t value) {
    return set_numbers(engine, effect, name, true, &value, 1);
}

static kish_result set_texture(kish_engine* engine, kish_effect effect, const char* name, kish_shader_type type,
                               uint64_t id, const kish_sampler* sampler) {
    const UserEffect* self = kish_resolve_effect(engine, effect, &KIND);
    const UserVariable* uniform = find_uniform(engine, self, name);
    UserTexture given;
    if (!uniform || kish_check_uniform_texture(engine, uniform, type, id, sampler, &given)) return kish_failure(engine);
    kish_write_uniform_texture(engine, &self->values, uniform, given);
    return KISH_OK;
}

kish_result kish_set_effect_texture(kish_engine* engine, kish_effect effect, const char* name, kish_texture texture,
                                    const kish_sampler* sampler) {
    return set_texture(engine, effect, name, KISH_SHADER_TEXTURE_2D, texture.id, sampler);
}

kish_result kish_set_effect_cube_texture(kish_engine* engine, kish_effect effect, const char* name,
                                         kish_cube_texture cube, const kish_sampler* sampler) {
    return set_texture(engine, effect, name, KISH_SHADER_TEXTURE_CUBE, cube.id, sampler);
}
