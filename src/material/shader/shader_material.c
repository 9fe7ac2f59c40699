// A shader material is a blank one whose first plug-in gives its colour.
#include "material/shader/plugin.h"
#include "shader/departures.h"

typedef struct ShaderMaterial {
    kish_cookie cookie;
    kish_shader_material_def def;
    const UserCode* code; // NULL only while it is being made
} ShaderMaterial;

static void describe(Recipe* recipe, const void* def) {
    const ShaderMaterial* material = def;
    if (!material->code) return;
    recipe->loading |= material->code->state != KISH_SHADER_READY;
    kish_use_render_state(recipe, &material->def.state);
    kish_use_with(recipe, &kish_wgsl_custom_material, NULL, material->def.fog);
    kish_use_fragment_hook(recipe, material->code);
}

static const ShaderMaterial BLANK = {KISH_COOKIE};
static const MaterialKind KIND = {&BLANK, sizeof BLANK, describe};

kish_result kish_set_shader_material(kish_engine* engine, kish_material handle, const kish_shader_material_def* def) {
    Material* material = kish_resolve_material(engine, &KIND, handle);
    if (!material) return kish_failure(engine);
    if (!def) return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "a shader material needs a def");
    UserShader* shader = kish_resolve_user_shader(engine, &kish_mesh_dialect, def->shader);
    if (!shader) return kish_failure(engine);
    if (!shader->code->hook_lines[HOOK_FRAGMENT])
        return kish_fail_at_line(shader->code, 0, KISH_TEXT("a material's shader must define fn fragment() -> vec4f"));

    Plugin* old = kish_plugin_from(material->additions);
    kish_plugin_def first = {KISH_COOKIE, INT32_MIN, .enabled = true, def->stays_in_bounds};
    Plugin* own = kish_create_plugin(engine, shader, &first, old);
    if (!own) return kish_failure(engine);
    return kish_replace_addition(engine, material, &(ShaderMaterial){KISH_COOKIE, *def, shader->code},
                                 (MaterialAddition*)old, &own->addition, material->additions);
}

kish_material kish_create_shader_material(kish_engine* engine, const kish_shader_material_def* def) {
    kish_material material = kish_create_material(engine, &KIND, NULL);
    if (!material.id || !kish_set_shader_material(engine, material, def)) return material;
    kish_disown(engine, kish_find(engine, NULL, material.id));
    return (kish_material){0};
}

kish_shader_material_def kish_get_shader_material(kish_engine* engine, kish_material material) {
    return ((const ShaderMaterial*)kish_get_material_def(engine, &KIND, material))->def;
}
