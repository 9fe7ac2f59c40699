// Clouds of splats: their order, and how they take part in a scene.
#include "random.h"
#include "splat/cloud.h"
#include "support.h"

#include <kish/inspect.h>
#include <kish/picking.h>
#include <kish/post.h>
#include <kish/shader_material.h>
#include <math.h>
#include <stdlib.h>

// So wide that it is opaque in the middle of the picture.
static kish_splat wall(float z, uint8_t r, uint8_t g, uint8_t b) {
    return (kish_splat){{0, 0, z}, {4, 4, 0.001F}, {r, g, b, 255}, {255, 128, 128, 128}};
}

static kish_node add_cloud(Rig* rig, const kish_splat* splats, uint32_t count) {
    kish_node cloud = kish_create_splats(rig->engine, &(kish_splat_data){count, splats});
    assert_ok(rig, kish_add_to_scene(rig->engine, rig->scene, cloud));
    return cloud;
}

static void look_from(Rig* rig, float z) {
    kish_node camera = kish_create_arc_rotate_camera(rig->engine, z < 0 ? -1.5707964F : 1.5707964F, 1.5707964F,
                                                     fabsf(z), (kish_vec3){0});
    assert_ok(rig, kish_set_camera(rig->engine, rig->scene, camera));
}

static void the_first_frame_of_a_new_view_has_its_order(void** state) {
    Rig* rig = *state;
    add_cloud(rig, (kish_splat[]){wall(-1, 255, 0, 0), wall(1, 0, 0, 255)}, 2);
    assert_pixel(rig, MIDDLE, MIDDLE, 255, 0, 0);
    look_from(rig, 5);
    assert_pixel(rig, MIDDLE, MIDDLE, 0, 0, 255);
    long allocations = rig->allocations;
    assert_ok(rig, kish_set_position(rig->engine, kish_get_camera(rig->engine, rig->scene), (kish_vec3){0, 0, 6}));
    assert_ok(rig, kish_render_frame(rig->engine, 0));
    assert_int_equal(rig->allocations, allocations);
}

// Piles of splats, where any swap of neighbours would show. A third of them all are culled.
static void many_tiles_sort_exactly(void** state) {
    enum { COUNT = 150001, SIDE = 16, STEP = 7919 };
    Rig* rig = *state;
    kish_lens lens = kish_get_lens(rig->engine, rig->camera);
    lens.orthographic_height = SIDE;
    assert_ok(rig, kish_set_lens(rig->engine, rig->camera, lens));
    kish_splat* splats = calloc(COUNT, sizeof *splats);
    Picture pictures[2];
    kish_node cloud = add_cloud(rig, NULL, 0);
    for (uint32_t shuffled = 0; shuffled < 2; shuffled++) {
        for (uint32_t i = 0; i < COUNT; i++) {
            uint32_t pile = i % (SIDE * SIDE), row = pile / SIDE;
            // In order they all tie, and so keep it. Shuffled, only their depths tell it.
            splats[shuffled ? (uint64_t)i * STEP % COUNT : i] =
                (kish_splat){{(float)(pile % SIDE) - 7.5F + (i % 3 ? 0 : 100.F), (float)row - 7.5F,
                              shuffled ? 2 - (float)i / 32768 : 0},
                             {0.1F, 0.1F, 0.1F},
                             {(uint8_t)(i * 37 >> 5), (uint8_t)(i * 11 >> 4), (uint8_t)(i >> 3), 90},
                             {255, 128, 128, 128}};
        }
        assert_ok(rig, kish_set_splats(rig->engine, cloud, &(kish_splat_data){COUNT, splats}));
        pictures[shuffled] = draw_picture(rig);
    }
    assert_true(rmse_from_blank(pictures[0]) > 20);
    assert_memory_equal(pictures[0].rgba, pictures[1].rgba, (size_t)RIG_SIZE * RIG_SIZE * 4);
    free(pictures[0].rgba);
    free(pictures[1].rgba);
    free(splats);
}

static void clouds_interleave_and_meshes_hide_them(void** state) {
    Rig* rig = *state;
    kish_splat thin = wall(-2, 255, 0, 0);
    thin.color[3] = 51;
    kish_node outer = add_cloud(rig, (kish_splat[]){thin, wall(3, 0, 0, 255)}, 2);
    kish_node inner = add_cloud(rig, (kish_splat[]){wall(0, 0, 255, 0)}, 1);
    assert_pixel(rig, MIDDLE, MIDDLE, 51, 204, 0);
    kish_node box = add_box(rig, flat_material(rig, 1, 1, 1), (kish_vec3){0, 0, -1});
    assert_pixel(rig, MIDDLE, MIDDLE, 255, 204, 204);
    kish_destroy_node(rig->engine, box);

    assert_ok(rig, kish_set_mesh_opacity(rig->engine, inner, 0.5F));
    assert_pixel(rig, MIDDLE, MIDDLE, 51, 102, 102);
    assert_ok(rig, kish_set_position(rig->engine, inner, (kish_vec3){500, 0, 0}));
    assert_pixel(rig, MIDDLE, MIDDLE, 51, 0, 204);
    assert_ok(rig, kish_set_visible(rig->engine, outer, false));
    assert_pixel(rig, MIDDLE, MIDDLE, 0, 0, 0);
}

static void clones_follow_updates(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_splat splat = wall(0, 255, 0, 0);
    splat.position.x = 900;
    kish_node cloud = kish_create_splats(engine, &(kish_splat_data){1, &splat});
    kish_node clone = kish_clone_node(engine, cloud);
    assert_ok(rig, kish_add_to_scene(engine, rig->scene, clone));
    assert_pixel(rig, MIDDLE, MIDDLE, 0, 0, 0);
    assert_ok(rig, kish_update_splats(engine, cloud, 0, 1, (kish_splat[]){wall(0, 0, 255, 0)}));
    assert_pixel(rig, MIDDLE, MIDDLE, 0, 255, 0);

    // The second coefficient goes with Z, which the camera looks along.
    const float harmonics[9] = {[3] = 0.8F, [4] = -0.8F};
    assert_ok(rig, kish_set_splats(engine, cloud,
                                   &(kish_splat_data){1, (kish_splat[]){wall(0, 100, 100, 100)}, 1, harmonics}));
    kish_destroy_node(engine, cloud);
    assert_pixel(rig, MIDDLE, MIDDLE, 200, 0, 100);
    assert_int_equal(kish_get_splat_info(engine, clone).degree, 1);
    assert_int_equal(kish_measure_model(engine, clone).splats, 1);
    assert_int_equal(kish_measure_model(engine, clone).triangles, 0);
}

static void a_pick_names_the_cloud_and_the_splat(void** state) {
    Rig* rig = *state;
    kish_splat small = {{1, 0, -1}, {0.2F, 0.2F, 0.2F}, {255, 0, 0, 255}, {255, 128, 128, 128}};
    kish_node back = add_cloud(rig, (kish_splat[]){wall(2, 0, 0, 255)}, 1);
    kish_node front = add_cloud(rig, (kish_splat[]){wall(3, 0, 0, 0), small}, 2);
    assert_ok(rig, kish_set_scaling(rig->engine, front, (kish_vec3){1, -1, 1}));
    kish_hit hit;
    assert_ok(rig, kish_pick(rig->engine, rig->scene, 54, MIDDLE, NULL, &hit)); // off its centre
    assert_int_equal(hit.mesh.id, front.id);
    assert_int_equal(hit.instance, 1);
    assert_float_equal(hit.point.z, -1, 1e-3);
    assert_float_equal(hit.normal.z, -1, 1e-2);
    assert_false(hit.back_face);
    assert_ok(rig, kish_pick(rig->engine, rig->scene, 10, 10, NULL, &hit));
    assert_int_equal(hit.mesh.id, back.id);
    assert_false(hit.back_face);
    assert_pixel(rig, MIDDLE, MIDDLE, 0, 0, 255);

    assert_ok(rig, kish_cast_ray(rig->engine, rig->scene, (kish_ray){{0.5F, 0, -5}, {0, 0, 1}}, NULL, &hit));
    assert_int_equal(hit.mesh.id, 0);
}

static void the_geometry_renderer_sees_them(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_splat faint = wall(-2, 255, 0, 0);
    faint.color[3] = 30;
    add_cloud(rig, (kish_splat[]){faint, wall(3, 0, 0, 255)}, 2);
    kish_node solid = add_cloud(rig, (kish_splat[]){wall(1, 0, 255, 0)}, 1);
    const kish_channel channels[] = {KISH_CHANNEL_VIEW_DEPTH, KISH_CHANNEL_MESH_ID, KISH_CHANNEL_VIEW_NORMAL};
    kish_geometry_task_def def = kish_default_geometry_task_def();
    def.scene = rig->scene;
    for (int i = 0; i < 3; i++) {
        kish_target_def target = kish_channel_target_def(channels[i], rig->surface);
        target.format = i < 2 ? KISH_FORMAT_R32F : KISH_FORMAT_RGBA32F;
        target.kept = true;
        def.channels[i] = (kish_channel_output){channels[i], kish_create_render_target(engine, &target)};
    }
    assert_true(kish_create_geometry_task(engine, &def).id);
    assert_pixel(rig, MIDDLE, MIDDLE, 30, 225, 0);
    static float numbers[RIG_SIZE][RIG_SIZE], normals[RIG_SIZE][RIG_SIZE][4];
    assert_ok(rig, kish_read_target(engine, def.channels[0].target, numbers, sizeof numbers));
    assert_float_equal(numbers[MIDDLE][MIDDLE], 6, 1e-4);
    assert_ok(rig, kish_read_target(engine, def.channels[1].target, numbers, sizeof numbers));
    assert_float_equal(numbers[MIDDLE][MIDDLE], (float)kish_get_mesh_id(engine, solid), 0);
    assert_ok(rig, kish_read_target(engine, def.channels[2].target, normals, sizeof normals));
    assert_float_equal(normals[MIDDLE][MIDDLE][2], -1, 1e-3);
}

static void each_camera_has_its_own_order(void** state) {
    Rig* rig = *state;
    add_cloud(rig, (kish_splat[]){wall(-1, 255, 0, 0), wall(1, 0, 0, 255)}, 2);
    kish_target_def target = kish_channel_target_def(KISH_CHANNEL_COLOR, rig->surface);
    target.kept = true;
    kish_render_task_def def = kish_default_render_task_def();
    def.scene = rig->scene;
    def.camera = rig->camera;
    def.output.target = kish_create_render_target(rig->engine, &target);
    assert_true(kish_create_render_task(rig->engine, &def).id);
    look_from(rig, 5);
    for (int frame = 0; frame < 2; frame++) {
        static uint8_t texels[RIG_SIZE][RIG_SIZE][4];
        assert_pixel(rig, MIDDLE, MIDDLE, 0, 0, 255);
        assert_ok(rig, kish_read_target(rig->engine, def.output.target, texels, sizeof texels));
        assert_memory_equal(texels[MIDDLE][MIDDLE], ((uint8_t[]){255, 0, 0}), 3);
    }
}

static void fog_and_plugins_recolour_them(void** state) {
    Rig* rig = *state;
    kish_node cloud = add_cloud(rig, (kish_splat[]){wall(0, 255, 100, 0)}, 1);
    kish_shader shader = kish_create_shader(
        rig->engine, &(kish_shader_source){"fn finish(result: vec4f) -> vec4f { return result.bgra; }"});
    assert_ok(rig, kish_set_material_plugin(rig->engine, kish_get_material(rig->engine, cloud), shader, NULL));
    assert_pixel(rig, MIDDLE, MIDDLE, 0, 100, 255);
    kish_fog_def fog = kish_default_fog_def();
    fog.mode = KISH_FOG_LINEAR;
    fog.color = (kish_color3){0, 0, 0};
    fog.start = 0;
    fog.end = 25;
    assert_ok(rig, kish_set_fog(rig->engine, rig->scene, &fog));
    assert_pixel(rig, MIDDLE, MIDDLE, 0, 80, 204);
}

static void bad_data_is_refused(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_splat splat = wall(0, 255, 0, 0);
    kish_node cloud = add_cloud(rig, &splat, 1);
    assert_int_equal(kish_create_splats(engine, &(kish_splat_data){UINT32_MAX, &splat}).id, 0);
    assert_error(rig, KISH_ERROR_LIMIT, "splats on this device");
    kish_set_splats(engine, cloud, &(kish_splat_data){1, &splat, 4});
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "from 0 to 3");
    kish_set_splats(engine, cloud, &(kish_splat_data){1, &splat, 1});
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "harmonics are NULL");
    kish_update_splats(engine, cloud, 1, 1, &splat);
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "there is no splat 1");
    kish_update_splats(engine, rig->camera, 0, 1, &splat);
    assert_error(rig, KISH_ERROR_INVALID_HANDLE, "no cloud");
    splat.scale.y = NAN;
    kish_update_splats(engine, cloud, 0, 1, &splat);
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "splat 0 has a NaN");
    assert_pixel(rig, MIDDLE, MIDDLE, 255, 0, 0);
}

static kish_node add_dust(Rig* rig, float size, uint32_t painted_from) {
    enum { COUNT = 5000 };
    static kish_splat dust[COUNT];
    uint64_t seed = 1;
    for (int i = 0; i < COUNT; i++) {
        uint8_t bytes[12];
        for (int k = 0; k < 12; k++) bytes[k] = (uint8_t)next_random(&seed);
        dust[i] = (kish_splat){{(float)bytes[0] / 50 - 2, (float)bytes[1] / 60 - 3, (float)bytes[2] / 200},
                               {size, size / 2, size * (float)bytes[3] / 255},
                               {bytes[4], bytes[5], bytes[6], bytes[7]},
                               {bytes[8], bytes[9], bytes[10], bytes[11]}};
    }
    kish_node cloud = add_cloud(rig, dust, COUNT);
    kish_cloud_of(rig->engine, (uint32_t)cloud.id)->room->painted_from = painted_from;
    return cloud;
}

// Painting is off on a software adapter, so this turns it on. It blends in floats, where triangles round each time.
static double measure_painting(Rig* rig, float size, int* worst) {
    Picture pictures[2];
    for (int painted = 0; painted < 2; painted++) {
        kish_node cloud = add_dust(rig, size, painted ? 0 : UINT32_MAX);
        assert_ok(rig, kish_render_frame(rig->engine, 0)); // which asks for the room
        pictures[painted] = draw_picture(rig);
        assert_ok(rig, kish_destroy_node(rig->engine, cloud));
    }
    assert_true(rmse_from_blank(pictures[0]) > 20);
    double rmse = rmse_between(pictures[0], pictures[1]);
    *worst = 0;
    for (size_t i = 0; i < (size_t)pictures[0].width * pictures[0].height * 4; i++)
        *worst = KISH_MAX(*worst, abs(pictures[0].rgba[i] - pictures[1].rgba[i]));
    free(pictures[0].rgba);
    free(pictures[1].rgba);
    return rmse;
}

static void assert_painted_alike(Rig* rig) {
    int worst;
    double rmse = measure_painting(rig, 0.06F, &worst);
    print_message("RMSE %.3f, %d at worst\n", rmse, worst);
    assert_true(rmse > 0 && rmse < 1 && worst < 16);
}

static void small_splats_are_painted_as_triangles_would_draw_them(void** state) {
    Rig* rig = *state;
    assert_ok(rig, kish_resize_surface(rig->engine, rig->surface, 100, 70));
    assert_painted_alike(rig);
    int worst;
    assert_true(measure_painting(rig, 0.5F, &worst) == 0); // too large to fit
}

static void an_orthographic_near_plane_cuts_painted_splats(void** state) {
    Rig* rig = *state;
    kish_lens lens = kish_get_lens(rig->engine, rig->camera);
    lens.orthographic_height = 4;
    lens.near_plane = 5.603F; // half way through the dust
    assert_ok(rig, kish_set_lens(rig->engine, rig->camera, lens));
    assert_painted_alike(rig);
}

// The box is turned, so its edges cut through pixels, with splats before and behind them.
static void meshes_hide_painted_splats_sample_by_sample(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_node box = add_box(rig, flat_material(rig, 0, 1, 0), (kish_vec3){0, -0.3F, 0.3F});
    assert_ok(rig, kish_set_rotation(engine, box, kish_quat_from_euler(0, 0, 0.4F)));
    kish_node veil = add_box(rig, flat_material(rig, 0, 0, 1), (kish_vec3){1, 0, -1});
    assert_ok(rig, kish_set_mesh_opacity(engine, veil, 0.5F));
    assert_painted_alike(rig);

    kish_target_def target = kish_default_target_def();
    target.width = target.height = RIG_SIZE;
    target.multisampled = false;
    kish_render_task_def render = kish_default_render_task_def();
    render.output.target = kish_create_render_target(engine, &target);
    render.scene = rig->scene;
    kish_create_render_task(engine, &render);
    kish_post_task_def copy = kish_default_post_task_def();
    copy.source = render.output.target;
    copy.output.surface = rig->surface;
    kish_create_post_task(engine, &copy);
    assert_painted_alike(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(the_first_frame_of_a_new_view_has_its_order),
        RIG_TEST(small_splats_are_painted_as_triangles_would_draw_them),
        RIG_TEST(an_orthographic_near_plane_cuts_painted_splats),
        RIG_TEST(meshes_hide_painted_splats_sample_by_sample),
        RIG_TEST(many_tiles_sort_exactly),
        RIG_TEST(clouds_interleave_and_meshes_hide_them),
        RIG_TEST(clones_follow_updates),
        RIG_TEST(a_pick_names_the_cloud_and_the_splat),
        RIG_TEST(the_geometry_renderer_sees_them),
        RIG_TEST(each_camera_has_its_own_order),
        RIG_TEST(fog_and_plugins_recolour_them),
        RIG_TEST(bad_data_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
