// Loading in the background, and again when a file changes.
#include "model.h"
#include "view.h"

#include <string.h>

static const double LOOK_SECONDS = 0.1;

static void note_request(const char* model, const char* path, void* loader) {
    Loader* self = loader;
    if (is_load_of(model, self->coming)) note_source_file(model, path, &self->requested);
}

static void watch_requested(Loader* loader) {
    forget_source_files(&loader->watched);
    loader->watched = loader->requested;
    loader->requested = (SourceFiles){0};
    loader->stale = false;
}

static void welcome_model(Viewer* viewer) {
    expect(viewer, start_behavior(&viewer->stage, &viewer->options, &viewer->behavior));
    viewer->status.model = kish_measure_model(viewer->stage.engine, viewer->stage.root);
    viewer->status.draw_calls = 0;
    wake(viewer);
}

bool load_first_model(Viewer* viewer) {
    Loader* loader = &viewer->loader;
    snprintf(loader->coming, sizeof loader->coming, "%s", viewer->options.model);
    kish_on_file_request(viewer->stage.engine, note_request, loader);
    if (!set_stage(&viewer->stage, &viewer->options)) return false;
    strcpy(loader->shown, loader->coming); // NOLINT(*.strcpy): they are of one size
    viewer->options.model = loader->shown;
    watch_requested(loader);
    take_controls(viewer);
    welcome_model(viewer);
    return true;
}

static void note_end(kish_engine* engine, kish_result result, void* loader) {
    Loader* self = loader;
    self->ended = true;
    self->failed = !check_load(engine, result, self->coming, &self->problem);
}

static void cancel_loading(Viewer* viewer) {
    Loader* loader = &viewer->loader;
    if (loader->asset.id) kish_destroy_asset(viewer->stage.engine, loader->asset);
    loader->asset = (kish_asset){0};
    loader->ended = false;
    forget_source_files(&loader->requested);
}

void begin_loading(Viewer* viewer, const char* path) {
    Loader* loader = &viewer->loader;
    kish_engine* engine = viewer->stage.engine;
    cancel_loading(viewer);
    snprintf(loader->coming, sizeof loader->coming, "%s", path);
    Options options = viewer->options;
    if (strcmp(path, loader->shown) != 0) options.scene.given = false;
    kish_on_file_request(engine, note_request, loader);
    loader->asset = start_loading_model(engine, loader->coming, &options,
                                        &(kish_load_options){.on_done = note_end, .user = loader});
    if (!loader->asset.id) note_end(engine, kish_get_error(engine)->code, loader);
    viewer->status.next_update = 0;
}

// The flags that named parts of the first model, or places in it, mean nothing to another.
static bool show_other_model(Viewer* viewer, kish_asset model) {
    Options* options = &viewer->options;
    strcpy(viewer->loader.shown, viewer->loader.coming); // NOLINT(*.strcpy): they are of one size
    options->model = viewer->loader.shown;
    options->variant = NULL;
    options->scene = options->animation = (Index){0};
    options->orbit.given = options->target.given = options->file_camera.given = false;
    options->time = 0;
    kish_size size = kish_get_surface_size(viewer->stage.engine, viewer->stage.surface);
    if (size.width && size.height) options->size = size;
    if (!show_model(&viewer->stage, model, options)) return false;
    take_controls(viewer);
    return true;
}

// The animation of the same name, or else the one in the same place, or else the first.
static Index match_animation(const Viewer* viewer, kish_node root) {
    kish_engine* engine = viewer->stage.engine;
    uint32_t place = current_animation(viewer), count = kish_get_animation_count(engine, root);
    if (!viewer->stage.timeline.animation.id) return (Index){0};
    const char* name = kish_get_animation_state(engine, viewer->stage.timeline.animation).name;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t index = (place + i) % count;
        if (!strcmp(kish_get_animation_state(engine, kish_get_animation(engine, root, index)).name, name)) {
            return (Index){true, index};
        }
    }
    return place < count ? (Index){true, place} : (Index){0};
}

// The camera stays, and so do the choices that the model still has.
static bool show_new_version(Viewer* viewer, kish_asset model) {
    Stage* stage = &viewer->stage;
    kish_engine* engine = stage->engine;
    Options* options = &viewer->options;
    kish_node root = kish_get_asset_root(engine, model);
    if (options->variant && kish_select_variant(engine, root, options->variant)) options->variant = NULL;
    options->animation = match_animation(viewer, root);
    bool was_animated = stage->timeline.animation.id, had_meshes = viewer->status.model.meshes;
    Playhead playhead = get_playhead(viewer);
    kish_orbit orbit = kish_get_orbit(engine, stage->own_camera);
    kish_transform transform = kish_get_transform(engine, stage->own_camera);
    kish_lens lens = kish_get_lens(engine, stage->own_camera);
    kish_vec3 old_origin = stage->origin;
    if (!show_model(stage, model, options)) return false;
    if (was_animated) set_playhead(viewer, playhead);
    if (had_meshes) {
        kish_vec3 shift = kish_subtract_vec3(old_origin, stage->origin);
        orbit.target = kish_add_vec3(orbit.target, shift);
        transform.position = kish_add_vec3(transform.position, shift);
        kish_set_orbit(engine, stage->own_camera, orbit);
        kish_set_transform(engine, stage->own_camera, &transform);
        kish_set_lens(engine, stage->own_camera, lens);
    }
    choose_camera(viewer, viewer->pilot.file_camera);
    return true;
}

static void end_loading(Viewer* viewer) {
    Loader* loader = &viewer->loader;
    bool is_again = strcmp(loader->coming, loader->shown) == 0;
    // After a failure too, as those are then the files whose change may mend it.
    if (is_again || !loader->failed) watch_requested(loader);
    if (loader->failed) {
        announce_failure(viewer, loader->problem.text);
    } else {
        kish_asset model = loader->asset;
        loader->asset = (kish_asset){0};
        if (expect(viewer, is_again ? show_new_version(viewer, model) : show_other_model(viewer, model))) {
            announce(viewer, is_again ? "Reloaded" : "Loaded");
        }
        welcome_model(viewer);
    }
    cancel_loading(viewer);
}

void tend_loader(Viewer* viewer) {
    Loader* loader = &viewer->loader;
    if (loader->ended) end_loading(viewer);
    double now = kish_get_time();
    if (loader->asset.id || now < loader->next_look) return;
    // A program that is still writing has changed something since the last look.
    bool changing = have_source_files_changed(&loader->watched);
    if (loader->stale && !changing) begin_loading(viewer, loader->shown);
    loader->stale |= changing;
    loader->next_look = now + LOOK_SECONDS + (kish_get_time() - now) * 20; // a slow file system gets a twentieth
}

void close_loader(Viewer* viewer) {
    cancel_loading(viewer);
    forget_source_files(&viewer->loader.watched);
}
