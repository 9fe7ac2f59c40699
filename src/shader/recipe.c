#include "shader/recipe.h"

#include "base/error.h"

#include <string.h>

void kish_begin_recipe(Recipe* recipe, kish_engine* engine, const Recipe* scene, AttributeSet offered) {
    memset(recipe, 0, offsetof(Recipe, uses));
    recipe->engine = engine;
    recipe->scene = scene;
    recipe->offered = offered;
    recipe->layer = LAYER_OPAQUE;
    if (!scene) return;
    recipe->has_environment = scene->has_environment;
    recipe->texture_count = scene->texture_count;
    recipe->sampler_count = scene->sampler_count;
    recipe->use_count = scene->use_count;
    memcpy(recipe->uses, scene->uses, scene->use_count * sizeof(Use));
}

void kish_fail_recipe(Recipe* recipe, kish_result result) {
    if (!recipe->result) recipe->result = result;
}

static bool has_room(Recipe* recipe, uint32_t needed, uint32_t capacity, const char* what) {
    if (needed > capacity && !recipe->result)
        recipe->result = KISH_FAIL(recipe->engine, KISH_ERROR_LIMIT, "a shader may have %u %s", capacity, what);
    return needed <= capacity;
}

// NOLINTNEXTLINE(misc-no-recursion): as deep as the fragments' needs, which the build checks for cycles
void kish_use_with(Recipe* recipe, const Wgsl* wgsl, const char* name, uint32_t number) {
    for (uint32_t i = 0; i < recipe->use_count; i++) {
        const Use* use = &recipe->uses[i];
        if (use->wgsl == wgsl && use->name == name && use->number == number) return;
    }
    for (const Wgsl* const* need = wgsl->needs; need && *need; need++) kish_use_with(recipe, *need, NULL, 0);
    if (has_room(recipe, recipe->use_count + 1, MAX_USES, KISH_TEXT("parts")))
        recipe->uses[recipe->use_count++] = (Use){wgsl, name, number};
}

void kish_use(Recipe* recipe, const Wgsl* wgsl) {
    kish_use_with(recipe, wgsl, NULL, 0);
}

// Returns their offset in floats. Nothing straddles two vectors unless it starts one.
static uint32_t add_floats(Recipe* recipe, const float* values, uint32_t count) {
    uint32_t offset = recipe->param_floats;
    if (offset % 4 + count > 4) offset = (offset + 3) & ~3U;
    if (!has_room(recipe, offset + count, (recipe->offered ? MAX_PARAM_VECTORS : MAX_SCENE_VECTORS) * 4,
                  KISH_TEXT("floats of parameters")))
        return 0;
    memcpy(&recipe->params[offset], values, count * sizeof *values);
    recipe->param_floats = offset + count;
    return offset;
}

void kish_use_param(Recipe* recipe, const char* name, const float* values, uint32_t count) {
    const Wgsl* wgsl = recipe->offered ? &kish_wgsl_material_param : &kish_wgsl_scene_param;
    kish_use_with(recipe, wgsl, name, add_floats(recipe, values, count) << 2 | (count - 1));
}

uint32_t kish_add_param_vectors(Recipe* recipe, const float* values, uint32_t count) {
    return add_floats(recipe, values, count * 4) / 4;
}

void kish_bind(Recipe* recipe, BindingKind kind, void* object) {
    Bindings* bindings = &recipe->bindings;
    if (!object && !recipe->loading) kish_fail_recipe(recipe, kish_failure(recipe->engine));
    if (kind > BINDING_STORAGE) ++*(kind >= BINDING_SAMPLER ? &recipe->sampler_count : &recipe->texture_count);
    if (KISH_MAX(recipe->texture_count, recipe->sampler_count) > MAX_SAMPLED && !recipe->result) {
        recipe->result = KISH_FAIL(recipe->engine, KISH_ERROR_LIMIT,
                                   "a material and its scene may use %d textures and as many samplers", MAX_SAMPLED);
    }
    if (!has_room(recipe, bindings->count + 1, MAX_BINDINGS, KISH_TEXT("bindings"))) return;
    bindings->kinds[bindings->count] = kind;
    bindings->objects[bindings->count++] = object;
}

void kish_hold(Recipe* recipe, void* object) {
    if (has_room(recipe, recipe->held_count + 1, MAX_HELD, KISH_TEXT("resources")))
        recipe->held[recipe->held_count++] = object;
}

bool kish_use_attribute(Recipe* recipe, Attribute attribute) {
    AttributeSet bit = 1U << attribute;
    if (recipe->offered & bit & ~recipe->taken) {
        const AttributeInfo* info = &kish_attributes[attribute];
        recipe->taken |= bit;
        recipe->attributes[recipe->attribute_count] = (WGPUVertexAttribute){
            .format = (WGPUVertexFormat)(WGPUVertexFormat_Float32 + info->floats - 1),
            .offset = kish_attribute_offset(recipe->offered, attribute) * sizeof(float),
            .shaderLocation = recipe->attribute_count,
        };
        recipe->attribute_count++;
        kish_use_with(recipe, &kish_wgsl_attribute, info->name, info->floats);
    }
    return recipe->offered & bit;
}

bool kish_use_varying(Recipe* recipe, Attribute attribute) {
    bool offered = kish_use_attribute(recipe, attribute);
    if (offered)
        kish_use_with(recipe, &kish_wgsl_varying, kish_attributes[attribute].name, kish_attributes[attribute].floats);
    return offered;
}

bool kish_use_normals(Recipe* recipe) {
    bool offered = kish_use_varying(recipe, ATTRIBUTE_NORMAL);
    if (!offered) kish_use(recipe, &kish_wgsl_flat_normal);
    return offered;
}

uint64_t kish_hash_shader(const Recipe* recipe) {
    return kish_hash(0, recipe->uses, recipe->use_count * sizeof(Use));
}

uint64_t kish_hash_state(uint64_t hash, const Recipe* recipe) {
    return kish_hash(hash, &recipe->layer, offsetof(Recipe, offered) - offsetof(Recipe, layer));
}

uint64_t kish_hash_shape(const Recipe* recipe) {
    return kish_hash_state(kish_hash_bindings(kish_hash_shader(recipe), &recipe->bindings) + recipe->loading, recipe);
}
