// Rays and picks: each is held to known answers, and to the other, which gets there by another road.
#include "support.h"

#include <math.h>
#include <string.h>

static const char CHARACTER[] = SOURCE_DIR "/examples/assets/character.glb";
static const kish_ray FORWARD = {{0.1F, 0.2F, -5}, {0, 0, 2}};

static kish_hit cast(Rig* rig, kish_ray ray, const kish_pick_options* options) {
    kish_hit hit;
    assert_ok(rig, kish_cast_ray(rig->engine, rig->scene, ray, options, &hit));
    return hit;
}

static kish_hit pick(Rig* rig, float x, float y, const kish_pick_options* options) {
    kish_hit hit;
    assert_ok(rig, kish_pick(rig->engine, rig->scene, x, y, options, &hit));
    return hit;
}

static kish_node add_plain_box(Rig* rig, float z) {
    return add_box(rig, flat_material(rig, 1, 1, 1), (kish_vec3){0, 0, z});
}

static float distance_between(kish_vec3 a, kish_vec3 b) {
    return kish_length_vec3(kish_subtract_vec3(a, b));
}

// Over a grid of the picture. The GPU snaps vertices to a fraction of a pixel, so a few points may fall over an edge.
static void assert_picks_agree_with_rays(Rig* rig, float left, float top, float step, int least_hits) {
    int hits = 0, disputes = 0;
    for (int i = 0; i < 64; i++) {
        int column = i % 8, row = i / 8;
        float x = left + (float)column * step, y = top + (float)row * step;
        kish_ray ray = kish_create_picking_ray(rig->engine, rig->scene, x, y);
        kish_hit a = cast(rig, ray, &(kish_pick_options){.skips_back_faces = true}), b = pick(rig, x, y, NULL);
        if (a.mesh.id != b.mesh.id || a.face != b.face || a.instance != b.instance) {
            disputes++;
        } else if (a.mesh.id) {
            hits++;
            assert_false(a.back_face || b.back_face);
            assert_true(distance_between(a.point, b.point) < 0.01F && fabsf(a.distance - b.distance) < 0.01F);
            assert_true(distance_between(a.normal, b.normal) < 0.05F);
            assert_true(fabsf(a.uv[0] - b.uv[0]) + fabsf(a.uv[1] - b.uv[1]) < 0.02F);
            for (int k = 0; k < 3; k++) assert_float_equal(a.weights[k], b.weights[k], 0.05F);
        }
    }
    assert_int_in_range(disputes, 0, 1);
    assert_int_in_range(hits, least_hits, 63);
}

static void a_ray_gives_all_about_the_nearest_hit(void** state) {
    Rig* rig = *state;
    kish_geometry_data data = {3, (float[]){0, 0, 0, 1, 0, 0, 0, 1, 0}, .uvs = (float[]){0, 0, 10, 0, 0, 20},
                               .index_count = 6, .indices = (uint32_t[]){0, 0, 0, 0, 1, 2}};
    kish_node far = add_plain_box(rig, 3);
    kish_node triangle =
        kish_create_mesh(rig->engine, kish_create_geometry(rig->engine, &data), flat_material(rig, 1, 0, 0));
    kish_add_to_scene(rig->engine, rig->scene, triangle);
    assert_pixel(rig, 34, 29, 255, 0, 0); // so this side is its front
    kish_hit hit = cast(rig, FORWARD, NULL);
    assert_int_equal(hit.mesh.id, triangle.id);
    assert_int_equal(hit.face, 1);
    assert_int_equal(hit.instance, -1);
    assert_false(hit.back_face);
    assert_vec3(hit.point, 0.1F, 0.2F, 0);
    assert_vec3(hit.normal, 0, 0, -1);
    assert_vec3(((kish_vec3){hit.weights[0], hit.weights[1], hit.weights[2]}), 0.7F, 0.1F, 0.2F);
    assert_vec3(((kish_vec3){hit.uv[0], hit.uv[1], hit.distance}), 1, 4, 5);
    assert_vec3(pick(rig, 34, 29, NULL).normal, 0, 0, -1);
    assert_int_equal(cast(rig, (kish_ray){FORWARD.origin, FORWARD.direction, 4.9F}, NULL).mesh.id, 0);

    kish_ray back = {{0.1F, 0.2F, 1}, {0, 0, -1}};
    assert_true(cast(rig, back, NULL).back_face);
    assert_int_equal(cast(rig, back, &(kish_pick_options){.skips_back_faces = true}).mesh.id, 0);
    kish_destroy_node(rig->engine, triangle);
    kish_set_scaling(rig->engine, far, (kish_vec3){1, 1, 0});
    assert_vec3(cast(rig, FORWARD, NULL).point, 0.1F, 0.2F, 3);
}

static bool is_not(kish_engine* engine, kish_node mesh, void* user) {
    (void)engine;
    return mesh.id != ((kish_node*)user)->id;
}

static void assert_both_find(Rig* rig, const kish_pick_options* options, kish_node mesh) {
    assert_int_equal(cast(rig, FORWARD, options).mesh.id, mesh.id);
    assert_int_equal(pick(rig, 32, 32, options).mesh.id, mesh.id);
}

static void flags_and_filters_choose_the_meshes(void** state) {
    Rig* rig = *state;
    kish_node near = add_plain_box(rig, 0), far = add_plain_box(rig, 2), ignored = near;
    kish_pick_options options = {is_not, &ignored};
    assert_both_find(rig, NULL, near);
    assert_both_find(rig, &options, far);
    ignored = far;
    assert_both_find(rig, &options, near);
    kish_set_pickable(rig->engine, near, false);
    assert_false(kish_is_pickable(rig->engine, kish_clone_node(rig->engine, near)));
    assert_both_find(rig, NULL, far);
    kish_set_visible(rig->engine, far, false);
    assert_both_find(rig, NULL, (kish_node){0});
    kish_set_pickable(rig->engine, near, true);
    assert_both_find(rig, NULL, near);
}

static kish_node add_sphere(Rig* rig, uint32_t segments) {
    kish_sphere_def def = kish_default_sphere_def();
    def.segments = segments;
    kish_node sphere = kish_create_sphere(rig->engine, &def, flat_material(rig, 1, 1, 1));
    kish_add_to_scene(rig->engine, rig->scene, sphere);
    return sphere;
}

static void no_ray_slips_between_triangles(void** state) {
    Rig* rig = *state;
    add_sphere(rig, 62);
    // Aimed at the vertices of the equator, and between them along its edges.
    for (int i = 0; i < 2048; i++) {
        float turn = (float)i * 6.2831853F / 1024;
        kish_vec3 out = {cosf(turn), 0, sinf(turn)};
        kish_hit hit = cast(rig, (kish_ray){kish_scale_vec3(out, 9), kish_scale_vec3(out, -1)}, NULL);
        assert_float_equal(hit.distance, 8.5F, 1e-3F);
        assert_true(distance_between(hit.normal, out) < 1e-2F);
    }
}

static void rays_follow_a_geometry_that_is_updated(void** state) {
    Rig* rig = *state;
    kish_geometry geometry = kish_get_geometry(rig->engine, add_sphere(rig, 8));
    for (int i = 0; i < 10; i++) assert_true(cast(rig, FORWARD, NULL).distance < 5);
    // First of another size, and then of the same with its one true triangle elsewhere in the list.
    for (size_t round = 0; round < 2; round++) {
        float positions[40][9] = {0}, z = (float)round + 1;
        memcpy(positions[round * 39], (float[]){0, 0, z, 1, 0, z, 0, 1, z}, sizeof *positions);
        assert_ok(rig, kish_update_geometry(rig->engine, geometry, &(kish_geometry_data){120, (float*)positions}));
        for (int i = 0; i < 10; i++) assert_float_equal(cast(rig, FORWARD, NULL).distance, 5 + z, 1e-5F);
    }
}

static void many_meshes_and_instances_are_found_as_they_move(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    enum { COUNT = 300 };
    kish_node meshes[COUNT], thin = add_plain_box(rig, 50), source = add_plain_box(rig, -50);
    kish_set_thin_instance_count(engine, thin, COUNT);
    for (int i = 0; i < COUNT; i++) kish_add_to_scene(engine, rig->scene, meshes[i] = kish_clone_node(engine, source));
    // Nudged, which the hierarchies are fitted to, and then shuffled, which has them rebuilt.
    const int strides[] = {1, 1, 7};
    for (int round = 0; round < 3; round++) {
        kish_mat3x4* matrices = kish_edit_thin_instance_matrices(engine, thin, 0, COUNT);
        for (int i = 0; i < COUNT; i++) {
            matrices[i].rows[0][3] = (float)(i * strides[round] % COUNT * 3 + round);
            kish_set_position(engine, meshes[i], (kish_vec3){matrices[i].rows[0][3], 0, 0});
        }
        for (int i = 0; i < COUNT; i++) {
            kish_vec3 between = {(float)(i * strides[round] % COUNT * 3 + round), 0, 20};
            assert_int_equal(cast(rig, (kish_ray){between, {0, 0, -1}}, NULL).mesh.id, meshes[i].id);
            kish_hit hit = cast(rig, (kish_ray){between, {0, 0, 1}}, NULL);
            assert_int_equal(hit.instance, i);
            assert_float_equal(hit.distance, 29.5F, 1e-4F);
        }
    }
}

static void meshes_are_found_as_a_few_move_between_rays(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    enum { COUNT = 200 };
    kish_node meshes[COUNT], holders[COUNT], source = add_plain_box(rig, -50);
    for (int i = 0; i < COUNT; i++) {
        holders[i] = kish_create_transform_node(engine, NULL);
        kish_attach_node(engine, meshes[i] = kish_clone_node(engine, source), holders[i]);
        kish_set_position(engine, meshes[i], (kish_vec3){(float)i * 3, 0, 0});
        kish_add_to_scene(engine, rig->scene, holders[i]);
    }
    for (int turn = 0; turn < COUNT * 5; turn++) {
        int moved = turn * 37 % COUNT, other = (moved + 1) % COUNT;
        kish_vec3 old = kish_get_position(engine, holders[moved]), place = {0, (float)(turn + 1) * 2, 0};
        kish_set_position(engine, holders[moved], place);
        if (turn % 3 == 0) kish_get_world_matrix(engine, source);
        // The transforms are then worked out twice between two rays.
        if (turn % 99 == 0) kish_set_position(engine, meshes[other], kish_get_position(engine, meshes[other]));
        kish_ray ray = {{(float)moved * 3, place.y, 20}, {0, 0, -1}, 30};
        assert_int_equal(cast(rig, ray, NULL).mesh.id, meshes[moved].id);
        ray.origin.y = old.y;
        assert_int_equal(cast(rig, ray, NULL).mesh.id, 0);
        ray.origin = (kish_vec3){(float)other * 3, kish_get_position(engine, holders[other]).y, 20};
        assert_int_equal(cast(rig, ray, NULL).mesh.id, meshes[other].id);
    }
}

static void each_mesh_may_leave_itself_out_of_its_own_ray(void** state) {
    Rig* rig = *state;
    enum { COUNT = 200 };
    kish_node meshes[COUNT];
    for (int i = 0; i < COUNT; i++) meshes[i] = add_plain_box(rig, (float)i * 2);
    for (int i = 0; i + 1 < COUNT; i++) {
        kish_ray ray = {{0.1F, 0.2F, (float)i * 2}, {0, 0, 1}};
        kish_set_pickable(rig->engine, meshes[i], false);
        assert_int_equal(cast(rig, ray, NULL).mesh.id, meshes[i + 1].id);
        kish_set_pickable(rig->engine, meshes[i], true);
        assert_int_equal(cast(rig, ray, NULL).mesh.id, meshes[i].id);
    }
    for (int i = 0; i < 4; i++) {
        kish_set_pickable(rig->engine, meshes[0], i % 2);
        assert_both_find(rig, NULL, meshes[1 - i % 2]);
    }
}

static void picks_agree_with_rays_on_instances_through_any_lens(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_node sphere = add_sphere(rig, 4);
    kish_set_transform(engine, sphere, &(kish_transform){{0}, kish_quat_from_euler(0.2F, 0.3F, 0), {-1, 1.2F, 1}});
    for (int i = 0; i < 200; i++) {
        float turn = (float)i;
        kish_mat4 matrix = kish_compose_mat4(&(kish_transform){{sinf(turn) * 4, cosf(turn * 1.3F) * 4, sinf(turn * 3)},
                                                               kish_quat_from_euler(turn, 1, 0),
                                                               {0.4F, 0.9F, 0.6F}});
        kish_add_thin_instance(engine, sphere, &matrix);
    }
    assert_picks_agree_with_rays(rig, 3.3F, 3.1F, 8, 15);
    kish_set_lens(engine, rig->camera, (kish_lens){0.8F, 1, 100, .orthographic_height = 6});
    assert_picks_agree_with_rays(rig, 3.3F, 3.1F, 8, 15);
}

static void morph(Rig* rig, kish_node mesh) {
    float offsets[24 * 3];
    for (int i = 0; i < 24 * 3; i++) offsets[i] = i % 3 ? 0 : 1;
    kish_morph_target target = {.positions = offsets, .normals = offsets};
    assert_ok(rig, kish_set_morph_targets(rig->engine, mesh, &target, 1));
}

static void deformed_meshes_are_hit_as_they_are_posed(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_node box = add_plain_box(rig, 0);
    morph(rig, box);
    assert_both_find(rig, NULL, box);
    kish_set_morph_target_weight(engine, box, 0, 1);
    assert_both_find(rig, NULL, (kish_node){0});
    assert_picks_agree_with_rays(rig, 36.3F, 20.1F, 3, 20);
    kish_destroy_node(engine, box);

    kish_asset asset = kish_load_gltf(engine, CHARACTER, NULL);
    kish_node root = kish_get_asset_root(engine, asset);
    kish_node figure = kish_create_baked_instance(engine, kish_bake_animations(engine, root, 30));
    kish_add_to_scene(engine, rig->scene, root);
    kish_set_lens(engine, kish_create_default_camera(engine, rig->scene), (kish_lens){0.5F, 0.1F, 100});
    kish_play_animation(engine, kish_get_animation(engine, root, 1));
    for (int i = 0; i < 2; i++) {
        assert_ok(rig, kish_render_frame(engine, 0.13F));
        assert_picks_agree_with_rays(rig, 18.3F, 16.1F, 4, 10);
    }
    kish_remove_from_scene(engine, rig->scene, root);
    kish_add_to_scene(engine, rig->scene, figure);
    kish_play_second_baked_clip(engine, figure, 1, 0.2F, 1);
    kish_set_baked_blend(engine, figure, 0.4F);
    for (int i = 0; i < 2; i++) {
        assert_ok(rig, kish_render_frame(engine, 0.13F));
        assert_picks_agree_with_rays(rig, 18.3F, 16.1F, 4, 10);
    }
    kish_add_to_scene(engine, rig->scene, root);
    kish_mat4 aside =
        kish_compose_mat4(&(kish_transform){{0.3F, 0, 0}, kish_quat_from_euler(0, 1, 0), {0.9F, 0.9F, 0.9F}});
    assert_ok(rig, kish_add_thin_instance(engine, root, &aside));
    assert_ok(rig, kish_add_thin_instance(engine, figure, &aside));
    assert_picks_agree_with_rays(rig, 18.3F, 16.1F, 4, 5);
}

static void a_pick_sees_cut_outs_and_lines(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_pbr_def def = kish_default_pbr_def();
    def.alpha_mode = KISH_ALPHA_MASK;
    def.base_color.a = 0.1F;
    kish_material material = kish_create_pbr_material(engine, &def);
    kish_node near = add_box(rig, material, (kish_vec3){0}), far = add_plain_box(rig, 2);
    assert_int_equal(pick(rig, 32, 32, NULL).mesh.id, far.id);
    def.alpha_mode = KISH_ALPHA_BLEND;
    kish_set_pbr_material(engine, material, &def);
    assert_int_equal(pick(rig, 32, 32, NULL).mesh.id, near.id);

    kish_destroy_node(engine, near);
    kish_set_mesh_opacity(engine, far, 0.5F);
    assert_int_equal(pick(rig, 32, 32, NULL).mesh.id, far.id);

    kish_geometry_data data = {4, (float[]){9, 9, 0, 9, 8, 0, -1, 0, -2, 3, 0, -2}, .topology = KISH_TOPOLOGY_LINES};
    kish_node lines = kish_create_mesh(engine, kish_create_geometry(engine, &data), flat_material(rig, 1, 1, 1));
    kish_add_to_scene(engine, rig->scene, lines);
    kish_hit hit = pick(rig, 32, 32.2F, NULL);
    assert_int_equal(hit.mesh.id, lines.id);
    assert_int_equal(hit.face, 1);
    assert_float_equal(hit.weights[1], 0.25F, 0.01F);
}

typedef struct Answers {
    int count;
    uint64_t meshes[300];
} Answers;

static void note(kish_engine* engine, kish_result result, const kish_hit* hit, void* user) {
    (void)engine;
    Answers* answers = user;
    assert_int_equal(result, KISH_OK);
    answers->meshes[answers->count++] = hit->mesh.id;
}

static void run_two_frames(Rig* rig) {
    assert_ok(rig, kish_render_frame(rig->engine, 0));
    assert_ok(rig, kish_wait_for_gpu(rig->engine));
    assert_ok(rig, kish_render_frame(rig->engine, 0));
}

static void started_picks_are_answered_in_order_by_later_frames(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_node box = add_plain_box(rig, 0);
    Answers answers = {0};
    const float columns[] = {32, 2, -10, 33};
    for (int i = 0; i < 4; i++)
        assert_ok(rig, kish_start_picking(engine, rig->scene, columns[i], 32, NULL, note, &answers));
    assert_ok(rig, kish_render_frame(engine, 0));
    assert_int_equal(answers.count, 0);
    run_two_frames(rig);
    assert_int_equal(answers.count, 4);
    assert_memory_equal(answers.meshes, ((uint64_t[]){box.id, 0, 0, box.id}), sizeof(uint64_t[4]));

    long allocations = rig->allocations;
    for (int i = 0; i < 270; i++) {
        kish_start_picking(engine, rig->scene, 32, 32, NULL, note, &answers);
        if (i % 3 == 2) run_two_frames(rig);
    }
    assert_int_equal(answers.meshes[273], box.id);
    assert_int_equal(rig->allocations, allocations);

    // Another mesh takes the slot of the one that was drawn.
    kish_start_picking(engine, rig->scene, 32, 32, NULL, note, &answers);
    assert_ok(rig, kish_render_frame(engine, 0));
    kish_destroy_node(engine, box);
    add_plain_box(rig, 0);
    run_two_frames(rig);
    assert_int_equal(answers.count, 275);
    assert_int_equal(answers.meshes[274], 0);

    kish_start_picking(engine, rig->scene, 32, 32, NULL, note, &answers);
    assert_ok(rig, kish_render_frame(engine, 0));
    kish_destroy_scene(engine, rig->scene);
    run_two_frames(rig);
    assert_int_equal(answers.count, 275);
}

static void bad_arguments_are_named(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_hit hit;
    kish_cast_ray(engine, rig->scene, (kish_ray){0}, NULL, &hit);
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "needs a direction");
    kish_cast_ray(engine, rig->scene, (kish_ray){{NAN}, {1}}, NULL, &hit);
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "the ray");
    kish_pick(engine, rig->scene, NAN, 0, NULL, &hit);
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "the point");
    kish_start_picking(engine, rig->scene, 0, 0, NULL, NULL, NULL);
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "callback");
    while (!kish_start_picking(engine, rig->scene, 0, 0, NULL, note, NULL)) continue;
    assert_error(rig, KISH_ERROR_LIMIT, "256 picks");
    kish_destroy_node(engine, rig->camera);
    kish_create_picking_ray(engine, rig->scene, 0, 0);
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "a camera");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_ray_gives_all_about_the_nearest_hit),
        RIG_TEST(flags_and_filters_choose_the_meshes),
        RIG_TEST(no_ray_slips_between_triangles),
        RIG_TEST(rays_follow_a_geometry_that_is_updated),
        RIG_TEST(many_meshes_and_instances_are_found_as_they_move),
        RIG_TEST(meshes_are_found_as_a_few_move_between_rays),
        RIG_TEST(each_mesh_may_leave_itself_out_of_its_own_ray),
        RIG_TEST(picks_agree_with_rays_on_instances_through_any_lens),
        RIG_TEST(deformed_meshes_are_hit_as_they_are_posed),
        RIG_TEST(a_pick_sees_cut_outs_and_lines),
        RIG_TEST(started_picks_are_answered_in_order_by_later_frames),
        RIG_TEST(bad_arguments_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
