#include "shader/user/values.h"

#include "base/error.h"
#include "base/memory.h"
#include "gpu/sampler.h"

#include <string.h>

enum { VECTOR_SIZE = 4 * sizeof(float) };

const UserVariable* kish_find_uniform(const UserValues* values, const char* name) {
    const UserCode* code = values->shader->code;
    for (uint32_t i = 0; i < code->variable_count; i++) {
        const UserVariable* variable = &code->variables[i];
        if (variable->role == USER_UNIFORM && !strcmp(variable->name, name)) return variable;
    }
    return NULL;
}

static float* touch(const UserValues* values, const UserVariable* uniform, size_t elements) {
    return kish_touch_mirror(&values->heap->mirror, values->block.offset + (size_t)uniform->place * VECTOR_SIZE,
                             elements * kish_vectors_of(uniform->type) * VECTOR_SIZE);
}

// In halves, which floats hold exactly. A GPU may flush the bits of a small integer, read as a float, to zero.
static void store_integer(float* vector, uint32_t integer) {
    vector[0] = (float)(integer >> 16);
    vector[1] = (float)(integer & 0xFFFF);
}

kish_result kish_check_uniform_numbers(kish_engine* engine, const UserVariable* uniform, bool integral,
                                       const void* numbers, uint32_t count) {
    const UserType* type = &kish_user_types[uniform->type];
    if (!type->numbers || integral != kish_is_integral(uniform->type))
        return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "%s has the type %s", uniform->name, type->wgsl);
    uint32_t elements = KISH_MAX(uniform->length, 1);
    if (!numbers || !count || count % type->numbers || count / type->numbers > elements) {
        return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "%s holds %u of %s, and %u numbers do not fit that",
                         uniform->name, elements, type->wgsl, numbers ? count : 0);
    }
    return integral ? KISH_OK : kish_check_finite(engine, numbers, count * sizeof(float), uniform->name);
}

void kish_write_uniform_numbers(const UserValues* values, const UserVariable* uniform, const void* numbers,
                                uint32_t count) {
    size_t width = kish_user_types[uniform->type].numbers, stride = (size_t)kish_vectors_of(uniform->type) * 4;
    float* stored = touch(values, uniform, count / width);
    for (size_t i = 0; i < count; i += width, stored += stride) {
        if (kish_is_integral(uniform->type)) {
            store_integer(stored, ((const uint32_t*)numbers)[i]);
        } else {
            memcpy(stored, (const float*)numbers + i, width * sizeof(float));
        }
    }
}

kish_result kish_check_uniform_texture(kish_engine* engine, const UserVariable* uniform, kish_shader_type type,
                                       uint64_t id, const kish_sampler* sampler, UserTexture* checked) {
    const ObjectType* kind = type == KISH_SHADER_TEXTURE_CUBE ? &kish_cube_texture_type : &kish_texture_type;
    *checked = (UserTexture){id ? kish_resolve(engine, kind, id) : NULL, sampler ? *sampler : (kish_sampler){0}};
    if ((id && !checked->texture) || !kish_get_sampler(engine, &checked->sampler)) return kish_failure(engine);
    if (uniform->type == type) return KISH_OK;
    return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "%s has the type %s", uniform->name,
                     kish_user_types[uniform->type].wgsl);
}

void kish_write_uniform_texture(kish_engine* engine, const UserValues* values, const UserVariable* uniform,
                                UserTexture checked) {
    UserTexture* place = &values->textures[uniform->place];
    kish_retain(checked.texture);
    kish_release(engine, place->texture);
    *place = checked;
}

static void start_uniform(UserValues* values, const UserVariable* uniform, const float first[4],
                          const UserValues* like) {
    const UserVariable* old = like ? kish_find_uniform(like, uniform->name) : NULL;
    if (old && (old->type != uniform->type || old->length != uniform->length)) old = NULL;
    size_t elements = KISH_MAX(uniform->length, 1), floats = (size_t)kish_vectors_of(uniform->type) * 4;
    if (!floats) {
        if (!old || !values->textures) return;
        values->textures[uniform->place] = like->textures[old->place];
        kish_retain(values->textures[uniform->place].texture);
        return;
    }
    float* stored = touch(values, uniform, elements);
    if (old) {
        memcpy(stored, touch(like, old, elements), elements * floats * sizeof(float));
        return;
    }
    for (size_t i = 0; i < elements * floats; i++)
        stored[i] = uniform->type == KISH_SHADER_MAT4 ? (float)(i % 16 % 5 == 0) : first[i % 4];
    for (size_t i = 0; i < elements && kish_is_integral(uniform->type); i++)
        store_integer(stored + i * 4, (uint32_t)(int64_t)KISH_CLAMP((double)first[0], INT32_MIN, UINT32_MAX));
}

// Blocks are taken many at a time, so that they lie together and new values do not upload the materials between them.
static kish_result take_block(kish_engine* engine, UserShader* shader, Block* block) {
    enum { GROWTH = 8, MOST_SPARE_BYTES = 65536 };
    if (!shader->spares.count) {
        uint64_t size = (uint64_t)shader->code->vector_count * VECTOR_SIZE;
        uint64_t other_users = shader->object.references - shader->object.claimed - 1;
        uint64_t count = 1 + KISH_MIN(other_users * GROWTH, MOST_SPARE_BYTES / size);
        if (!KISH_RESERVE(engine, shader->spares, count)) return kish_failure(engine);
        for (; shader->spares.count < count; shader->spares.count++)
            KISH_TRY(kish_take_block(engine, shader->heap, size, &shader->spares.items[shader->spares.count]));
    }
    *block = shader->spares.items[--shader->spares.count];
    return KISH_OK;
}

kish_result kish_open_user_values(kish_engine* engine, UserValues* values, UserShader* shader, Heap* heap,
                                  const UserValues* like) {
    const UserCode* code = shader->code;
    *values = (UserValues){kish_retain(shader), heap};
    shader->heap = heap;
    if (code->texture_count) {
        values->textures = kish_allocate(engine, code->texture_count * sizeof *values->textures);
        if (!values->textures) return kish_failure(engine);
    }
    if (code->vector_count) KISH_TRY(take_block(engine, shader, &values->block));
    for (uint32_t i = 0, index = 0; i < code->variable_count; i++) {
        if (code->variables[i].role == USER_UNIFORM)
            start_uniform(values, &code->variables[i], shader->first_values[index++], like);
    }
    return KISH_OK;
}

void kish_close_user_values(kish_engine* engine, UserValues* values) {
    if (!values->shader) return;
    for (uint32_t i = 0; values->textures && i < values->shader->code->texture_count; i++)
        kish_release(engine, values->textures[i].texture);
    kish_free(engine, values->textures);
    kish_return_block(engine, values->heap, &values->block);
    kish_release(engine, values->shader);
    *values = (UserValues){0};
}

uint32_t kish_add_values_address(Recipe* recipe, const UserValues* values) {
    float address[4] = {0};
    store_integer(address, values->block.offset / VECTOR_SIZE);
    return kish_add_param_vectors(recipe, address, 1);
}

static void bind_texture(Recipe* recipe, const UserValues* values, const UserVariable* uniform) {
    bool cubic = uniform->type == KISH_SHADER_TEXTURE_CUBE;
    const UserTexture* given = &values->textures[uniform->place];
    Texture* texture = given->texture ? given->texture : values->shader->whites[cubic];
    kish_sampler sampler = given->sampler;
    if (texture->def.levels == 1 && !sampler.anisotropy) sampler.anisotropy = 1; // as for a map
    WGPUSampler made = kish_get_sampler(recipe->engine, &sampler);
    if (!made) kish_fail_recipe(recipe, kish_failure(recipe->engine));
    recipe->loading |= !texture->view;
    kish_bind(recipe, cubic ? BINDING_TEXTURE_CUBE : BINDING_TEXTURE_2D, texture->view);
    kish_bind(recipe, BINDING_SAMPLER, made);
    kish_hold(recipe, texture);
}

void kish_use_user_code(Recipe* recipe, const UserValues* values) {
    const UserCode* code = values->shader->code;
    recipe->loading |= code->state != KISH_SHADER_READY;
    recipe->departures.runs_user_code = true;
    kish_use(recipe, &code->wgsl);
    for (uint32_t i = 0; i < code->variable_count; i++) {
        const UserVariable* variable = &code->variables[i];
        if (variable->role == USER_UNIFORM && !kish_user_types[variable->type].numbers)
            bind_texture(recipe, values, variable);
    }
}
