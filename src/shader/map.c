// A material's texture maps, as parts of a recipe.
#include "base/error.h"
#include "gpu/sampler.h"
#include "gpu/texture.h"
#include "shader/recipe.h"

#include <math.h>
#include <string.h>

// Fragments take one number, so their other index comes as a name.
static const char* name_of(uint32_t index) {
    static const char NAMES[MAX_SAMPLED][3] = {"0", "1", "2",  "3",  "4",  "5",  "6",  "7",
                                               "8", "9", "10", "11", "12", "13", "14", "15"};
    return NAMES[index];
}

static bool is_same_transform(const kish_uv_transform* a, const kish_uv_transform* b) {
    return a->offset_u == b->offset_u && a->offset_v == b->offset_v && a->rotation == b->rotation &&
           a->scale_u == b->scale_u && a->scale_v == b->scale_v;
}

static bool is_same_map(const kish_map* a, const kish_map* b) {
    return a->texture.id == b->texture.id && a->uv_set == b->uv_set &&
           !memcmp(&a->sampler, &b->sampler, sizeof a->sampler) && is_same_transform(&a->transform, &b->transform);
}

static void use_transform(Recipe* recipe, const kish_uv_transform* transform) {
    if (is_same_transform(transform, &(kish_uv_transform){0})) return;
    bool scaled = transform->scale_u != 0 || transform->scale_v != 0;
    float u = scaled ? transform->scale_u : 1, v = scaled ? transform->scale_v : 1;
    float cosine = cosf(transform->rotation), sine = sinf(transform->rotation);
    float rows[] = {cosine * u, sine * v, transform->offset_u, 0, -sine * u, cosine * v, transform->offset_v, 0};
    kish_use_with(recipe, &kish_wgsl_map_transform, name_of(recipe->map_count),
                  kish_add_param_vectors(recipe, rows, 2));
}

static kish_result add_map(Recipe* recipe, const char* name, const kish_map* map) {
    kish_engine* engine = recipe->engine;
    if (map->uv_set >= MAX_UV_SETS)
        return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "%s: uv_set must be from 0 to 3", name);
    Texture* texture = kish_resolve(engine, &kish_texture_type, map->texture.id);
    kish_sampler wanted = map->sampler;
    if (texture && texture->def.levels == 1 && !wanted.anisotropy) wanted.anisotropy = 1; // as in Babylon.js
    WGPUSampler sampler = texture ? kish_get_sampler(engine, &wanted) : NULL;
    if (!sampler) return kish_failure(engine);
    recipe->loading |= !texture->view;
    kish_bind(recipe, BINDING_TEXTURE_2D, texture->view);
    KISH_TRY(recipe->result);
    kish_hold(recipe, texture);

    uint32_t index = recipe->map_count, sampler_index = 0;
    recipe->maps[index] = map;
    recipe->samplers[index] = sampler;
    while (recipe->samplers[sampler_index] != sampler) sampler_index++;
    Attribute uv = kish_uv_attribute(map->uv_set);
    kish_use_varying(recipe, uv);
    kish_use_with(recipe, &kish_wgsl_map_uv, kish_attributes[uv].name, index);
    use_transform(recipe, &map->transform);
    kish_use_with(recipe, &kish_wgsl_map, name_of(sampler_index), index);
    if (sampler_index == index) {
        kish_use_with(recipe, &kish_wgsl_map_sampler, NULL, index);
        kish_bind(recipe, BINDING_SAMPLER, sampler);
    }
    recipe->map_count++;
    return KISH_OK;
}

bool kish_use_map(Recipe* recipe, const char* name, const kish_map* map) {
    if (!map->texture.id) return false;
    uint32_t index = 0;
    while (index < recipe->map_count && !is_same_map(recipe->maps[index], map)) index++;
    if (index == recipe->map_count && !recipe->result) kish_fail_recipe(recipe, add_map(recipe, name, map));
    kish_use_with(recipe, &kish_wgsl_map_name, name, index);
    return true;
}
