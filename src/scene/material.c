#include "scene/material.h"

#include <kish/mesh.h>
#include <string.h>

static void hold_textures(kish_engine* engine, Material* material, Object* const textures[MAX_MAPS]) {
    for (int i = 0; i < MAX_MAPS; i++) kish_retain(textures[i]);
    for (int i = 0; i < MAX_MAPS; i++) {
        kish_release(engine, material->textures[i]);
        material->textures[i] = textures[i];
    }
}

static void finish_material(kish_engine* engine, void* object) {
    Material* material = object;
    hold_textures(engine, material, (Object* [MAX_MAPS]){0});
    kish_return_block(engine, &engine->data, &material->params);
}

const ObjectType kish_material_type = {KISH_TEXT("material"), finish_material};

static kish_result apply_def(kish_engine* engine, Material* material, const void* def) {
    if (!def) def = material->kind->defaults;
    KISH_TRY(kish_check_def(engine, def));
    Recipe recipe;
    kish_begin_recipe(&recipe, engine, NULL, ~(AttributeSet)0);
    material->kind->describe(&recipe, def);
    KISH_TRY(recipe.result);
    size_t size = (recipe.param_floats + 3) / 4 * sizeof(f32x4);
    KISH_TRY(kish_check_finite(engine, recipe.params, size, KISH_TEXT("the material")));

    uint64_t shape = kish_hash_shape(&recipe);
    if (size > material->params.size) {
        Block block;
        KISH_TRY(kish_take_block(engine, &engine->data, size, &block));
        kish_return_block(engine, &engine->data, &material->params);
        material->params = block;
        material->shape = 0;
    }
    if (shape != material->shape && material->object.references > material->object.claimed) engine->layout_version++;
    material->shape = shape;
    memcpy(kish_touch_block(&engine->data, material->params), recipe.params, size);
    memmove(material->def, def, material->kind->def_size);
    hold_textures(engine, material, recipe.textures);
    return KISH_OK;
}

kish_material kish_create_material(kish_engine* engine, const MaterialKind* kind, const void* def) {
    Material* material = kish_create_object(engine, &kish_material_type, sizeof *material + kind->def_size);
    if (!material) return (kish_material){0};
    material->kind = kind;
    if (!apply_def(engine, material, def)) return (kish_material){material->object.id};
    kish_disown(engine, material);
    return (kish_material){0};
}

static Material* resolve_kind(kish_engine* engine, const MaterialKind* kind, kish_material handle) {
    Material* material = kish_resolve(engine, &kish_material_type, handle.id);
    if (!material || material->kind == kind) return material;
    KISH_FAIL(engine, KISH_ERROR_INVALID_HANDLE, "the material is of another kind");
    return NULL;
}

kish_result kish_set_material_def(kish_engine* engine, const MaterialKind* kind, kish_material handle,
                                  const void* def) {
    Material* material = resolve_kind(engine, kind, handle);
    return material ? apply_def(engine, material, def) : kish_failure(engine);
}

const void* kish_get_material_def(kish_engine* engine, const MaterialKind* kind, kish_material handle) {
    const Material* material = resolve_kind(engine, kind, handle);
    return material ? material->def : kind->defaults;
}

kish_result kish_release_material(kish_engine* engine, kish_material material) {
    return kish_disown_handle(engine, &kish_material_type, material.id);
}
