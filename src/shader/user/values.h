// A shader behind its handle, and the values of its uniforms for one who uses it.
#pragma once

#include "gpu/heap.h"
#include "gpu/texture.h"
#include "shader/user/code.h"

typedef struct UserShader {
    Object object;
    const UserCode* code;
    Texture* whites[2];      // flat and cubic, where it has such a uniform
    ARRAY(Block) spares;     // for the values of its next users
    Heap* heap;              // theirs, which is the same for all its users
    float first_values[][4]; // of each variable that is a uniform
} UserShader;

kish_shader kish_create_user_shader(kish_engine* engine, const UserDialect* dialect, const kish_shader_source* source);
// NULL, with the error recorded, for a bad handle or a shader of another dialect.
UserShader* kish_resolve_user_shader(kish_engine* engine, const UserDialect* dialect, kish_shader handle);

typedef struct UserTexture {
    Texture* texture; // counted; NULL for white
    kish_sampler sampler;
} UserTexture;

// A zeroed one is closed.
typedef struct UserValues {
    UserShader* shader;
    Heap* heap; // the one that the shader sees as `data`
    Block block;
    UserTexture* textures;
} UserValues;

// Uniforms start as the shader says, or else as their like in `like`, which may be NULL. Close it even on failure.
kish_result kish_open_user_values(kish_engine* engine, UserValues* values, UserShader* shader, Heap* heap,
                                  const UserValues* like);
void kish_close_user_values(kish_engine* engine, UserValues* values);

// NULL if it has none of that name.
const UserVariable* kish_find_uniform(const UserValues* values, const char* name);
// Numbers are floats, or int32_t if `integral`. The second takes only what the first has passed.
kish_result kish_check_uniform_numbers(kish_engine* engine, const UserVariable* uniform, bool integral,
                                       const void* numbers, uint32_t count);
void kish_write_uniform_numbers(const UserValues* values, const UserVariable* uniform, const void* numbers,
                                uint32_t count);

// Likewise for a texture of that type, where the id 0 is white and a NULL sampler the default.
kish_result kish_check_uniform_texture(kish_engine* engine, const UserVariable* uniform, kish_shader_type type,
                                       uint64_t id, const kish_sampler* sampler, UserTexture* checked);
void kish_write_uniform_texture(kish_engine* engine, const UserValues* values, const UserVariable* uniform,
                                UserTexture checked);

// Adds the parameter that the code's ID_load takes, and gives its index.
uint32_t kish_add_values_address(Recipe* recipe, const UserValues* values);
// Adds the code's fragment, and binds its textures.
void kish_use_user_code(Recipe* recipe, const UserValues* values);
