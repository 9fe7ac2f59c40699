// A user's WGSL on a layer. It is a plug-in of the layer's material with hooks of its own, so its uniforms are set as
// any material's are.
#include "material/shader/plugin.h"
#include "sprite/layer.h"

enum { SPRITE_VERTEX, SPRITE_FRAGMENT, SPRITE_HOOK_COUNT, MAX_SPRITE_VARYINGS = 4 };

static const UserHook HOOKS[SPRITE_HOOK_COUNT] = {{"vertex", "vec2f", "vec2f", .in_vertex_stage = true},
                                                  {"fragment", NULL, "vec4f"}};
static const char* const WORDS[] = {"color", "uv",    "corner",      "tint",          "values",
                                    "pixel", "atlas", "atlas_image", "atlas_sampler", "sprite_index"};

static void use_calls(Recipe* recipe, const UserCode* code, uint32_t address_at) {
    kish_use_with(recipe, &kish_wgsl_sprite_user, code->id, address_at);
    if (code->hook_lines[SPRITE_FRAGMENT]) kish_use_with(recipe, &kish_wgsl_sprite_user_fragment, code->id, 0);
}

static void describe_trial(Recipe* recipe, const UserCode* code) {
    kish_use(recipe, &kish_wgsl_sprite_2d);
    kish_use_param(recipe, "sprite_opacity", &(float){1}, 1);
    kish_use(recipe, &kish_wgsl_sprite_atlas);
    kish_use_with(recipe, &kish_wgsl_sprite_color, "false", 0);
    use_calls(recipe, code, 0);
}

static const UserDialect DIALECT = {HOOKS, SPRITE_HOOK_COUNT, WORDS, KISH_COUNT(WORDS), 0, describe_trial};

static void describe(Recipe* recipe, const MaterialAddition* addition) {
    const UserValues* values = &((const Plugin*)addition)->values;
    const UserCode* code = values->shader->code;
    uint32_t address_at = kish_add_values_address(recipe, values);
    if (code->state == KISH_SHADER_FAILED) return;
    use_calls(recipe, code, address_at);
    kish_use_user_code(recipe, values);
    recipe->departures.unbounded |= code->hook_lines[SPRITE_VERTEX] != 0;
    if (code->discards && recipe->layer == LAYER_OPAQUE) recipe->layer = LAYER_MASKED;
}

static kish_result check_code(const UserCode* code) {
    if (!code->hook_lines[SPRITE_VERTEX] && !code->hook_lines[SPRITE_FRAGMENT])
        return kish_fail_at_line(code, 0, KISH_TEXT("a sprite shader must define `vertex` or `fragment`"));
    if (code->varying_count <= MAX_SPRITE_VARYINGS) return KISH_OK;
    return KISH_FAIL(code->engine, KISH_ERROR_LIMIT, "a sprite shader may have %d varyings", MAX_SPRITE_VARYINGS);
}

kish_shader kish_create_sprite_shader(kish_engine* engine, const kish_shader_source* source) {
    kish_shader handle = kish_create_user_shader(engine, &DIALECT, source);
    UserShader* shader = kish_find(engine, NULL, handle.id);
    if (shader && !check_code(shader->code)) return handle;
    kish_disown(engine, shader);
    return (kish_shader){0};
}

// NULL if it has none.
static MaterialAddition* find_shader(const Material* material) {
    MaterialAddition* each = material->additions;
    while (each && each->describe != describe) each = each->next;
    return each;
}

kish_result kish_set_sprite_shader(kish_engine* engine, kish_sprite_layer handle, kish_shader shader_handle) {
    const SpriteLayer* layer = kish_resolve_layer(engine, handle);
    UserShader* shader = layer ? kish_resolve_user_shader(engine, &DIALECT, shader_handle) : NULL;
    if (!shader) return kish_failure(engine);
    Material* material = layer->material;
    MaterialAddition* old = find_shader(material);
    Plugin* own = kish_create_plugin(engine, shader, &(kish_plugin_def){.priority = INT32_MIN}, (const Plugin*)old);
    if (!own) return kish_failure(engine);
    own->addition.describe = describe;
    return kish_replace_addition(engine, material, material->def, old, &own->addition, material->additions);
}

kish_result kish_remove_sprite_shader(kish_engine* engine, kish_sprite_layer handle) {
    const SpriteLayer* layer = kish_resolve_layer(engine, handle);
    if (!layer) return kish_failure(engine);
    return kish_replace_addition(engine, layer->material, layer->material->def, find_shader(layer->material), NULL,
                                 NULL);
}
