#include "picking/screen_point.h"

#include "gpu/surface.h"

#include <kish/camera.h>

// It solves the projection by hand, as inverting view_projection would lose much to rounding.
static void aim(ScreenPoint* point, const kish_lens* lens, float x, float y) {
    kish_mat4 camera = kish_create_identity_mat4();
    kish_invert_mat4(&point->view.view, &camera);
    const float* m = point->view.projection.m;
    f32x4 slope = {(x * m[11] - m[8]) / m[0], (y * m[11] - m[9]) / m[5], 1, 0};
    f32x4 at_zero = {(x * m[15] - m[12]) / m[0], (y * m[15] - m[13]) / m[5], 0, 1};
    Affine to_world = kish_affine_of(&camera);
    kish_vec3 a_depth = kish_narrow(kish_apply_affine(&to_world, slope));
    point->near_depth = lens->near_plane;
    point->depth_a_unit = 1 / kish_length_vec3(a_depth);
    point->ray = (kish_ray){kish_narrow(kish_apply_affine(&to_world, at_zero + slope * lens->near_plane)),
                            kish_normalize_vec3(a_depth), (lens->far_plane - lens->near_plane) / point->depth_a_unit};
}

kish_result kish_find_screen_point(kish_engine* engine, const Scene* scene, float x, float y, ScreenPoint* point) {
    KISH_TRY(kish_check_finite(engine, (float[]){x, y}, sizeof(float[2]), KISH_TEXT("the point")));
    const Surface* surface = kish_surface_of(engine, scene);
    if (!surface || !surface->size.width || !surface->size.height || !kish_find_index(&engine->nodes, scene->camera))
        return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT,
                         "the scene has no picture: it needs a surface and a camera");
    float width = (float)surface->size.width, height = (float)surface->size.height;
    float density = kish_get_pixel_density(engine, (kish_surface){surface->object.id});
    x = x * density / width * 2 - 1;
    y = 1 - y * density / height * 2;
    point->is_inside = x >= -1 && x <= 1 && y >= -1 && y <= 1;
    point->view = kish_view_through(engine, scene->camera, surface->size);
    point->origin = engine->nodes.origin;
    kish_lens lens = kish_get_lens(engine, scene->camera);
    aim(point, &lens, x, y);

    kish_mat4 zoom = {{width, 0, 0, 0, 0, height, 0, 0, 0, 0, 1, 0, -x * width, -y * height, 0, 1}};
    point->view.projection = kish_multiply_mat4(&zoom, &point->view.projection);
    point->view.view_projection = kish_multiply_mat4(&point->view.projection, &point->view.view);
    return KISH_OK;
}

kish_ray kish_create_picking_ray(kish_engine* engine, kish_scene handle, float x, float y) {
    const Scene* scene = kish_resolve(engine, &kish_scene_type, handle.id);
    ScreenPoint point;
    return scene && !kish_find_screen_point(engine, scene, x, y, &point) ? point.ray : (kish_ray){0};
}
