// A material that draws as another does, but only into the depth buffer.
#include "scene/material.h"

#include <kish/pbr.h>

static uint32_t count_floats_before_additions(kish_engine* engine, const Material* source) {
    Recipe recipe;
    kish_begin_recipe(&recipe, engine, NULL, ~(AttributeSet)0);
    recipe.material_layers = source->layers;
    source->kind->describe(&recipe, source->def);
    return recipe.param_floats;
}

// A view's def is its own address.
static void describe(Recipe* recipe, const void* def) {
    Material* view = *(Material* const*)def;
    const Material* source = (const Material*)view->held[0];
    view->params.offset = source->params.offset; // the size stays zero, as the block is the source's
    source->kind->describe(recipe, source->def); // without its layers, as none decides a cut-out
    if (source->additions) recipe->param_floats = count_floats_before_additions(recipe->engine, source);
    for (const MaterialAddition* each = source->additions; each; each = each->next) each->describe(recipe, each);
    kish_use(recipe, &kish_wgsl_no_color);
    recipe->layer = LAYER_DEPTH_ONLY;
}

kish_material kish_create_no_color_view(kish_engine* engine, kish_material source) {
    static const MaterialKind VIEW = {.describe = describe};
    Material* viewed = kish_resolve(engine, &kish_material_type, source.id);
    Material* view = viewed ? kish_create_object(engine, &kish_material_type, sizeof *view + sizeof *view->def) : NULL;
    if (!view) return (kish_material){0};
    view->kind = &VIEW;
    view->held[0] = kish_retain(viewed->kind == &VIEW ? viewed->held[0] : &viewed->object);
    *(Material**)view->def = view;
    return (kish_material){view->object.id};
}
