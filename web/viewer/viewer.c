// The C half of <kish-viewer>: one engine and one scene for each element, which element.js drives.
#include <kish/animation.h>
#include <kish/behavior.h>
#include <kish/kish.h>
#include <stdlib.h>

#define EXPORT(name, result, parameters)                                                                               \
    __attribute__((export_name(#name))) result name parameters;                                                        \
    result name parameters

static const float THREE_QUARTER_ALPHA = 1.05F, THREE_QUARTER_BETA = 1.2F;
static const float CLOSER = 0.85F; // than the default camera, and still outside the bounding sphere's cone

typedef struct Viewer {
    kish_engine* engine;
    kish_surface surface;
    kish_scene scene;
    kish_asset model;
    kish_node root;         // null until the model has loaded
    kish_behavior behavior; // null unless the model's runs
    kish_node camera;
    kish_environment environment;
} Viewer;

// In ears.js.
void hear_log(void* viewer, kish_log_level level, kish_result code, const char* message);
void hear_progress(kish_engine* engine, float fraction, void* viewer);
void hear_load(Viewer* viewer);

EXPORT(allocate_text, char*, (size_t size)) {
    return malloc(size);
}

EXPORT(free_text, void, (char* text)) {
    free(text);
}

EXPORT(create_viewer, Viewer*, (void)) {
    return calloc(1, sizeof(Viewer));
}

// Draws to the canvas that the element has offered.
EXPORT(open_viewer, kish_result, (Viewer * viewer)) {
    kish_engine_def def = kish_default_engine_def();
    def.logger = (kish_logger){hear_log, viewer};
    kish_engine* engine = viewer->engine = kish_create_engine(&def, NULL);
    if (!engine) return KISH_ERROR_OUT_OF_MEMORY;
    viewer->surface = kish_create_window(engine, NULL);
    viewer->scene = kish_create_scene(engine, viewer->surface);
    kish_image_processing_def processing = kish_default_image_processing_def();
    processing.tone_mapping = KISH_TONE_MAPPING_NEUTRAL;
    kish_set_image_processing(engine, viewer->scene, &processing);
    return kish_get_error(engine)->code;
}

EXPORT(destroy_viewer, void, (Viewer * viewer)) {
    kish_destroy_engine(viewer->engine);
    free(viewer);
}

EXPORT(draw_frame, void, (Viewer * viewer, float delta_seconds)) {
    kish_render_frame(viewer->engine, delta_seconds);
}

EXPORT(set_background, void, (Viewer * viewer, float red, float green, float blue)) {
    kish_set_clear_color(viewer->engine, viewer->scene, (kish_color4){red, green, blue, 1});
}

static void frame_model(Viewer* viewer) {
    kish_engine* engine = viewer->engine;
    if (viewer->camera.id) kish_destroy_node(engine, viewer->camera);
    viewer->camera = kish_create_default_camera(engine, viewer->scene);
    kish_size size = kish_get_surface_size(engine, viewer->surface);
    kish_orbit orbit = kish_get_orbit(engine, viewer->camera);
    orbit.alpha = THREE_QUARTER_ALPHA;
    orbit.beta = THREE_QUARTER_BETA;
    orbit.radius *= CLOSER * (size.width && size.width < size.height ? (float)size.height / (float)size.width : 1);
    kish_set_orbit(engine, viewer->camera, orbit);
    kish_attach_control(engine, viewer->camera, viewer->scene, NULL);
}

static void show_model(kish_engine* engine, kish_result result, void* user) {
    if (result) return;
    Viewer* viewer = user;
    viewer->root = kish_get_asset_root(engine, viewer->model);
    kish_add_to_scene(engine, viewer->scene, viewer->root);
    frame_model(viewer);
    hear_load(viewer);
}

// This and set_environment each cancel the load before it. An empty address gives no model, or the studio.
EXPORT(set_model, void, (Viewer * viewer, const char* url)) {
    if (viewer->model.id) kish_destroy_asset(viewer->engine, viewer->model);
    kish_load_options options = {.on_progress = hear_progress, .on_done = show_model, .user = viewer};
    viewer->model = *url ? kish_start_loading_interactive_gltf(viewer->engine, url, &options) : (kish_asset){0};
    viewer->root = (kish_node){0};
    viewer->behavior = (kish_behavior){0};
}

// A scene draws nothing until its environment has loaded, so one that failed gives way to the studio.
static void check_environment(kish_engine* engine, kish_result result, void* user) {
    if (!result) return;
    Viewer* viewer = user;
    kish_release_environment(engine, viewer->environment);
    viewer->environment = kish_create_studio_environment(engine);
    kish_set_environment(engine, viewer->scene, viewer->environment);
}

EXPORT(set_environment, void, (Viewer * viewer, const char* url)) {
    kish_engine* engine = viewer->engine;
    if (viewer->environment.id) kish_release_environment(engine, viewer->environment);
    kish_load_options options = {.on_done = check_environment, .user = viewer};
    viewer->environment =
        *url ? kish_start_loading_any_environment(engine, url, &options) : kish_create_studio_environment(engine);
    kish_set_environment(engine, viewer->scene, viewer->environment);
}

EXPORT(count_animations, uint32_t, (Viewer * viewer)) {
    return viewer->root.id ? kish_get_animation_count(viewer->engine, viewer->root) : 0;
}

EXPORT(name_animation, const char*, (Viewer * viewer, uint32_t index)) {
    return kish_get_animation_state(viewer->engine, kish_get_animation(viewer->engine, viewer->root, index)).name;
}

// Starts or ends the model's own behaviour, and gives whether that now runs.
EXPORT(use_behavior, bool, (Viewer * viewer, bool wanted)) {
    if (viewer->behavior.id && !wanted) {
        kish_destroy_behavior(viewer->engine, viewer->behavior);
        viewer->behavior = (kish_behavior){0};
    } else if (!viewer->behavior.id && wanted && kish_has_behavior(viewer->engine, viewer->root)) {
        viewer->behavior = kish_start_behavior(viewer->engine, viewer->scene, viewer->root, NULL);
    }
    return viewer->behavior.id;
}

// Stops all others. The chosen one keeps its time.
EXPORT(choose_animation, void, (Viewer * viewer, uint32_t chosen, bool paused)) {
    kish_engine* engine = viewer->engine;
    for (uint32_t i = 0, count = count_animations(viewer); i < count; i++) {
        kish_animation_group group = kish_get_animation(engine, viewer->root, i);
        kish_animation_state state = kish_get_animation_state(engine, group);
        if (i != chosen) {
            kish_stop_animation(engine, group);
        } else if (paused) {
            kish_go_to_time(engine, group, state.time);
        } else if (!state.playing) {
            kish_play_animation(engine, group);
        }
    }
}

// The element calls what it needs.
int main(void) {
    return 0;
}
