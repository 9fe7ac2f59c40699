#include "material/pbr/layer.h"
#include "material/pbr/lobe_table.h"
#include "math/simd.h"

#include <math.h>

enum { TILTS = 48, TURNS = 16 };

static const kish_sheen_def DEFAULTS = {KISH_COOKIE, .color = {1, 1, 1}, .intensity = 1, .roughness = 0.5F,
                                        .albedo_scaling = true};

// The lobe's albedo, by the midpoint rule over half vectors. Of each ring of those, only the arc that sends the eye's
// ray above the horizon is sampled, and the rings crowd towards the horizon, where a smooth sheen has all its fibres.
static void integrate_row(float alpha, float values[KNOTS][2]) {
    float sharpness = 1 / alpha;
    float sums[KNOTS] = {0};
    for (int tilt = 0; tilt < TILTS; tilt++) {
        float root = ((float)tilt + 0.5F) / TILTS, cos_half = root * root, sin_half = sqrtf(1 - cos_half * cos_half);
        float ring_weight = (2 + sharpness) * powf(sin_half, sharpness) * 2 * root / (TILTS * TURNS * KISH_PI);
        for (int x = 0; x < KNOTS; x++) {
            float cos_eye = kish_knot_cosine(x), swing = sin_half * sqrtf(1 - cos_eye * cos_eye) + 1e-9F;
            float arc_end = (cos_eye / (2 * cos_half) - cos_eye * cos_half) / swing;
            if (arc_end >= 1) continue;
            float step = acosf(KISH_MAX(arc_end, -1)) / TURNS, twice_cosine = 2 * cosf(step);
            float turn = cosf(step / 2), turn_before = turn, sum = 0;
            for (int i = 0; i < TURNS; i++) {
                float cos_between = swing * turn + cos_eye * cos_half;
                float cos_light = KISH_MAX(2 * cos_between * cos_half - cos_eye, 0);
                sum += cos_between * cos_light / (cos_light + cos_eye - cos_light * cos_eye);
                float next_turn = twice_cosine * turn - turn_before;
                turn_before = turn;
                turn = next_turn;
            }
            sums[x] += ring_weight * sum * step * TURNS;
        }
    }
    for (int x = 0; x < KNOTS; x++) values[x][0] = values[x][1] = sums[x];
}

void kish_use_sheen(Recipe* recipe, bool albedo_scaling) {
    kish_use_with(recipe, &kish_wgsl_sheen, NULL, albedo_scaling);
    kish_bind(recipe, BINDING_TEXTURE_2D, kish_get_lobe_table(recipe->engine, integrate_row));
}

static void describe(Pbr* pbr, const void* layer) {
    const kish_sheen_def* def = layer;
    Recipe* recipe = pbr->recipe;
    kish_use_param(recipe, "sheen_factors", &def->color.r, 4); // with the intensity
    kish_use_param(recipe, "sheen_roughness_factor", &def->roughness, 1);
    kish_use_factor_map(pbr, "sheen_color_map", &def->color_map);
    kish_use_factor_map(pbr, "sheen_roughness_map", &def->roughness_map);
    kish_use_sheen(recipe, def->albedo_scaling);
}

PBR_LAYER_FUNCTIONS(sheen, PBR_SHEEN)
