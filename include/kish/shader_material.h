// Materials that your own WGSL shades, and plug-ins that add it to any other material. See docs/shaders.md.
#pragma once

#include "shader.h"
#include "texture.h"

typedef enum kish_blend_mode {
    KISH_BLEND_NONE,
    KISH_BLEND_ALPHA,         // colour x alpha + behind x (1 - alpha)
    KISH_BLEND_PREMULTIPLIED, // colour + behind x (1 - alpha)
    KISH_BLEND_ADDITIVE,      // colour x alpha + behind
    KISH_BLEND_MULTIPLY,      // colour x behind
} kish_blend_mode;

// Which pixels pass, by their distance from the camera beside that of what is already drawn.
typedef enum kish_depth_test {
    KISH_DEPTH_NEARER_OR_EQUAL,
    KISH_DEPTH_NEARER,
    KISH_DEPTH_EQUAL,
    KISH_DEPTH_NOT_EQUAL,
    KISH_DEPTH_FARTHER,
    KISH_DEPTH_FARTHER_OR_EQUAL,
    KISH_DEPTH_ALWAYS,
    KISH_DEPTH_NEVER,
} kish_depth_test;

// Whether a pixel that is drawn hides what is drawn behind it later.
typedef enum kish_depth_write {
    KISH_DEPTH_WRITE_UNLESS_BLENDED,
    KISH_DEPTH_WRITE_ALWAYS,
    KISH_DEPTH_WRITE_NEVER,
} kish_depth_write;

// Which faces are left out.
typedef enum kish_cull_mode { KISH_CULL_BACK, KISH_CULL_NONE, KISH_CULL_FRONT } kish_cull_mode;

// How pixels reach the picture. Zero is the default of each field.
typedef struct kish_render_state {
    kish_blend_mode blend; // with any but none, meshes are drawn after the rest, far to near
    kish_cull_mode cull;
    kish_depth_test depth_test;
    kish_depth_write depth_write;
    int32_t depth_bias;     // towards the camera, in the depth buffer's smallest steps
    float depth_slope_bias; // likewise, times the face's change in depth over a pixel
    bool keeps_color;       // it writes only depth and stencil
} kish_render_state;

// Zero is the default of each field.
typedef struct kish_shader_material_def {
    kish_shader shader; // it must define `fragment`
    kish_render_state state;
    bool fog;             // whether the scene's fog applies
    bool stays_in_bounds; // the shader keeps vertices within the mesh's box, so the mesh may be culled by it
} kish_shader_material_def;

typedef struct kish_plugin_def {
    kish_cookie cookie;
    int32_t priority;     // lower ones run first, and equal ones in the order of adding; default 500
    bool enabled;         // default true
    bool stays_in_bounds; // as above; default false
} kish_plugin_def;

// A flaw gives KISH_ERROR_SHADER, with a message that starts "NAME:LINE: ". Equal sources are compiled once.
KISH_API kish_shader kish_create_shader(kish_engine* engine, const kish_shader_source* source);

// Its meshes are not drawn until the shader is ready.
KISH_API kish_material kish_create_shader_material(kish_engine* engine, const kish_shader_material_def* def);
// With another shader, the uniforms of the same name, type and length keep their values.
KISH_API kish_result kish_set_shader_material(kish_engine* engine, kish_material material,
                                              const kish_shader_material_def* def);
KISH_API kish_shader_material_def kish_get_shader_material(kish_engine* engine, kish_material material);

KISH_API kish_plugin_def kish_default_plugin_def(void);
// Adds the shader to a material of any kind, or changes how it is added. It must not define `fragment`.
KISH_API kish_result kish_set_material_plugin(kish_engine* engine, kish_material material, kish_shader shader,
                                              const kish_plugin_def* def);
// Takes it off again.
KISH_API kish_result kish_remove_material_plugin(kish_engine* engine, kish_material material, kish_shader shader);

// These set the uniform in the material's shader and plug-ins, wherever one has that name. `count` is of the numbers:
// all of a single value's, or those of an array's first elements. Matrices go by columns.
KISH_API kish_result kish_set_shader_floats(kish_engine* engine, kish_material material, const char* name,
                                            const float* values, uint32_t count);
KISH_API kish_result kish_set_shader_float(kish_engine* engine, kish_material material, const char* name, float value);
// For i32, for u32, which takes the same bits, and for bool.
KISH_API kish_result kish_set_shader_integers(kish_engine* engine, kish_material material, const char* name,
                                              const int32_t* values, uint32_t count);
KISH_API kish_result kish_set_shader_integer(kish_engine* engine, kish_material material, const char* name,
                                             int32_t value);
// A null texture is white, and a NULL sampler the default.
KISH_API kish_result kish_set_shader_texture(kish_engine* engine, kish_material material, const char* name,
                                             kish_texture texture, const kish_sampler* sampler);
KISH_API kish_result kish_set_shader_cube_texture(kish_engine* engine, kish_material material, const char* name,
                                                  kish_cube_texture cube, const kish_sampler* sampler);
