// Shaders behind their handles.
#include "base/error.h"
#include "base/memory.h"
#include "shader/user/values.h"

#include <string.h>

static void finish_shader(kish_engine* engine, void* object) {
    UserShader* shader = object;
    for (uint32_t i = 0; i < shader->spares.count; i++)
        kish_return_block(engine, shader->heap, &shader->spares.items[i]);
    kish_free(engine, shader->spares.items);
    kish_release(engine, shader->whites[0]);
    kish_release(engine, shader->whites[1]);
    kish_release(engine, shader->code->store);
}

static const ObjectType SHADER = {KISH_TEXT("shader"), finish_shader};

static kish_result make_white(kish_engine* engine, UserShader* shader, bool cubic) {
    if (shader->whites[cubic]) return KISH_OK;
    Texture* white = shader->whites[cubic] = kish_adopt(kish_create_empty_texture(engine));
    if (!white) return kish_failure(engine);
    uint32_t layers = cubic ? CUBE_FACES : 1;
    KISH_TRY(kish_begin_texture(engine, white, kish_mipmapped_image(1, 1, layers, KISH_COLOR_SPACE_LINEAR)));
    for (uint32_t layer = 0; layer < layers; layer++)
        kish_write_image(engine, white->image, 0, layer, 1, 1, sizeof(uint32_t), &(uint32_t){UINT32_MAX});
    kish_show_texture(white);
    return KISH_OK;
}

static kish_result take_first_values(kish_engine* engine, UserShader* shader, const kish_shader_source* source) {
    for (uint32_t i = 0; i < source->uniform_count; i++) {
        const kish_shader_uniform* uniform = &source->uniforms[i];
        KISH_TRY(kish_check_finite(engine, uniform->value, sizeof uniform->value, uniform->name));
        memcpy(shader->first_values[i], uniform->value, sizeof uniform->value);
        if (!kish_user_types[uniform->type].numbers)
            KISH_TRY(make_white(engine, shader, uniform->type == KISH_SHADER_TEXTURE_CUBE));
    }
    return KISH_OK;
}

kish_shader kish_create_user_shader(kish_engine* engine, const UserDialect* dialect, const kish_shader_source* source) {
    const UserCode* code = kish_get_user_code(engine, dialect, source);
    if (!code) return (kish_shader){0};
    UserShader* shader =
        kish_create_object(engine, &SHADER, sizeof *shader + source->uniform_count * sizeof *shader->first_values);
    if (!shader) return (kish_shader){0};
    shader->code = code;
    kish_retain(code->store);
    if (!take_first_values(engine, shader, source)) return (kish_shader){shader->object.id};
    kish_disown(engine, shader);
    return (kish_shader){0};
}

UserShader* kish_resolve_user_shader(kish_engine* engine, const UserDialect* dialect, kish_shader handle) {
    UserShader* shader = kish_resolve(engine, &SHADER, handle.id);
    if (!shader || shader->code->dialect == dialect) return shader;
    KISH_FAIL(engine, KISH_ERROR_INVALID_HANDLE, "the shader is of another kind");
    return NULL;
}

kish_shader_state kish_get_shader_state(kish_engine* engine, kish_shader shader) {
    const UserShader* found = kish_resolve(engine, &SHADER, shader.id);
    return found ? found->code->state : KISH_SHADER_FAILED;
}

kish_result kish_release_shader(kish_engine* engine, kish_shader shader) {
    return kish_disown_handle(engine, &SHADER, shader.id);
}
