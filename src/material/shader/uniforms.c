// Setting the uniforms of a material's shaders by name.
#include "material/shader/plugin.h"

// A walk over the uniforms of one name. A zeroed `plugin` is before the first.
typedef struct Match {
    Material* material;
    const char* name;
    Plugin* plugin;
    const UserVariable* uniform;
} Match;

static bool advance(Match* match) {
    MaterialAddition* from = match->plugin ? match->plugin->addition.next : match->material->additions;
    for (; (match->plugin = kish_plugin_from(from)); from = match->plugin->addition.next) {
        match->uniform = kish_find_uniform(&match->plugin->values, match->name);
        if (match->uniform) return true;
    }
    return false;
}

static kish_result find_first(kish_engine* engine, kish_material handle, const char* name, Match* first) {
    *first = (Match){kish_resolve(engine, &kish_material_type, handle.id), name ? name : ""};
    if (!first->material) return kish_failure(engine);
    if (advance(first)) return KISH_OK;
    return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "the material has no uniform \"%.80s\"", first->name);
}

static kish_result set_numbers(kish_engine* engine, kish_material handle, const char* name, bool integral,
                               const void* numbers, uint32_t count) {
    Match first;
    KISH_TRY(find_first(engine, handle, name, &first));
    Match each = first;
    do KISH_TRY(kish_check_uniform_numbers(engine, each.uniform, integral, numbers, count));
    while (advance(&each));
    each = first;
    do kish_write_uniform_numbers(&each.plugin->values, each.uniform, numbers, count);
    while (advance(&each));
    return KISH_OK;
}

kish_result kish_set_shader_floats(kish_engine* engine, kish_material material, const char* name, const float* values,
                                   uint32_t count) {
    return set_numbers(engine, material, name, false, values, count);
}

kish_result kish_set_shader_float(kish_engine* engine, kish_material material, const char* name, float value) {
    return set_numbers(engine, material, name, false, &value, 1);
}

kish_result kish_set_shader_integers(kish_engine* engine, kish_material material, const char* name,
                                     const int32_t* values, uint32_t count) {
    return set_numbers(engine, material, name, true, values, count);
}

kish_result kish_set_shader_integer(kish_engine* engine, kish_material material, const char* name, int32_t value) {
    return set_numbers(engine, material, name, true, &value, 1);
}

static kish_result set_texture(kish_engine* engine, kish_material handle, const char* name, kish_shader_type type,
                               uint64_t id, const kish_sampler* sampler) {
    Match first;
    KISH_TRY(find_first(engine, handle, name, &first));
    UserTexture given;
    Match each = first;
    do KISH_TRY(kish_check_uniform_texture(engine, each.uniform, type, id, sampler, &given));
    while (advance(&each));
    each = first;
    do kish_write_uniform_texture(engine, &each.plugin->values, each.uniform, given);
    while (advance(&each));
    return kish_update_material(engine, first.material, first.material->def);
}

kish_result kish_set_shader_texture(kish_engine* engine, kish_material material, const char* name, kish_texture texture,
                                    const kish_sampler* sampler) {
    return set_texture(engine, material, name, KISH_SHADER_TEXTURE_2D, texture.id, sampler);
}

kish_result kish_set_shader_cube_texture(kish_engine* engine, kish_material material, const char* name,
                                         kish_cube_texture cube, const kish_sampler* sampler) {
    return set_texture(engine, material, name, KISH_SHADER_TEXTURE_CUBE, cube.id, sampler);
}
