#include "stage.h"

#include "engine.h"
#include "model.h"
#include "stage_camera.h"
#include "stage_ground.h"
#include "stage_light.h"
#include "table.h"
#include "timeline.h"

bool succeeded(Stage* stage, kish_result result) {
    return check(stage->engine, result, &stage->problem);
}

bool blame_model(Stage* stage, const Options* options) {
    Problem cause = stage->problem;
    return describe(&stage->problem, "%s: %s", options->model, cause.text);
}

bool open_stage(Stage* stage) {
    if (stage->own_camera.id) return true;
    stage->scene = kish_create_scene(stage->engine, stage->surface);
    if (stage->scene.id) stage->own_camera = kish_create_arc_rotate_camera(stage->engine, 0, 0, 1, (kish_vec3){0});
    return stage->own_camera.id || succeeded(stage, kish_get_error(stage->engine)->code);
}

void clear_model(Stage* stage) {
    if (stage->model.id) kish_destroy_asset(stage->engine, stage->model);
    stage->model = (kish_asset){0};
    stage->root = (kish_node){0};
    stage->timeline = (Timeline){0};
}

// Far from zero, floats are too coarse for a model's shading and its camera, so such a model is brought there.
static void take_model(Stage* stage, kish_asset model) {
    static const float FAR = 16; // times its own size
    kish_engine* engine = stage->engine;
    clear_model(stage);
    stage->model = model;
    stage->root = kish_get_asset_root(engine, model);
    kish_bounds bounds = kish_get_world_bounds(engine, stage->root);
    bool is_far =
        kish_length_vec3(center_of(bounds)) > FAR * kish_length_vec3(kish_subtract_vec3(bounds.max, bounds.min));
    stage->origin = is_far ? center_of(bounds) : (kish_vec3){0};
    kish_set_position(engine, stage->root, kish_subtract_vec3(kish_get_position(engine, stage->root), stage->origin));
}

bool show_model(Stage* stage, kish_asset model, const Options* options) {
    kish_engine* engine = stage->engine;
    if (stage->model.id != model.id) take_model(stage, model);
    bool has_variants = options->variant || kish_get_variant_name(engine, stage->root, 0);
    bool shown = succeeded(stage, kish_add_to_scene(engine, stage->scene, stage->root)) &&
                 (!has_variants || succeeded(stage, kish_select_variant(engine, stage->root, options->variant))) &&
                 light_model(stage, options) && plan_timeline(stage, options) && lay_ground(stage, options) &&
                 place_camera(stage, options) && go_to_frame(stage, 0);
    bool plays = stage->timeline.animation.id && !(options->command->bit & (FOR_RENDER | FOR_BATCH));
    return shown && (!plays || succeeded(stage, kish_play_animation(engine, stage->timeline.animation)));
}

bool set_stage(Stage* stage, const Options* options) {
    if (!open_stage(stage)) return false;
    kish_asset model = start_loading_model(stage->engine, options->model, options, NULL);
    if (!model.id) return succeeded(stage, kish_get_error(stage->engine)->code);
    return prepare_light(stage, options) &&
           check_load(stage->engine, kish_wait_for_loads(stage->engine), options->model, &stage->problem) &&
           show_model(stage, model, options);
}

bool go_to_frame(Stage* stage, uint32_t frame) {
    float turn = stage->timeline.turn * (float)frame;
    return pose_model(stage, frame) && (stage->timeline.turn == 0 || turn_camera(stage, turn)) &&
           turn_studio(stage, stage->studio_turn + turn);
}

void end_stage(Stage* stage) {
    kish_engine* engine = stage->engine;
    clear_model(stage);
    end_ground(stage);
    if (stage->scene.id) kish_destroy_scene(engine, stage->scene);
    if (stage->own_camera.id) kish_destroy_node(engine, stage->own_camera);
    if (stage->sky_light.id) kish_destroy_node(engine, stage->sky_light);
    if (stage->skybox.id) kish_destroy_node(engine, stage->skybox);
    if (stage->studio.id) kish_release_environment(engine, stage->studio);
    if (stage->environment.id) kish_release_environment(engine, stage->environment);
    *stage = (Stage){engine, stage->surface};
}

ExitStatus close_stage(Stage* stage, bool done) {
    if (!done) complain("%s", stage->problem.text);
    kish_destroy_engine(stage->engine);
    return done ? EXIT_DONE : EXIT_FAILED;
}
