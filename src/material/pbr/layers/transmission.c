#include "material/pbr/layer.h"
#include "material/pbr/layers/opaque_scene.h"
#include "render/scene_pass.h"

static const kish_transmission_def DEFAULTS = {KISH_COOKIE, .intensity = 1, .ior = 1.5F, .attenuation_color = {1, 1, 1},
                                               .attenuation_distance = 1};

static bool is_transmissive(const Material* material);

static void describe(Pbr* pbr, const void* layer) {
    const kish_transmission_def* def = layer;
    Recipe* recipe = pbr->recipe;
    PBR_REQUIRE(pbr, def->ior >= 1 && def->thickness >= 0 && def->attenuation_distance > 0,
                "transmission needs an ior of 1 or more, a thickness of 0 or more and a positive attenuation_distance");
    if (!recipe->scene) kish_fail_recipe(recipe, kish_provide_opaque_scenes(recipe->engine, is_transmissive));
    bool sees_behind = !recipe->scene || kish_has_opaque_scene(recipe->scene);
    recipe->loading |= !sees_behind && !recipe->scene->pass->def->bare; // as while the opaque scene itself is drawn

    kish_use_param(recipe, "transmission_factors", &def->intensity, 3); // with the ior and the thickness
    kish_use_param(recipe, "dispersion", &def->dispersion, 1);
    kish_use_param(recipe, "attenuation", &def->attenuation_color.r, 4); // with the distance
    kish_use_factor_map(pbr, "transmission_intensity_map", &def->intensity_map);
    kish_use_factor_map(pbr, "transmission_thickness_map", &def->thickness_map);
    if (sees_behind) kish_use_with(recipe, &kish_wgsl_transmission, NULL, def->dispersion != 0);
}

PBR_LAYER_FUNCTIONS(transmission, PBR_TRANSMISSION)

static bool is_transmissive(const Material* material) {
    for (const MaterialLayer* link = material->layers; link && material->kind == &kish_pbr_kind; link = link->next) {
        if (((const PbrLayer*)link)->kind == &KIND) return true;
    }
    return false;
}

bool kish_has_pbr_transmission(kish_engine* engine, kish_material handle) {
    const Material* material = kish_resolve(engine, &kish_material_type, handle.id);
    return material && is_transmissive(material);
}
