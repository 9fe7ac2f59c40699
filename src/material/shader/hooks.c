#include "material/shader/hooks.h"

#include "base/error.h"

#include <kish/shader_material.h>
#include <string.h>

// WebGPU passes 16 at least, with front_facing. Two are kept for what a scene or a pass adds.
// Of the 16 that WebGPU promises, front_facing takes one and a pick three.
enum { MAX_MATERIAL_VARYINGS = 12, TEMPLATE_VARYINGS = 2 };

static const UserHook HOOKS[HOOK_COUNT] = {
    [HOOK_VERTEX] = {"vertex", .in_vertex_stage = true},
    [HOOK_WORLD_VERTEX] = {"world_vertex", .in_vertex_stage = true},
    [HOOK_CLIP_VERTEX] = {"clip_vertex", "vec4f", "vec4f", .in_vertex_stage = true},
    [HOOK_BEGIN_FRAGMENT] = {"begin_fragment"},
    [HOOK_SURFACE] = {"surface", "Surface_kish", "Surface_kish"},
    [HOOK_LIGHT] = {"light", "Light_kish"},
    [HOOK_FRAGMENT] = {"fragment", NULL, "vec4f"},
    [HOOK_LIT] = {"lit", "vec3f", "vec3f"},
    [HOOK_FINISH] = {"finish", "vec4f", "vec4f"},
};

// The attributes come first, in their order. user_inputs.wgsl declares the words after the plain ones.
enum { WORD_SHADOW_AT = ATTRIBUTE_COUNT, WORD_INSTANCE_INDEX, WORD_INSTANCE_COLOR, PLAIN_WORDS };
static const char* const WORDS[] = {
    "position",
    "normal",
    "tangent",
    "uv0",
    "uv1",
    "color",
    "uv2",
    "uv3",
    "shadow_at",
    "instance_index",
    "instance_color",
    "world_matrix",
    "view_matrix",
    "projection_matrix",
    "view_projection",
    "eye",
    "screen_size",
    "pixel",
    "to_eye",
    "front_facing",
    "Surface",
    "Light",
};

static void use_calls(Recipe* recipe, const UserCode* code, uint32_t address_at) {
    if (code->words_used & 1U << ATTRIBUTE_NORMAL) kish_use_normals(recipe);
    for (Attribute attribute = ATTRIBUTE_TANGENT; attribute < ATTRIBUTE_COUNT; attribute++) {
        if (code->words_used & 1U << attribute) kish_use_varying(recipe, attribute);
    }
    kish_use_with(recipe, &kish_wgsl_user_hooks, code->id, address_at);
}

void kish_use_fragment_hook(Recipe* recipe, const UserCode* code) {
    if (code->hook_lines[HOOK_LIGHT]) {
        kish_use_normals(recipe);
        kish_use(recipe, &kish_wgsl_custom_lights);
    }
    kish_use_with(recipe, &kish_wgsl_user_fragment, code->id, 0);
}

static void describe_trial(Recipe* recipe, const UserCode* code) {
    kish_use(recipe, &kish_wgsl_mesh);
    kish_use(recipe, &kish_wgsl_custom_material);
    kish_use_fragment_hook(recipe, code);
    use_calls(recipe, code, 0);
    kish_use_with(recipe, &kish_wgsl_user_trial, code->id, 0);
}

const UserDialect kish_mesh_dialect = {HOOKS, HOOK_COUNT, WORDS, KISH_COUNT(WORDS), PLAIN_WORDS, describe_trial};

// A pipeline with too many would fail only once it is drawn, and in a browser take the whole frame with it.
static void check_varyings(Recipe* recipe) {
    uint32_t count = TEMPLATE_VARYINGS;
    for (uint32_t i = 0; i < recipe->use_count; i++) {
        for (const char* at = recipe->uses[i].wgsl->text; (at = strchr(at, '$')); at++) count += at[1] == '3';
    }
    if (count <= MAX_MATERIAL_VARYINGS || recipe->result) return;
    recipe->result = KISH_FAIL(recipe->engine, KISH_ERROR_LIMIT, "the material would need %u varyings, and may have %d",
                               count, MAX_MATERIAL_VARYINGS);
}

void kish_use_mesh_hooks(Recipe* recipe, const UserValues* values, bool stays_in_bounds) {
    const UserCode* code = values->shader->code;
    uint32_t address_at = kish_add_values_address(recipe, values);
    if (code->state == KISH_SHADER_FAILED) return;
    use_calls(recipe, code, address_at);
    kish_use_user_code(recipe, values);
    if (!recipe->scene) check_varyings(recipe); // it is then offered every attribute

    const uint32_t* lines = code->hook_lines;
    bool moves = lines[HOOK_VERTEX] || lines[HOOK_WORLD_VERTEX] || lines[HOOK_CLIP_VERTEX];
    recipe->departures.moves_vertices |= moves;
    recipe->departures.unbounded |= moves && !stays_in_bounds;
    if (code->discards && recipe->layer == LAYER_OPAQUE) recipe->layer = LAYER_MASKED;
}

kish_shader kish_create_shader(kish_engine* engine, const kish_shader_source* source) {
    return kish_create_user_shader(engine, &kish_mesh_dialect, source);
}
