// The material that colours a layer's sprites, in 2D and in a scene.
#include "gpu/sampler.h"
#include "material/standard/standard.h"
#include "shader/departures.h"
#include "sprite/layer.h"

static void describe(Recipe* recipe, const void* settings) {
    const kish_sprite_layer_def* def = settings;
    Atlas* atlas = kish_find(recipe->engine, &kish_atlas_type, def->atlas.id);
    kish_use_render_state(recipe, &(kish_render_state){def->blend, KISH_CULL_NONE, def->depth_test, def->depth_write});
    kish_use_param(recipe, "sprite_opacity", &def->opacity, 1);
    kish_use_with(recipe, &kish_wgsl_sprite_atlas, NULL, kish_samples_as_linear(atlas->texture));
    recipe->loading |= !atlas->texture->view;
    kish_bind(recipe, BINDING_TEXTURE_2D, atlas->texture->view);
    kish_bind(recipe, BINDING_SAMPLER, kish_get_sampler(recipe->engine, &atlas->sampler));
    kish_hold(recipe, atlas->texture);
    kish_hold(recipe, atlas);
    kish_use_with(recipe, &kish_wgsl_sprite_color, def->fog ? "true" : "false", def->blend);
    if (def->alpha_cutoff == 0) return;
    kish_use_param(recipe, "sprite_cutoff", &def->alpha_cutoff, 1);
    kish_use(recipe, &kish_wgsl_sprite_cut_out);
    if (recipe->layer == LAYER_OPAQUE) recipe->layer = LAYER_MASKED;
}

static const kish_sprite_layer_def DEFAULTS = {
    KISH_COOKIE, .blend = KISH_BLEND_ALPHA, .opacity = 1, .visible = true, .speed = 1, .view.zoom = 1, .fog = true};
const MaterialKind kish_sprite_material = {&DEFAULTS, sizeof DEFAULTS, describe};

kish_sprite_layer_def kish_default_sprite_layer_def(void) {
    return DEFAULTS;
}
