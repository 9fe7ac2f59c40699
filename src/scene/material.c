#include "scene/material.h"

#include "base/memory.h"

#include <kish/mesh.h>
#include <string.h>

static void hold(kish_engine* engine, Material* material, Object* const objects[MAX_HELD]) {
    for (int i = 0; i < MAX_HELD; i++) kish_retain(objects[i]);
    for (int i = 0; i < MAX_HELD; i++) {
        kish_release(engine, material->held[i]);
        material->held[i] = objects[i];
    }
}

static void finish_material(kish_engine* engine, void* object) {
    Material* material = object;
    hold(engine, material, (Object* [MAX_HELD]){0});
    kish_return_block(engine, &engine->data, &material->params);
    kish_release(engine, material->additions);
    while (material->layers) {
        MaterialLayer* layer = material->layers;
        material->layers = layer->next;
        kish_free(engine, layer);
    }
}

const ObjectType kish_material_type = {KISH_TEXT("material"), finish_material};

void kish_describe_material(Recipe* recipe, const Material* material, const void* def) {
    recipe->material_layers = material->layers;
    material->kind->describe(recipe, def);
    for (const MaterialAddition* each = material->additions; each; each = each->next) each->describe(recipe, each);
}

kish_result kish_update_material(kish_engine* engine, Material* material, const void* def) {
    if (!def) def = material->kind->defaults;
    KISH_TRY(kish_check_def(engine, def));
    Recipe recipe;
    kish_begin_recipe(&recipe, engine, NULL, ~(AttributeSet)0);
    kish_describe_material(&recipe, material, def);
    KISH_TRY(recipe.result);
    size_t size = (recipe.param_floats + 3) / 4 * sizeof(f32x4);
    KISH_TRY(kish_check_finite(engine, recipe.params, size, KISH_TEXT("the material")));

    // Textures that are still loading are bound alike, so only the objects tell them apart.
    uint64_t shape = kish_hash(kish_hash_shape(&recipe), (const void*)recipe.held, recipe.held_count * sizeof(Object*));
    if (size > material->params.size) {
        Block block;
        KISH_TRY(kish_take_block(engine, &engine->data, size, &block));
        kish_return_block(engine, &engine->data, &material->params);
        material->params = block;
        material->shape = 0;
    }
    if (shape != material->shape && material->object.references > material->object.claimed) engine->layout_version++;
    material->shape = shape;
    material->states[0].made_for = material->states[1].made_for = 0;
    if (size) memcpy(kish_touch_block(&engine->data, material->params), recipe.params, size);
    memmove(material->def, def, material->kind->def_size);
    hold(engine, material, recipe.held);
    return KISH_OK;
}

kish_material kish_create_material(kish_engine* engine, const MaterialKind* kind, const void* def) {
    Material* material = kish_create_object(engine, &kish_material_type, sizeof *material + kind->def_size);
    if (!material) return (kish_material){0};
    material->kind = kind;
    if (!kish_update_material(engine, material, def)) return (kish_material){material->object.id};
    kish_disown(engine, material);
    return (kish_material){0};
}

Material* kish_resolve_material(kish_engine* engine, const MaterialKind* kind, kish_material handle) {
    Material* material = kish_resolve(engine, &kish_material_type, handle.id);
    if (!material || material->kind == kind) return material;
    KISH_FAIL(engine, KISH_ERROR_INVALID_HANDLE, "the material is of another kind");
    return NULL;
}

static bool differs_in_plain_numbers_alone(const Material* material, const void* def) {
    size_t end = sizeof(kish_cookie) + material->kind->plain_count * sizeof(float);
    return material->kind->plain_count && def && *(const kish_cookie*)def == KISH_COOKIE &&
           memcmp((const char*)def + end, (const char*)material->def + end, material->kind->def_size - end) == 0;
}

kish_result kish_set_material_def(kish_engine* engine, const MaterialKind* kind, kish_material handle,
                                  const void* def) {
    Material* material = kish_resolve_material(engine, kind, handle);
    if (!material) return kish_failure(engine);
    if (!differs_in_plain_numbers_alone(material, def)) return kish_update_material(engine, material, def);
    // The usual edit of every frame needs no new description.
    const void* numbers = (const kish_cookie*)def + 1;
    size_t size = kind->plain_count * sizeof(float);
    KISH_TRY(kish_check_finite(engine, numbers, size, KISH_TEXT("the material")));
    memcpy(kish_touch_block(&engine->data, material->params), numbers, size);
    memmove((kish_cookie*)material->def + 1, numbers, size);
    return KISH_OK;
}

const void* kish_get_material_def(kish_engine* engine, const MaterialKind* kind, kish_material handle) {
    const Material* material = kish_resolve_material(engine, kind, handle);
    return material ? material->def : kind->defaults;
}

kish_result kish_release_material(kish_engine* engine, kish_material material) {
    return kish_disown_handle(engine, &kish_material_type, material.id);
}
