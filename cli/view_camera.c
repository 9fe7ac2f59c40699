// Orbiting, flying, and looking through the model's cameras.
#include "model.h"
#include "stage_camera.h"
#include "view.h"

#include <math.h>

static const float UNITS_A_SECOND_AT_SPEED_1 = 32, REACHES_A_SECOND = 0.5F;
static const float NEAREST = 0.001F; // in radii: a viewer comes far closer than a picture does

static void attach_control(Viewer* viewer, bool flying) {
    const Stage* stage = &viewer->stage;
    Pilot* pilot = &viewer->pilot;
    if (pilot->control.id) kish_destroy_listener(stage->engine, pilot->control);
    kish_free_control_def flight = kish_default_free_control_def();
    flight.speed = pilot->reach * REACHES_A_SECOND / UNITS_A_SECOND_AT_SPEED_1;
    pilot->flying = flying;
    pilot->control = flying ? kish_attach_free_control(stage->engine, stage->own_camera, stage->scene, &flight)
                            : kish_attach_control(stage->engine, stage->own_camera, stage->scene, NULL);
}

void choose_camera(Viewer* viewer, uint32_t camera) {
    Stage* stage = &viewer->stage;
    kish_node found = camera ? kish_find_camera(stage->engine, stage->root, camera - 1) : (kish_node){0};
    viewer->pilot.file_camera = found.id ? camera : 0;
    stage->camera = found.id ? found : stage->own_camera;
    kish_set_camera(stage->engine, stage->scene, stage->camera);
}

void step_camera(Viewer* viewer, int step) {
    if (!viewer->status.model.cameras) announce(viewer, "The model has no cameras");
    choose_camera(viewer, step_index(viewer->pilot.file_camera, step, viewer->status.model.cameras + 1));
}

static void control_own_camera(Viewer* viewer) {
    const Stage* stage = &viewer->stage;
    kish_lens lens = kish_get_lens(stage->engine, stage->own_camera);
    lens.near_plane = kish_get_orbit(stage->engine, stage->own_camera).radius * NEAREST;
    kish_set_lens(stage->engine, stage->own_camera, lens);
    viewer->pilot.file_camera = 0;
    attach_control(viewer, false);
}

void frame_again(Viewer* viewer) {
    Options* options = &viewer->options;
    options->orbit.given = options->target.given = options->file_camera.given = false;
    kish_size size = kish_get_surface_size(viewer->stage.engine, viewer->stage.surface);
    if (size.width && size.height) options->size = size;
    Playhead playhead = get_playhead(viewer);
    viewer->stage.timeline.start = playhead.time;
    if (expect(viewer, place_camera(&viewer->stage, options))) control_own_camera(viewer);
    set_playhead(viewer, playhead);
}

void take_controls(Viewer* viewer) {
    const Stage* stage = &viewer->stage;
    if (stage->camera.id == stage->own_camera.id) {
        control_own_camera(viewer);
        return;
    }
    uint32_t index = 0;
    kish_node camera = kish_find_camera(stage->engine, stage->root, 0);
    for (; camera.id != stage->camera.id; index++) camera = next_camera(stage->engine, stage->root, camera);
    frame_again(viewer); // so that there is a view to come back to
    choose_camera(viewer, index + 1);
}

// Neither change moves the picture.
void toggle_flying(Viewer* viewer) {
    kish_engine* engine = viewer->stage.engine;
    kish_node camera = viewer->stage.own_camera;
    Pilot* pilot = &viewer->pilot;
    if (pilot->flying) {
        kish_transform pose = kish_get_transform(engine, camera);
        kish_vec3 ahead = kish_rotate_vec3(pose.rotation, (kish_vec3){0, 0, 1});
        kish_set_orbit(engine, camera,
                       (kish_orbit){atan2f(-ahead.z, -ahead.x), atan2f(hypotf(ahead.x, ahead.z), -ahead.y),
                                    pilot->reach, kish_add_vec3(pose.position, kish_scale_vec3(ahead, pilot->reach))});
    } else {
        pilot->reach = kish_get_orbit(engine, camera).radius;
    }
    attach_control(viewer, !pilot->flying);
    choose_camera(viewer, 0);
}
