// A material's texture maps, as parts of a recipe.
#include "base/error.h"
#include "gpu/sampler.h"
#include "gpu/texture.h"
#include "shader/recipe.h"

#include <string.h>

static bool is_same_map(const kish_map* a, const kish_map* b) {
    return a->texture.id == b->texture.id && a->uv_set == b->uv_set &&
           !memcmp(&a->sampler, &b->sampler, sizeof a->sampler);
}

static kish_result add_map(Recipe* recipe, const char* name, const kish_map* map) {
    kish_engine* engine = recipe->engine;
    if (map->uv_set > 1) return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "%s: uv_set must be 0 or 1", name);
    if (recipe->map_count == MAX_MAPS)
        return KISH_FAIL(engine, KISH_ERROR_LIMIT, "a material may have %d maps", MAX_MAPS);
    Texture* texture = kish_resolve(engine, &kish_texture_type, map->texture.id);
    WGPUSampler sampler = texture ? kish_get_sampler(engine, &map->sampler) : NULL;
    if (!sampler) return kish_failure(engine);

    Attribute uv = (Attribute)(ATTRIBUTE_UV0 + map->uv_set);
    kish_use_varying(recipe, uv);
    kish_use_with(recipe, &kish_wgsl_map, kish_attributes[uv].name, recipe->map_count);
    recipe->loading |= !texture->view;
    kish_bind(recipe, BINDING_TEXTURE_2D, texture->view);
    kish_bind(recipe, BINDING_SAMPLER, sampler);
    recipe->maps[recipe->map_count] = *map;
    recipe->textures[recipe->map_count++] = &texture->object;
    return KISH_OK;
}

bool kish_use_map(Recipe* recipe, const char* name, const kish_map* map) {
    if (!map->texture.id) return false;
    uint32_t index = 0;
    while (index < recipe->map_count && !is_same_map(&recipe->maps[index], map)) index++;
    if (index == recipe->map_count) kish_fail_recipe(recipe, add_map(recipe, name, map));
    kish_use_with(recipe, &kish_wgsl_map_name, name, index);
    return true;
}
