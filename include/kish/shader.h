// WGSL of your own, with the uniforms, defines and varyings that it uses. docs/shaders.md says what it may hold.
#pragma once

#include "error.h"

// It is shared, as a texture is, and never changes. Its uniforms' values belong to each material that uses it.
// clang-format off
typedef struct kish_shader { uint64_t id; } kish_shader;
// clang-format on

typedef enum kish_shader_type {
    KISH_SHADER_F32,
    KISH_SHADER_VEC2,
    KISH_SHADER_VEC3,
    KISH_SHADER_VEC4,
    KISH_SHADER_I32,
    KISH_SHADER_U32,
    KISH_SHADER_BOOL,
    KISH_SHADER_MAT4,
    KISH_SHADER_TEXTURE_2D, // these two also declare NAME_sampler
    KISH_SHADER_TEXTURE_CUBE,
} kish_shader_type;

// Each name here is up to 63 ASCII letters, digits and underscores, starts with a letter, and is no keyword of WGSL.
typedef struct kish_shader_uniform {
    const char* name;
    kish_shader_type type;
    float value[4];  // what it, or each element, starts as. Matrices start as the identity, and textures as white.
    uint32_t length; // of an array, which textures cannot be; 0 for a single value
} kish_shader_uniform;

// A constant of type f32, i32, u32 or bool.
typedef struct kish_shader_define {
    const char* name;
    kish_shader_type type;
    double value;
} kish_shader_define;

// A variable that the vertex stage sets and the fragment stage reads: a float or a vector, or an integer, which is
// not interpolated.
typedef struct kish_shader_varying {
    const char* name;
    kish_shader_type type;
} kish_shader_varying;

// Zero is the default of each field.
typedef struct kish_shader_source {
    const char* wgsl;
    const char* name; // leads each message about it, as a file's name would; default "shader"
    const kish_shader_uniform* uniforms;
    uint32_t uniform_count;
    const kish_shader_define* defines;
    uint32_t define_count;
    const kish_shader_varying* varyings;
    uint32_t varying_count;
} kish_shader_source;

// Meshes wait while their shader compiles.
typedef enum kish_shader_state { KISH_SHADER_FAILED, KISH_SHADER_COMPILING, KISH_SHADER_READY } kish_shader_state;

// A browser compiles in the background, and a failure then goes to kish_get_error and the logger, but fails no frame.
// Natively a shader is ready once it is made. A null handle has failed.
KISH_API kish_shader_state kish_get_shader_state(kish_engine* engine, kish_shader shader);
// It lasts while a material, an effect or a layer uses it.
KISH_API kish_result kish_release_shader(kish_engine* engine, kish_shader shader);
