#include "stage_camera.h"

#include "framing.h"
#include "model.h"
#include "reach.h"
#include "table.h"
#include "timeline.h"

#include <kish/babylon.h>
#include <math.h>
#include <string.h>

// A given orbit has Babylon.js's lens. A framed picture has a longer one, which flatters a product.
static const float ORBIT_FOV = 0.8F, FRAMED_FOV = 0.5F;

// The box around the corners of its meshes' boxes, with no skin or morph.
static kish_bounds measure_unposed(kish_engine* engine, kish_node root) {
    kish_vec3 min = {INFINITY, INFINITY, INFINITY}, max = kish_scale_vec3(min, -1);
    for (kish_node node = root; node.id; node = next_node_below(engine, root, node)) {
        kish_geometry geometry = kish_get_geometry(engine, node);
        if (!geometry.id) continue;
        kish_bounds own = kish_get_geometry_bounds(engine, geometry);
        kish_mat4 world = kish_get_world_matrix(engine, node);
        for (int i = 0; i < 8; i++) {
            kish_vec3 at = kish_transform_point(&world, corner_of(own, i));
            min = (kish_vec3){fminf(min.x, at.x), fminf(min.y, at.y), fminf(min.z, at.z)};
            max = (kish_vec3){fmaxf(max.x, at.x), fmaxf(max.y, at.y), fmaxf(max.z, at.z)};
        }
    }
    return (kish_bounds){min, max};
}

// By its index, its name or its node's.
static bool use_file_camera(Stage* stage, const Options* options) {
    kish_engine* engine = stage->engine;
    const Index* choice = &options->file_camera;
    uint32_t count = 0;
    stage->camera = kish_find_camera(engine, stage->root, 0);
    for (; stage->camera.id; stage->camera = next_camera(engine, stage->root, stage->camera), count++) {
        const char* holder = kish_get_name(engine, kish_get_parent(engine, stage->camera));
        const char* own = kish_get_name(engine, stage->camera);
        if (choice->name ? !strcmp(choice->name, own) || !strcmp(choice->name, holder) : choice->value == count) {
            return true;
        }
    }
    if (!choice->name) {
        return describe(&stage->problem, "%s: there is no camera %u: it has %u", options->model, choice->value, count);
    }
    return describe(&stage->problem, "%s: none of its %u cameras is named \"%s\"", options->model, count, choice->name);
}

// The lens sees as far to each side as the picture's further edge, and the window picks the picture out of that.
static void apply_intrinsics(Stage* stage, const Options* options, kish_lens* lens) {
    const Intrinsics* given = &options->intrinsics;
    float width = (float)options->size.width, height = (float)options->size.height;
    float across = fmaxf(given->cx, width - given->cx), upright = fmaxf(given->cy, height - given->cy);
    lens->fov = 2 * atanf(upright / given->fy);
    stage->window = (kish_view_offset){across / given->fx / (upright / given->fy), (1 - given->cx / across) / 2,
                                       (1 - given->cy / upright) / 2, width / (2 * across), height / (2 * upright)};
}

static bool use_matrix(Stage* stage, const CameraMatrix* matrix, kish_bounds bounds, kish_lens* lens) {
    kish_vec3 eye = kish_subtract_vec3(mirror_x(matrix->position), stage->origin);
    kish_mat4 view = kish_create_look_at_mat4((kish_vec3){0}, mirror_x(kish_scale_vec3(matrix->back, -1)),
                                              mirror_x(matrix->up)),
              world = view;
    kish_invert_mat4(&view, &world);
    kish_transform transform = {eye, kish_decompose_mat4(&world).rotation, {1, 1, 1}};
    float scale = kish_length_vec3(kish_subtract_vec3(center_of(bounds), eye)) +
                  kish_length_vec3(kish_subtract_vec3(bounds.max, bounds.min));
    if (scale <= 0) scale = 1;
    lens->near_plane = scale * 1e-5F;
    lens->far_plane = scale * 100;
    return succeeded(stage, kish_set_transform(stage->engine, stage->camera, &transform));
}

static bool use_orbit(Stage* stage, const Options* options, kish_bounds bounds, kish_lens* lens) {
    stage->pivot = options->target.given ? kish_subtract_vec3(options->target.value, stage->origin) : center_of(bounds);
    if (options->orbit.given) {
        kish_vec3 given = options->orbit.value;
        stage->orbit = (kish_orbit){given.x, given.y, given.z, stage->pivot};
        lens->orthographic_height *= 2 * given.z * tanf(ORBIT_FOV / 2);
    } else {
        stage->orbit =
            options->view.given ? (kish_orbit){options->view.alpha, options->view.beta} : choose_view(bounds);
        // A glTF model faces +Z; a .babylon scene and a file of splats face -Z.
        if (!kish_get_gltf_info(stage->engine, stage->root)) stage->orbit.alpha += (float)M_PI;
        // From the front, the studio's lights already stand well.
        if (options->view.given) stage->studio_turn = stage->orbit.alpha - (float)M_PI / 2;
        if (!frame_model(stage, lens, options->target.given)) return false;
    }
    lens->near_plane = stage->orbit.radius * 0.01F;
    lens->far_plane = stage->orbit.radius * 100;
    return turn_camera(stage, 0);
}

static bool place_own_camera(Stage* stage, const Options* options) {
    kish_engine* engine = stage->engine;
    stage->camera = stage->own_camera;
    // A given orbit looks at the same point whatever the time, so that a series of pictures holds still.
    if (!options->orbit.given && !pose_model(stage, 0)) return false;
    kish_bounds bounds = options->orbit.given && !has_splats(engine, stage->root)
                             ? measure_unposed(engine, stage->root)
                             : measure_subject_bounds(engine, stage->root);
    if (bounds.min.x > bounds.max.x) {
        complain("warning: %s: its scene has nothing to draw", options->model);
        bounds = (kish_bounds){0};
    }
    if (!isfinite(kish_length_vec3(kish_subtract_vec3(bounds.max, bounds.min)) + kish_length_vec3(bounds.max))) {
        return describe(&stage->problem, "%s: it is too large, or too far from the origin, to be framed",
                        options->model);
    }
    kish_lens lens = {options->orbit.given || options->matrix.given ? ORBIT_FOV : FRAMED_FOV};
    if (options->fov.given && options->fov.value > 0) lens.fov = options->fov.value;
    if (options->fov.given && options->fov.value == 0) lens.orthographic_height = 1;
    if (options->intrinsics.given) apply_intrinsics(stage, options, &lens);
    bool placed = options->matrix.given ? use_matrix(stage, &options->matrix, bounds, &lens)
                                        : use_orbit(stage, options, bounds, &lens);
    return placed && succeeded(stage, kish_set_lens(engine, stage->camera, lens));
}

// A .babylon scene is pictured through its active camera, unless a flag speaks of the view.
static bool use_active_camera(Stage* stage, const Options* options) {
    bool directed = options->view.given || options->orbit.given || options->target.given || options->matrix.given ||
                    options->intrinsics.given || options->fov.given || options->turntable;
    stage->camera = kish_get_babylon_info(stage->engine, stage->root).camera;
    return stage->camera.id && !directed && options->command->bit & (FOR_RENDER | FOR_BATCH);
}

bool place_camera(Stage* stage, const Options* options) {
    stage->window = (kish_view_offset){(float)options->size.width / (float)options->size.height, 0, 0, 1, 1};
    stage->studio_turn = 0;
    return (options->file_camera.given ? use_file_camera(stage, options)
                                       : use_active_camera(stage, options) || place_own_camera(stage, options)) &&
           succeeded(stage, kish_set_camera(stage->engine, stage->scene, stage->camera));
}

bool turn_camera(Stage* stage, float angle) {
    kish_orbit orbit = stage->orbit;
    orbit.alpha += angle;
    kish_quat turn = kish_quat_from_axis_angle((kish_vec3){0, 1, 0}, -angle);
    orbit.target = kish_add_vec3(stage->pivot, kish_rotate_vec3(turn, kish_subtract_vec3(orbit.target, stage->pivot)));
    return succeeded(stage, kish_set_orbit(stage->engine, stage->camera, orbit));
}

void print_camera(FILE* out, const Stage* stage, kish_size size) {
    kish_mat4 view = kish_get_view_matrix(stage->engine, stage->camera), world = view;
    kish_invert_mat4(&view, &world);
    fputs("{\"matrix\":[", out);
    const float origin[] = {stage->origin.x, stage->origin.y, stage->origin.z, 0};
    for (int i = 0; i < 16; i++) {
        int row = i / 4, column = i % 4;
        double shift = column == 3 ? (double)origin[row] : 0;
        double value = ((double)world.m[column * 4 + row] + shift) * ((row == 0) != (column == 2) ? -1 : 1);
        fprintf(out, "%s%.*g", i ? "," : "", shift != 0 ? 14 : 7, isfinite(value) ? value + 0 : 0);
    }
    kish_lens lens = kish_get_lens(stage->engine, stage->camera);
    if (lens.orthographic_height > 0) {
        fprintf(out, "],\"orthographic_height\":%.7g}", (double)lens.orthographic_height);
        return;
    }
    const kish_view_offset* window = &stage->window;
    double width = size.width / (double)window->width, height = size.height / (double)window->height;
    double span = 2 * tan((double)lens.fov / 2);
    fprintf(out, "],\"intrinsics\":[%.7g,%.7g,%.7g,%.7g]}", width / span / (double)window->aspect, height / span,
            (0.5 - (double)window->left) * width, (0.5 - (double)window->top) * height);
}
