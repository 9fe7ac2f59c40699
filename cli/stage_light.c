#include "stage_light.h"

#include <kish/babylon.h>
#include <string.h>

static const kish_color4 STUDIO_BACKGROUND = {1, 1, 1, 1}, BABYLON_BACKGROUND = {0.2F, 0.2F, 0.3F, 1};

static bool is_studio(const char* name) {
    return !name || strcmp(name, "studio") == 0;
}

static bool is_none(const char* name) {
    return name && strcmp(name, "none") == 0;
}

bool is_environment_file(const char* name) {
    return !is_studio(name) && !is_none(name);
}

bool prepare_light(Stage* stage, const Options* options) {
    kish_engine* engine = stage->engine;
    const char* name = options->environment;
    uint64_t made;
    if (is_studio(name)) {
        if (!stage->studio.id) stage->studio = kish_create_studio_environment(engine);
        made = stage->studio.id;
    } else if (is_none(name) || (stage->environment.id && strcmp(name, stage->environment_path) == 0)) {
        return true;
    } else {
        if (stage->environment.id) kish_release_environment(engine, stage->environment);
        stage->environment = kish_load_any_environment(engine, name, NULL);
        snprintf(stage->environment_path, sizeof stage->environment_path, "%s", name);
        made = stage->environment.id;
    }
    return made || succeeded(stage, kish_get_error(engine)->code);
}

// It takes null.
static kish_result show_node(const Stage* stage, kish_node node, bool shown) {
    kish_result result = node.id ? kish_add_to_scene(stage->engine, stage->scene, node) : KISH_OK;
    return result || !node.id ? result : kish_set_visible(stage->engine, node, shown);
}

static kish_result set_environment(Stage* stage, const char* name) {
    kish_engine* engine = stage->engine;
    bool own = !name && kish_has_gltf_environment(engine, stage->root);
    stage->in_studio = !own && is_studio(name);
    if (stage->light_adjusted) {
        kish_set_environment_rotation(engine, stage->scene, 0);
        kish_set_environment_intensity(engine, stage->scene, 1);
    }
    stage->light_adjusted = own;
    if (own) return kish_use_gltf_environment(engine, stage->scene, stage->root);
    if (is_none(name)) return kish_remove_environment(engine, stage->scene);
    return kish_set_environment(engine, stage->scene, stage->in_studio ? stage->studio : stage->environment);
}

static kish_result set_background(Stage* stage, const Options* options) {
    kish_engine* engine = stage->engine;
    Background background = options->background;
    if (background.kind == BACKGROUND_DEFAULT) {
        background.color = is_studio(options->environment) ? STUDIO_BACKGROUND : BABYLON_BACKGROUND;
    }
    // A .babylon scene brings its fog, and its clear colour for the default.
    bool is_scene = kish_get_babylon_info(engine, stage->root).found;
    kish_node camera = kish_get_camera(engine, stage->scene); // which is the stage's to choose
    kish_result result =
        is_scene ? kish_use_babylon_scene(engine, stage->scene, stage->root) : kish_set_fog(engine, stage->scene, NULL);
    if (!result && is_scene && camera.id) result = kish_set_camera(engine, stage->scene, camera);
    if (!result && !(is_scene && background.kind == BACKGROUND_DEFAULT)) {
        result = kish_set_clear_color(engine, stage->scene, background.color);
    }
    if (!result && background.kind == BACKGROUND_ENVIRONMENT) {
        kish_skybox_def def = kish_default_skybox_def();
        def.blur = options->blur;
        if (!stage->skybox.id) stage->skybox = kish_create_skybox(engine, &def);
        result = kish_set_skybox(engine, stage->skybox, &def);
    }
    return result ? result : show_node(stage, stage->skybox, background.kind == BACKGROUND_ENVIRONMENT);
}

// No environment lights a Standard material, so a .babylon scene that has no lights gets the sky's too.
static kish_result set_sky_light(Stage* stage, const Options* options) {
    kish_babylon_info scene = kish_get_babylon_info(stage->engine, stage->root);
    bool shines = scene.found ? !scene.light_count : is_none(options->environment);
    if (shines && !stage->sky_light.id) {
        stage->sky_light = kish_create_hemispheric_light(stage->engine, (kish_vec3){0, 1, 0}, 1);
        if (!stage->sky_light.id) return kish_get_error(stage->engine)->code;
    }
    return show_node(stage, stage->sky_light, shines);
}

// A .babylon scene's colours were chosen with none.
static kish_result set_processing(const Stage* stage, const Options* options) {
    kish_image_processing_def def = options->processing;
    bool is_scene = kish_get_babylon_info(stage->engine, stage->root).found;
    def.tone_mapping = is_scene ? KISH_TONE_MAPPING_NONE : KISH_TONE_MAPPING_NEUTRAL;
    if (options->tone_mapping.given) def.tone_mapping = (kish_tone_mapping)options->tone_mapping.value;
    return kish_set_image_processing(stage->engine, stage->scene, &def);
}

bool light_model(Stage* stage, const Options* options) {
    return prepare_light(stage, options) && succeeded(stage, set_environment(stage, options->environment)) &&
           succeeded(stage, set_sky_light(stage, options)) && succeeded(stage, set_background(stage, options)) &&
           succeeded(stage, set_processing(stage, options));
}

bool turn_studio(Stage* stage, float angle) {
    if (!stage->in_studio || (angle == 0 && !stage->light_adjusted)) return true;
    stage->light_adjusted = true;
    return succeeded(stage, kish_set_environment_rotation(stage->engine, stage->scene, angle));
}
