// Solids, held to known volumes.
#include "support.h"

#include <kish/csg.h>

#include <math.h>
#include <stdlib.h>

static kish_csg box_at(Rig* rig, float size, kish_vec3 position, kish_material material) {
    kish_node box = kish_create_box(rig->engine, size, material.id ? material : flat_material(rig, 1, 1, 1));
    kish_set_position(rig->engine, box, position);
    kish_csg solid = kish_create_csg_from_mesh(rig->engine, box);
    assert_ok(rig, kish_destroy_node(rig->engine, box));
    assert_ok(rig, kish_get_error(rig->engine)->code);
    return solid;
}

static double volume_of(Rig* rig, kish_csg solid) {
    kish_csg_measures measures;
    assert_ok(rig, kish_measure_csg(rig->engine, solid, &measures));
    return measures.volume;
}

static double volume_of_mesh(Rig* rig, kish_node mesh) {
    return volume_of(rig, kish_create_csg_from_mesh(rig->engine, mesh));
}

static void operations_give_known_volumes(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_csg a = box_at(rig, 2, (kish_vec3){0}, (kish_material){0}),
             b = box_at(rig, 2, (kish_vec3){1, 1, 1}, (kish_material){0});
    assert_float_equal(volume_of(rig, kish_csg_union(engine, a, b)), 15, 1e-5);
    assert_float_equal(volume_of(rig, kish_csg_intersect(engine, a, b)), 1, 1e-5);
    kish_csg notched = kish_csg_subtract(engine, a, b);
    assert_ok(rig, kish_release_csg(engine, b));
    kish_csg_measures measures;
    assert_ok(rig, kish_measure_csg(engine, notched, &measures));
    assert_float_equal(measures.volume, 7, 1e-5);
    assert_float_equal(measures.area, 24, 1e-5);

    kish_csg nothing = kish_csg_subtract(engine, a, a);
    assert_float_equal(volume_of(rig, nothing), 0, 0);
    kish_node root = kish_create_meshes_from_csg(engine, nothing);
    assert_true(root.id && !kish_get_first_child(engine, root).id);
    assert_int_equal(kish_create_geometry_from_csg(engine, nothing).id, 0);
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "empty");
    assert_float_equal(volume_of(rig, kish_csg_union(engine, nothing, a)), 8, 1e-5);
}

static void a_long_chain_is_right(void** state) {
    Rig* rig = *state;
    kish_material white = flat_material(rig, 1, 1, 1);
    kish_csg solid = box_at(rig, 20, (kish_vec3){0}, white);
    for (int row = 0; row < 12; row++) {
        for (int column = 0; column < 12; column++) {
            kish_csg hole = box_at(rig, 1, (kish_vec3){(float)column * 1.5F - 8, 10, (float)row * 1.5F - 8}, white);
            kish_csg next = kish_csg_subtract(rig->engine, solid, hole);
            kish_release_csg(rig->engine, hole);
            kish_release_csg(rig->engine, solid);
            solid = next;
        }
    }
    assert_float_equal(volume_of(rig, solid), 8000 - 72, 1e-2);
}

static void shapes_are_solids_however_they_are_placed(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_material white = flat_material(rig, 1, 1, 1);
    kish_node ball = kish_create_sphere(engine, NULL, white);
    double volume = volume_of_mesh(rig, ball);
    assert_float_equal(volume, M_PI / 6, 0.003);
    kish_set_transform(engine, ball, &(kish_transform){{50, -3, 7}, kish_quat_from_euler(1, 2, 3), {2, -3, 4}});
    assert_float_equal(volume_of_mesh(rig, ball), volume * 24, 1e-3);
    assert_float_equal(volume_of_mesh(rig, kish_create_cylinder(engine, NULL, white)), 6 * sin(M_PI / 12), 1e-5);
    assert_float_equal(volume_of_mesh(rig, kish_create_torus(engine, NULL, white)), M_PI * M_PI / 16, 0.04);
    assert_true(volume_of_mesh(rig, kish_create_capsule(engine, NULL, white)) > 0.15);
    assert_true(volume_of_mesh(rig, kish_create_torus_knot(engine, NULL, white)) > 10);

    kish_node crates = kish_create_box(engine, 1, white);
    for (int i = 0; i < 3; i++) {
        kish_mat4 matrix = kish_create_identity_mat4();
        matrix.m[12] = (float)i * 2;
        kish_add_thin_instance(engine, crates, &matrix);
    }
    assert_float_equal(volume_of_mesh(rig, crates), 3, 1e-5);
}

static void faces_keep_their_material_normals_and_uvs(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_material red = flat_material(rig, 1, 0, 0), green = flat_material(rig, 0, 1, 0);
    kish_csg dented =
        kish_csg_subtract(engine, box_at(rig, 3, (kish_vec3){0}, red), box_at(rig, 1, (kish_vec3){0, 0, -1.5F}, green));
    assert_ok(rig, kish_release_material(engine, green));
    kish_node root = kish_create_meshes_from_csg(engine, dented);
    assert_ok(rig, kish_add_to_scene(engine, rig->scene, root));
    assert_pixel(rig, 32, 32, 0, 255, 0);
    assert_pixel(rig, 32, 12, 255, 0, 0);
    assert_float_equal(volume_of_mesh(rig, root), 26.5, 1e-5); // so the result is watertight

    int mesh_count = 0;
    for (kish_node mesh = kish_get_first_child(engine, root); mesh.id;
         mesh = kish_get_next_sibling(engine, mesh), mesh_count++) {
        kish_vec3 positions[128], normals[128];
        float uvs[128][2];
        kish_geometry geometry = kish_get_geometry(engine, mesh);
        assert_ok(rig, kish_read_geometry(engine, geometry,
                                          &(kish_geometry_arrays){128, &positions->x, &normals->x, .uvs = uvs[0]}));
        bool is_dent = kish_get_material(engine, mesh).id == green.id;
        for (uint32_t i = 0; i < kish_get_geometry_info(engine, geometry).vertex_count; i++) {
            kish_vec3 from_center = {positions[i].x, positions[i].y, positions[i].z + (is_dent ? 1.5F : 0)};
            assert_float_equal(kish_dot_vec3(from_center, normals[i]), (is_dent ? -0.5F : 1.5F), 1e-5);
            if (is_dent || normals[i].z > -0.5F) continue;
            assert_float_equal(uvs[i][0], 0.5F + positions[i].x / 3, 1e-5);
            assert_float_equal(uvs[i][1], 0.5F - positions[i].y / 3, 1e-5);
        }
    }
    assert_int_equal(mesh_count, 2);
}

static void meshes_may_differ_in_their_attributes(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_color4 colors[6];
    for (int i = 0; i < 6; i++) colors[i] = (kish_color4){0, 0, 1, 1};
    kish_material white = flat_material(rig, 1, 1, 1);
    kish_node bar = kish_create_cuboid(engine, (kish_vec3){4, 1, 1}, &(kish_faces){.colors = colors}, white);
    kish_csg both =
        kish_csg_union(engine, box_at(rig, 2, (kish_vec3){0}, white), kish_create_csg_from_mesh(engine, bar));
    assert_ok(rig, kish_add_to_scene(engine, rig->scene, kish_create_meshes_from_csg(engine, both)));
    assert_pixel(rig, 32, 32, 255, 255, 255);
    assert_pixel(rig, 6, 32, 0, 0, 255);
    kish_geometry whole = kish_create_geometry_from_csg(engine, both);
    kish_geometry_info info = kish_get_geometry_info(engine, whole);
    assert_true(info.has_normals && info.has_uvs && !info.has_colors);
    assert_float_equal(volume_of_mesh(rig, kish_create_mesh(engine, whole, white)), 10, 1e-5);
}

static void what_is_no_solid_is_refused(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_material white = flat_material(rig, 1, 1, 1);
    kish_node plane = kish_create_plane(engine, 1, 1, white), box = kish_create_box(engine, 1, white);
    kish_set_name(engine, plane, "sheet");
    kish_csg failed = kish_create_csg_from_mesh(engine, plane);
    assert_int_equal(kish_csg_union(engine, failed, failed).id, 0);
    assert_error(rig, KISH_ERROR_NOT_MANIFOLD, "\"sheet\" is not closed: 4 edges");
    kish_set_sides(engine, plane, KISH_SIDES_BOTH);
    assert_int_equal(kish_create_csg_from_mesh(engine, plane).id, 0);
    assert_error(rig, KISH_ERROR_NOT_MANIFOLD, "no volume");
    kish_set_sides(engine, box, KISH_SIDES_BACK);
    assert_int_equal(kish_create_csg_from_mesh(engine, box).id, 0);
    assert_error(rig, KISH_ERROR_NOT_MANIFOLD, "inside out");
    assert_int_equal(kish_create_csg_from_mesh(engine, kish_create_transform_node(engine, NULL)).id, 0);
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "no triangle");
    kish_node giant = kish_create_box(engine, 1e30F, white);
    kish_set_scaling(engine, giant, (kish_vec3){1e30F, 1, 1});
    assert_int_equal(kish_create_csg_from_mesh(engine, giant).id, 0);
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "NaN");

    kish_csg good = box_at(rig, 1, (kish_vec3){0}, white);
    assert_float_equal(volume_of(rig, good), 1, 1e-6);
    assert_ok(rig, kish_release_csg(engine, good));
    assert_int_equal(kish_create_meshes_from_csg(engine, good).id, 0);
    assert_error(rig, KISH_ERROR_INVALID_HANDLE, "solid");
}

static void any_allocation_may_fail(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_node box = kish_create_box(engine, 1, flat_material(rig, 1, 1, 1));
    for (long failing = 1;; failing++) {
        rig->fail_allocation = rig->allocations + failing;
        kish_csg solid = kish_create_csg_from_mesh(engine, box);
        if (kish_create_meshes_from_csg(engine, kish_csg_union(engine, solid, solid)).id) break;
        assert_error(rig, KISH_ERROR_OUT_OF_MEMORY, "");
    }
    rig->fail_allocation = 0;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(operations_give_known_volumes),
        RIG_TEST(a_long_chain_is_right),
        RIG_TEST(shapes_are_solids_however_they_are_placed),
        RIG_TEST(faces_keep_their_material_normals_and_uvs),
        RIG_TEST(meshes_may_differ_in_their_attributes),
        RIG_TEST(what_is_no_solid_is_refused),
        RIG_TEST(any_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
