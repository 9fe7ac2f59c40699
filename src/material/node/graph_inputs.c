// Setting a node material's inputs and textures by their blocks' names.
#include "gpu/texture.h"
#include "material/node/program.h"

#include <kish/node_material.h>
#include <string.h>

static GraphProgram* resolve(kish_engine* engine, kish_material handle, const char* name, Material** material) {
    *material = kish_resolve_material(engine, &kish_node_material_kind, handle);
    if (!*material) return NULL;
    if (name && (*material)->layers) return (GraphProgram*)(*material)->layers;
    KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "%s",
              name ? "the node material has not loaded" : "the name is NULL");
    return NULL;
}

// The first input of that name, if all of them have `count` floats.
static const GraphInput* find_input(kish_engine* engine, const GraphProgram* program, const char* name,
                                    const float* values, uint32_t count) {
    const GraphInput* first = NULL;
    for (const GraphInput* input = program->inputs; input < program->inputs + program->input_count; input++) {
        if (strcmp(program->names + input->name, name) != 0) continue;
        if (input->count != count || !values) {
            KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "the input \"%.80s\" takes %u floats, not %u", name,
                      input->count, values ? count : 0);
            return NULL;
        }
        if (!first) first = input;
    }
    if (!first)
        KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "the graph uses no input \"%.80s\", or it is a constant", name);
    return first;
}

kish_result kish_set_node_material_floats(kish_engine* engine, kish_material handle, const char* name,
                                          const float* values, uint32_t count) {
    Material* material;
    GraphProgram* program = resolve(engine, handle, name, &material);
    const GraphInput* input = program ? find_input(engine, program, name, values, count) : NULL;
    if (!input) return kish_failure(engine);
    size_t size = count * sizeof *values;
    KISH_TRY(kish_check_finite(engine, values, size, name));
    float* uploaded = kish_touch_block(&engine->data, material->params);
    for (; input < program->inputs + program->input_count; input++) {
        if (strcmp(program->names + input->name, name) != 0) continue;
        memcpy(&program->floats[input->first], values, size);
        memcpy(&uploaded[input->first], values, size);
    }
    return KISH_OK;
}

kish_result kish_set_node_material_float(kish_engine* engine, kish_material material, const char* name, float value) {
    return kish_set_node_material_floats(engine, material, name, &value, 1);
}

kish_result kish_get_node_material_floats(kish_engine* engine, kish_material handle, const char* name, float* values,
                                          uint32_t count) {
    Material* material;
    const GraphProgram* program = resolve(engine, handle, name, &material);
    const GraphInput* input = program ? find_input(engine, program, name, values, count) : NULL;
    if (!input) return kish_failure(engine);
    memcpy(values, &program->floats[input->first], count * sizeof *values);
    return KISH_OK;
}

static kish_result set_texture(kish_engine* engine, kish_material handle, const char* name, const ObjectType* type,
                               uint64_t texture, const kish_sampler* sampler) {
    Material* material;
    GraphProgram* program = resolve(engine, handle, name, &material);
    if (!program || !kish_resolve(engine, type, texture)) return kish_failure(engine);
    bool is_cube = type == &kish_cube_texture_type;
    GraphTexture before[MAX_SAMPLED];
    memcpy(before, program->textures, sizeof before);
    bool found = false;
    for (GraphTexture* slot = program->textures; slot < program->textures + program->texture_count; slot++) {
        if (strcmp(program->names + slot->name, name) != 0 || (is_cube && !slot->takes_cube)) continue;
        slot->texture = texture;
        if (sampler) slot->sampler = *sampler;
        found = true;
    }
    if (!found)
        return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "the graph uses no %stexture \"%.80s\"",
                         is_cube ? "reflection " : "", name);
    kish_result result = kish_update_material(engine, material, NULL);
    if (result) memcpy(program->textures, before, sizeof before);
    return result;
}

kish_result kish_set_node_material_texture(kish_engine* engine, kish_material material, const char* name,
                                           kish_texture texture, const kish_sampler* sampler) {
    return set_texture(engine, material, name, &kish_texture_type, texture.id, sampler);
}

kish_result kish_set_node_material_cube_texture(kish_engine* engine, kish_material material, const char* name,
                                                kish_cube_texture cube, const kish_sampler* sampler) {
    return set_texture(engine, material, name, &kish_cube_texture_type, cube.id, sampler);
}
