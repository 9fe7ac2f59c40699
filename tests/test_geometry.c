// Updating a geometry in place.
#include "support.h"

#include <math.h>
#include <string.h>

static const float SQUARE[] = {-1, -1, 0, 1, -1, 0, 1, 1, 0, -1, 1, 0};
static const float FAR_SQUARE[] = {99, -1, 0, 101, -1, 0, 101, 1, 0, 99, 1, 0};
static const uint32_t INDICES[] = {0, 1, 2, 0, 2, 3};

static kish_node add_square(Rig* rig, const float* positions) {
    kish_geometry_data data = {4, positions, .index_count = 6, INDICES};
    kish_node mesh =
        kish_create_mesh(rig->engine, kish_create_geometry(rig->engine, &data), flat_material(rig, 1, 0, 0));
    assert_ok(rig, kish_add_to_scene(rig->engine, rig->scene, mesh));
    return mesh;
}

static void moved_vertices_show_in_every_mesh(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_node first = add_square(rig, FAR_SQUARE), second = kish_clone_node(engine, first);
    kish_geometry geometry = kish_get_geometry(engine, first);
    assert_pixel(rig, 32, 32, 0, 0, 0);
    assert_ok(rig, kish_update_vertices(engine, geometry, 0, &(kish_geometry_data){4, SQUARE}));
    assert_pixel(rig, 32, 32, 255, 0, 0);
    assert_vec3(kish_get_world_bounds(engine, second).max, 1, 1, 0);

    long allocations = rig->allocations;
    assert_ok(rig, kish_update_vertices(engine, geometry, 2, &(kish_geometry_data){1, (const float[]){2, 3, 0}}));
    assert_pixel(rig, 48, 16, 255, 0, 0);
    assert_vec3(kish_get_world_bounds(engine, second).max, 2, 3, 0);
    assert_int_equal(rig->allocations, allocations);
}

static void an_update_reaches_the_meshes_that_have_the_geometry_now(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    enum { COUNT = 8 };
    kish_node meshes[COUNT] = {add_square(rig, SQUARE)};
    kish_geometry geometries[] = {kish_get_geometry(engine, meshes[0]),
                                  kish_get_geometry(engine, add_square(rig, SQUARE))};
    int has[COUNT] = {0};
    for (int i = 1; i < COUNT; i++) meshes[i] = kish_clone_node(engine, meshes[0]);
    for (int turn = 1; turn < 100; turn++) {
        int changed = turn * turn / 3 % COUNT, copied = (changed + 3) % COUNT;
        if (turn % 2) {
            assert_ok(rig, kish_set_geometry(engine, meshes[changed], geometries[has[changed] ^= 1]));
        } else {
            assert_ok(rig, kish_destroy_node(engine, meshes[changed]));
            meshes[changed] = kish_clone_node(engine, meshes[copied]);
            has[changed] = has[copied];
        }
        for (int i = 0; i < 2; i++) {
            const float corner[] = {(float)(turn * 2 + i), 1, 0};
            assert_ok(rig, kish_update_vertices(engine, geometries[i], 2, &(kish_geometry_data){1, corner}));
        }
        for (int i = 0; i < COUNT; i++)
            assert_vec3(kish_get_world_bounds(engine, meshes[i]).max, (float)(turn * 2 + has[i]), 1, 0);
    }
}

// The workers share the checks, the copy and the upload. Only the last four vertices are drawn.
static void a_large_update_reaches_its_last_vertex(void** state) {
    enum { COUNT = 200003, LAST = COUNT - 4 };
    static float positions[COUNT][3];
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    uint32_t indices[6];
    for (int i = 0; i < 6; i++) indices[i] = LAST + INDICES[i];
    kish_geometry_data data = {COUNT, positions[0], .index_count = 6, indices};
    kish_geometry geometry = kish_create_geometry(engine, &data);
    assert_ok(rig,
              kish_add_to_scene(engine, rig->scene, kish_create_mesh(engine, geometry, flat_material(rig, 1, 0, 0))));
    assert_pixel(rig, 32, 32, 0, 0, 0);

    memcpy(positions[LAST], SQUARE, sizeof SQUARE);
    positions[COUNT / 2][2] = NAN;
    assert_true(kish_update_vertices(engine, geometry, 0, &data));
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "NaN");
    positions[COUNT / 2][2] = 7;
    assert_ok(rig, kish_update_vertices(engine, geometry, 0, &data));
    assert_vec3(kish_get_geometry_bounds(engine, geometry).max, 1, 1, 7);
    assert_pixel(rig, 32, 32, 255, 0, 0);
}

static void a_skinned_mesh_is_culled_by_its_new_vertices(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_node mesh = add_square(rig, FAR_SQUARE), joint = kish_create_transform_node(engine, NULL);
    kish_skin_data skin = {1, &joint, NULL, 1, (const uint32_t[4]){0}, (const float[]){1, 1, 1, 1}};
    assert_ok(rig, kish_set_skin(engine, mesh, &skin));
    assert_pixel(rig, 32, 32, 0, 0, 0);
    kish_geometry geometry = kish_get_geometry(engine, mesh);
    assert_ok(rig, kish_update_geometry(engine, geometry, &(kish_geometry_data){4, SQUARE, .index_count = 6, INDICES}));
    assert_pixel(rig, 32, 32, 255, 0, 0);
    assert_true(kish_update_geometry(engine, geometry, &(kish_geometry_data){3, SQUARE}));
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "skinned");
}

static void takes_another_size_and_other_attributes(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_geometry geometry = kish_get_geometry(engine, add_square(rig, SQUARE));
    assert_pixel(rig, 24, 24, 255, 0, 0);
    const float greys[] = {0.2F, 0, 0, 1, 0.2F, 0, 0, 1, 0.2F, 0, 0, 1};
    assert_ok(rig, kish_update_geometry(engine, geometry, &(kish_geometry_data){3, SQUARE, SQUARE, .colors = greys}));
    assert_pixel(rig, 24, 24, 0, 0, 0);
    assert_pixel(rig, 40, 40, 51, 0, 0);

    kish_vec3 normals[3];
    assert_ok(rig, kish_compute_normals(engine, geometry));
    assert_ok(rig, kish_read_geometry(engine, geometry, &(kish_geometry_arrays){3, .normals = &normals[0].x}));
    assert_vec3(normals[2], 0, 0, -1);
}

static void a_refused_update_changes_nothing(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_geometry geometry = kish_get_geometry(engine, add_square(rig, SQUARE));
    assert_true(kish_update_vertices(engine, geometry, 1, &(kish_geometry_data){4, FAR_SQUARE}));
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "within");
    assert_true(kish_update_vertices(engine, geometry, 0, &(kish_geometry_data){4, FAR_SQUARE, .uvs = SQUARE}));
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "no uv0");
    assert_true(
        kish_update_vertices(engine, geometry, 0, &(kish_geometry_data){2, (const float[]){9, 9, 9, 0, NAN, 0}}));
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "NaN");
    assert_true(
        kish_update_geometry(engine, geometry, &(kish_geometry_data){3, FAR_SQUARE, .index_count = 6, INDICES}));
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "out of range");
    float positions[12];
    assert_true(kish_read_geometry(engine, geometry, &(kish_geometry_arrays){3, positions}));
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "room for 4");
    assert_ok(rig, kish_read_geometry(engine, geometry, &(kish_geometry_arrays){4, positions}));
    assert_memory_equal(positions, SQUARE, sizeof positions);
    assert_pixel(rig, 32, 32, 255, 0, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(moved_vertices_show_in_every_mesh),
        RIG_TEST(an_update_reaches_the_meshes_that_have_the_geometry_now),
        RIG_TEST(a_large_update_reaches_its_last_vertex),
        RIG_TEST(a_skinned_mesh_is_culled_by_its_new_vertices),
        RIG_TEST(takes_another_size_and_other_attributes),
        RIG_TEST(a_refused_update_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
