#include "material/shader/plugin.h"

static void finish_plugin(kish_engine* engine, void* object) {
    kish_close_user_values(engine, &((Plugin*)object)->values);
    kish_finish_addition(engine, object);
}

static const ObjectType TYPE = {KISH_TEXT("plug-in"), finish_plugin};

static void describe(Recipe* recipe, const MaterialAddition* addition) {
    const Plugin* plugin = (const Plugin*)addition;
    if (plugin->def.enabled) kish_use_mesh_hooks(recipe, &plugin->values, plugin->def.stays_in_bounds);
}

Plugin* kish_plugin_from(MaterialAddition* addition) {
    while (addition && addition->object.type != &TYPE) addition = addition->next;
    return (Plugin*)addition;
}

Plugin* kish_create_plugin(kish_engine* engine, UserShader* shader, const kish_plugin_def* def, const Plugin* like) {
    Plugin* plugin = kish_create_addition(engine, &TYPE, sizeof *plugin, describe);
    if (!plugin) return NULL;
    plugin->def = *def;
    if (!kish_open_user_values(engine, &plugin->values, shader, &engine->data, like ? &like->values : NULL))
        return plugin;
    kish_release(engine, plugin);
    return NULL;
}

kish_plugin_def kish_default_plugin_def(void) {
    return (kish_plugin_def){KISH_COOKIE, .priority = 500, .enabled = true};
}

// Equal sources count as one shader, as their names in WGSL are the same.
static Plugin* find_plugin(const Material* material, const UserShader* shader) {
    Plugin* each = kish_plugin_from(material->additions);
    while (each && each->values.shader->code != shader->code) each = kish_plugin_from(each->addition.next);
    return each;
}

// The addition that a plug-in of this priority goes before. One whose priority is unchanged keeps its place.
static const MaterialAddition* find_place(const Material* material, const Plugin* old, int32_t priority) {
    if (old && old->def.priority == priority) return &old->addition;
    const Plugin* each = kish_plugin_from(material->additions);
    while (each && each->def.priority <= priority) each = kish_plugin_from(each->addition.next);
    return (const MaterialAddition*)each;
}

static UserShader* resolve_plugin_shader(kish_engine* engine, const Material* material, kish_shader handle) {
    UserShader* shader = material ? kish_resolve_user_shader(engine, &kish_mesh_dialect, handle) : NULL;
    if (!shader || !shader->code->hook_lines[HOOK_FRAGMENT]) return shader;
    KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT,
              "%s defines `fragment`, which a plug-in cannot; `finish` has its colour", shader->code->name);
    return NULL;
}

kish_result kish_set_material_plugin(kish_engine* engine, kish_material handle, kish_shader shader_handle,
                                     const kish_plugin_def* def) {
    Material* material = kish_resolve(engine, &kish_material_type, handle.id);
    UserShader* shader = resolve_plugin_shader(engine, material, shader_handle);
    if (!shader) return kish_failure(engine);
    kish_plugin_def settings = def ? *def : kish_default_plugin_def();
    KISH_TRY(kish_check_def(engine, &settings));
    Plugin* old = find_plugin(material, shader);
    Plugin* plugin = kish_create_plugin(engine, shader, &settings, old);
    if (!plugin) return kish_failure(engine);
    return kish_replace_addition(engine, material, material->def, (MaterialAddition*)old, &plugin->addition,
                                 find_place(material, old, settings.priority));
}

kish_result kish_remove_material_plugin(kish_engine* engine, kish_material handle, kish_shader shader_handle) {
    Material* material = kish_resolve(engine, &kish_material_type, handle.id);
    const UserShader* shader = resolve_plugin_shader(engine, material, shader_handle);
    if (!shader) return kish_failure(engine);
    return kish_replace_addition(engine, material, material->def, (MaterialAddition*)find_plugin(material, shader),
                                 NULL, NULL);
}
