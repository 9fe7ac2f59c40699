#include "stage_ground.h"

#include "reach.h"
#include "timeline.h"

#include <math.h>

static const float OPACITY = 0.75F;
// A contact shadow reaches half the model's height away from it, or its width, and shows for this share of that.
static const float SPREAD = 0.55F;

static kish_node create_floor(kish_engine* engine) {
    kish_ground_def square = kish_default_ground_def();
    square.width = square.depth = 2;
    kish_shadow_only_def def = kish_default_shadow_only_def();
    def.opacity = OPACITY;
    kish_material material = kish_create_shadow_only_material(engine, &def);
    kish_node floor = kish_create_ground(engine, &square, material);
    kish_release_material(engine, material);
    return floor;
}

// A sky that gives no light, with the floor as its child.
static kish_result create_ground(Stage* stage) {
    kish_engine* engine = stage->engine;
    kish_node sky = stage->ground.sky = kish_create_hemispheric_light(engine, (kish_vec3){0, 1, 0}, 0);
    kish_result result = kish_set_contact_shadow(engine, sky, NULL);
    if (!result) result = kish_attach_node(engine, create_floor(engine), sky);
    if (!result) result = kish_set_receive_shadows(engine, sky, true);
    if (!result) result = kish_add_to_scene(engine, stage->scene, sky);
    if (result) end_ground(stage);
    return result;
}

static bool measure_poses(Stage* stage, kish_bounds* bounds) {
    for (uint32_t frame = 0; frame < (stage->timeline.step == 0 ? 1 : stage->timeline.count); frame++) {
        if (!pose_model(stage, frame)) return false;
        if (!succeeded(stage, extend_subject_bounds(stage->engine, stage->root, bounds))) return false;
    }
    rest_model(stage);
    return true;
}

bool lay_ground(Stage* stage, const Options* options) {
    kish_engine* engine = stage->engine;
    kish_bounds bounds = EMPTY_BOUNDS;
    if (options->ground == GROUND_SHADOW && !measure_poses(stage, &bounds)) return false;
    stage->ground.shown = bounds.min.x <= bounds.max.x;
    if (!stage->ground.shown)
        return !stage->ground.sky.id || succeeded(stage, kish_set_visible(engine, stage->ground.sky, false));
    if (!stage->ground.sky.id && !succeeded(stage, create_ground(stage))) return false;

    kish_vec3 size = kish_subtract_vec3(bounds.max, bounds.min);
    float width = fmaxf(size.x, size.z), diagonal = kish_length_vec3(size), half = diagonal * 2;
    stage->ground.level = bounds.min.y - diagonal * 0.0005F; // clear of a flat base
    stage->ground.spread = fminf(size.y / 2, width) * SPREAD;
    kish_transform place = kish_identity_transform();
    place.position = (kish_vec3){bounds.min.x + size.x / 2, stage->ground.level, bounds.min.z + size.z / 2};
    place.scaling = (kish_vec3){half, half, half};
    return succeeded(stage, kish_set_transform(engine, stage->ground.sky, &place)) &&
           succeeded(stage, kish_set_visible(engine, stage->ground.sky, true)) &&
           succeeded(stage, kish_set_shadow_casters(engine, stage->ground.sky, &stage->root, 1));
}

// The shadow's outline is the model's, flattened on the ground and widened.
bool reach_shadow(Stage* stage, const kish_vec3* directions, uint32_t count, float* reaches) {
    if (!stage->ground.shown) return true;
    kish_vec3 flat[count];
    float found[count];
    for (uint32_t i = 0; i < count; i++) flat[i] = (kish_vec3){directions[i].x, 0, directions[i].z};
    if (!succeeded(stage, measure_subject_reach(stage->engine, stage->root, flat, count, found))) return false;
    for (uint32_t i = 0; i < count; i++) {
        float beyond = kish_length_vec3(flat[i]) * stage->ground.spread + directions[i].y * stage->ground.level;
        reaches[i] = fmaxf(reaches[i], found[i] + beyond);
    }
    return true;
}

void end_ground(Stage* stage) {
    if (stage->ground.sky.id) kish_destroy_node(stage->engine, stage->ground.sky);
    stage->ground = (Ground){0};
}
