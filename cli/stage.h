// The scene that every command shows: one model, its light, a background and a camera.
#pragma once

#include "options.h"
#include "text.h"

// The frames that the flags ask for: one, unless they give a turntable or a range.
typedef struct Timeline {
    uint32_t count;
    kish_animation_group animation; // null if the model has none
    float start, step;              // the animation's time at the first frame, and from one to the next
    float turn;                     // the camera's angle from one frame to the next
} Timeline;

typedef struct Ground {
    kish_node sky; // the light that casts the shadow, made when it is first needed
    bool shown;
    float level;
    float spread; // how far around the model its shadow is plain to see
} Ground;

// Where pictures for files are drawn. It ends with the engine.
typedef struct Film {
    kish_task task;
    kish_texture target;
    kish_size size;
    bool multisampled;
} Film;

// Set the engine and the surface, and leave the rest zero. The functions here fail with the reason in `problem`.
typedef struct Stage {
    kish_engine* engine;
    kish_surface surface;
    kish_scene scene;
    kish_asset model;
    kish_node root;
    kish_vec3 origin; // the point of the model's world that is at the scene's zero
    kish_node camera; // the scene's: `own_camera`, or one of the model's
    Timeline timeline;
    Ground ground;
    Film film;
    Problem problem;

    kish_node own_camera;
    kish_orbit orbit;        // at the first frame
    kish_vec3 pivot;         // a turntable goes round the upright through it
    kish_view_offset window; // the part of the lens's picture that is ours

    // Each is made when it is first needed, and kept for the next model.
    kish_environment studio, environment;
    char environment_path[4096];
    kish_node sky_light, skybox;
    bool in_studio, light_adjusted;
    float studio_turn; // at the first frame
} Stage;

// Makes the scene, if there is none yet.
bool open_stage(Stage* stage);
// Shows a model that has loaded, as the flags say, and owns it from then on. Any other that it showed is destroyed.
bool show_model(Stage* stage, kish_asset model, const Options* options);
void clear_model(Stage* stage);
// Opens the stage, and loads and shows `options->model`.
bool set_stage(Stage* stage, const Options* options);
// Poses the model, and places the camera, for a frame of the timeline.
bool go_to_frame(Stage* stage, uint32_t frame);

static inline kish_vec3 center_of(kish_bounds bounds) {
    return kish_scale_vec3(kish_add_vec3(bounds.min, bounds.max), 0.5F);
}

// From 0 to 7.
static inline kish_vec3 corner_of(kish_bounds bounds, int corner) {
    return (kish_vec3){(corner & 1 ? bounds.max : bounds.min).x, (corner & 2 ? bounds.max : bounds.min).y,
                       (corner & 4 ? bounds.max : bounds.min).z};
}

// True for KISH_OK.
bool succeeded(Stage* stage, kish_result result);
// Puts the model's path in front of the problem, for one that arose in drawing it. It gives false.
bool blame_model(Stage* stage, const Options* options);
// Destroys the model, the scene and all else that the stage made, and leaves it as it began.
void end_stage(Stage* stage);
// Prints the problem unless `done`, and destroys the engine.
ExitStatus close_stage(Stage* stage, bool done);
