#include "material/pbr/layer.h"

static const kish_iridescence_def DEFAULTS = {KISH_COOKIE, .intensity = 1, .ior = 1.3F, .min_thickness = 100,
                                              .max_thickness = 400};

static void describe(Pbr* pbr, const void* layer) {
    const kish_iridescence_def* def = layer;
    PBR_REQUIRE(pbr, def->ior >= 1, "an iridescent film's ior must be 1 or more");
    kish_use_param(pbr->recipe, "film_factors", &def->intensity, 4); // with the ior and both thicknesses
    kish_use_factor_map(pbr, "iridescence_intensity_map", &def->intensity_map);
    kish_use_factor_map(pbr, "iridescence_thickness_map", &def->thickness_map);
    kish_use(pbr->recipe, &kish_wgsl_iridescence);
}

PBR_LAYER_FUNCTIONS(iridescence, PBR_IRIDESCENCE)
