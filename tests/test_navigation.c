// Navigation meshes, paths and crowds, held to lengths that follow from the shapes.
#include "random.h"
#include "support.h"

#include <kish/navigation.h>

#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef enum Kind { SINGLE, TILED, WITH_OBSTACLES, KIND_COUNT } Kind;

static const kish_vec3 WEST = {-6, 0, 0}, EAST = {6, 0, 0};

static kish_nav_mesh_def def_of(Kind kind) {
    kish_nav_mesh_def def = kish_default_nav_mesh_def();
    def.cell_size = def.cell_height = 0.125F;
    def.walkable_height = 24; // so that there is no floor inside a wall
    def.tile_size = kind == SINGLE ? 0 : 48;
    def.takes_obstacles = kind == WITH_OBSTACLES;
    return def;
}

// 20 units square, with a wall 2 thick and 2 high along Z.
static kish_nav_mesh build_yard(Rig* rig, float wall_length, kish_nav_mesh_def def) {
    kish_engine* engine = rig->engine;
    kish_material white = flat_material(rig, 1, 1, 1);
    kish_node nodes[] = {kish_create_ground(engine, NULL, white), kish_create_box(engine, 1, white)};
    kish_set_scaling(engine, nodes[0], (kish_vec3){-20, 1, 20}); // mirrored, and still facing up
    kish_set_transform(engine, nodes[1], &(kish_transform){{0, 1, 0}, {0, 0, 0, 1}, {2, 2, wall_length}});
    return kish_create_nav_mesh(engine, nodes, wall_length > 0 ? 2 : 1, &def);
}

static kish_nav_path path_between(Rig* rig, kish_nav_mesh mesh, kish_vec3 start, kish_vec3 end) {
    kish_nav_path path;
    assert_ok(rig, kish_compute_path(rig->engine, mesh, start, end, &path));
    return path;
}

static float flat_distance(kish_vec3 a, kish_vec3 b) {
    return hypotf(a.x - b.x, a.z - b.z);
}

static void a_mesh_needs_no_samples_of_height(void** state) {
    kish_nav_mesh_def def = def_of(SINGLE);
    def.detail_sample_distance = 0;
    assert_true(path_between(*state, build_yard(*state, 8, def), WEST, EAST).complete);
}

static void queries_know_the_wall(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    for (Kind kind = 0; kind < KIND_COUNT; kind++) {
        kish_nav_mesh mesh = build_yard(rig, 8, def_of(kind));
        kish_nav_path path = path_between(rig, mesh, WEST, EAST);
        assert_true(path.complete);
        assert_float_equal(path.length, 2 * hypot(5, 4) + 2, 0.4); // its corners are found to within a cell or two
        assert_float_equal(flat_distance(path.points[path.point_count - 1], EAST), 0, 1e-5);
        path = path_between(rig, mesh, WEST, (kish_vec3){-3, 0, 4});
        assert_true(path.length > 4.999F &&
                    path.length < (kind == SINGLE ? 5.001F : 5.25F)); // it may touch a tile's corner

        kish_nav_hit hit;
        assert_ok(rig, kish_cast_nav_ray(engine, mesh, WEST, EAST, &hit));
        assert_true(hit.blocked);
        assert_float_equal(hit.point.x, -1, 0.2);
        assert_float_equal(hit.normal.x, -1, 0.02);
        assert_ok(rig, kish_cast_nav_ray(engine, mesh, WEST, (kish_vec3){-1.5F, 0, 9}, &hit));
        assert_true(!hit.blocked && hit.fraction == 1);
        assert_ok(rig, kish_cast_nav_ray(engine, mesh, (kish_vec3){-0.5F, 0, 0}, WEST, &hit));
        assert_true(hit.blocked && hit.fraction == 0);

        kish_vec3 closest;
        assert_true(kish_find_closest_point(engine, mesh, (kish_vec3){10.5F, 0.5F, 3}, NULL, &closest));
        assert_float_equal(flat_distance(closest, (kish_vec3){10, 0, 3}), 0, 0.2);
        assert_false(kish_find_closest_point(engine, mesh, (kish_vec3){1e9F, 0, 3}, NULL, &closest));
        assert_true(
            kish_find_closest_point(engine, mesh, (kish_vec3){1e9F, 0, 3}, &(kish_vec3){INFINITY, 1, 1}, &closest));
        assert_float_equal(closest.x, 10, 0.2);
    }
}

static void links_join_what_walking_cannot(void** state) {
    Rig* rig = *state;
    for (Kind kind = 0; kind < KIND_COUNT; kind++) {
        kish_nav_mesh_def def = def_of(kind);
        kish_nav_path path = path_between(rig, build_yard(rig, 20, def), WEST, EAST);
        assert_false(path.complete);
        assert_float_equal(path.points[path.point_count - 1].x, -1, 0.2);

        def.links = &(kish_off_mesh_link){{-2, 0, 3}, {3, 0, 3}, 0.5F};
        def.link_count = 1;
        kish_nav_mesh mesh = build_yard(rig, 20, def);
        assert_float_equal(path_between(rig, mesh, WEST, EAST).length, 5 + 5 + hypot(3, 3), 0.05);
        assert_false(path_between(rig, mesh, EAST, WEST).complete);

        kish_nav_crowd crowd = kish_create_nav_crowd(rig->engine, mesh, 1, 0.5F);
        kish_nav_agent agent = kish_add_agent(rig->engine, crowd, WEST, NULL);
        assert_ok(rig, kish_agent_goto(rig->engine, agent, EAST));
        bool jumped = false;
        for (int i = 0; i < 100; i++) {
            assert_ok(rig, kish_update_nav_crowd(rig->engine, crowd, 0.05F));
            jumped |= kish_get_agent_state(rig->engine, agent) == KISH_AGENT_ON_LINK;
        }
        assert_true(jumped);
        assert_int_equal(kish_get_agent_state(rig->engine, agent), KISH_AGENT_ARRIVED);
    }
}

static void run(Rig* rig, kish_nav_crowd crowd, int seconds) {
    for (int i = 0; i < seconds * 20; i++) assert_ok(rig, kish_update_nav_crowd(rig->engine, crowd, 0.05F));
}

static void obstacles_come_and_go(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_nav_mesh mesh = build_yard(rig, 0, def_of(WITH_OBSTACLES));
    kish_nav_obstacle post = kish_add_cylinder_obstacle(engine, mesh, (kish_vec3){0}, 3, 2);
    assert_float_equal(path_between(rig, mesh, WEST, EAST).length, 2 * sqrt(27) + M_PI, 0.3);
    assert_ok(rig, kish_move_obstacle(engine, post, (kish_vec3){0, 0, 6}));
    assert_float_equal(path_between(rig, mesh, WEST, EAST).length, 12, 0.3);
    assert_ok(rig, kish_remove_obstacle(engine, post));

    kish_nav_crowd crowd = kish_create_nav_crowd(engine, mesh, 1, 0.5F);
    kish_nav_agent agent = kish_add_agent(engine, crowd, WEST, NULL);
    assert_ok(rig, kish_agent_goto(engine, agent, EAST));
    // It touches every tile along a diagonal, which a node with the same yaw would lie on.
    kish_nav_obstacle fence =
        kish_add_box_obstacle(engine, mesh, (kish_vec3){0}, (kish_vec3){20, 1, 0.5F}, (float)M_PI / 4);
    kish_vec3 on_fence = kish_rotate_vec3(kish_quat_from_euler(0, (float)M_PI / 4, 0), (kish_vec3){5, 0, 0});
    assert_false(kish_find_closest_point(engine, mesh, on_fence, &(kish_vec3){0, 1, 0}, NULL));
    run(rig, crowd, 6);
    assert_int_equal(kish_get_agent_state(engine, agent), KISH_AGENT_BLOCKED);
    assert_ok(rig, kish_remove_obstacle(engine, fence));
    run(rig, crowd, 4);
    assert_int_equal(kish_get_agent_state(engine, agent), KISH_AGENT_ARRIVED);

    post = kish_add_cylinder_obstacle(engine, mesh, EAST, 3, 2); // on both the agent and its goal
    run(rig, crowd, 2);
    assert_true(flat_distance(kish_get_agent_position(engine, agent), EAST) > 2.7F);
    assert_ok(rig, kish_remove_obstacle(engine, post));
    run(rig, crowd, 3);
    assert_int_equal(kish_get_agent_state(engine, agent), KISH_AGENT_ARRIVED);

    post = kish_add_cylinder_obstacle(engine, mesh, EAST, 3, 2);
    assert_ok(rig, kish_release_nav_mesh(engine, mesh));
    assert_ok(rig, kish_destroy_nav_crowd(engine, crowd));
    assert_int_equal(kish_remove_obstacle(engine, post), KISH_ERROR_INVALID_HANDLE);
    assert_int_equal(kish_remove_agent(engine, agent), KISH_ERROR_INVALID_HANDLE);
}

static void a_crowd_passes_through_itself_and_arrives(void** state) {
    enum { COUNT = 20 };
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_nav_crowd crowd = kish_create_nav_crowd(engine, build_yard(rig, 4, def_of(TILED)), COUNT, 0.5F);
    kish_agent_def def = kish_default_agent_def();
    def.radius = 0.3F;
    def.max_speed = 2;
    kish_nav_agent agents[COUNT];
    for (int i = 0; i < COUNT; i++) {
        kish_vec3 start = {8 * cosf((float)i * 0.314F), 0, 8 * sinf((float)i * 0.314F)};
        def.node = kish_create_transform_node(engine, NULL);
        agents[i] = kish_add_agent(engine, crowd, start, &def);
        assert_ok(rig, kish_agent_goto(engine, agents[i], kish_scale_vec3(start, -1)));
    }
    assert_int_equal(kish_add_agent(engine, crowd, WEST, NULL).id, 0);
    assert_error(rig, KISH_ERROR_LIMIT, "full");
    for (int step = 0; step < 400; step++) {
        assert_ok(rig, kish_update_nav_crowd(engine, crowd, 0.05F));
        for (int i = 0; i < COUNT; i++) {
            if (step == 150)
                assert_int_equal(kish_get_agent_state(engine, agents[i]), KISH_AGENT_WALKING); // 15 of 16 units
            kish_vec3 at = kish_get_agent_position(engine, agents[i]);
            for (int j = 0; j < i; j++)
                assert_true(flat_distance(at, kish_get_agent_position(engine, agents[j])) > 0.45F);
        }
    }
    for (int i = 0; i < COUNT; i++) assert_int_equal(kish_get_agent_state(engine, agents[i]), KISH_AGENT_ARRIVED);
    kish_nav_agent last = agents[COUNT - 1];
    assert_float_equal(flat_distance(kish_get_position(engine, def.node), kish_get_agent_position(engine, last)), 0, 0);

    assert_ok(rig, kish_teleport_agent(engine, last, (kish_vec3){-4, 0, -3}));
    assert_ok(rig, kish_steer_agent(engine, last, (kish_vec3){0, 0, 50}));
    run(rig, crowd, 2);
    assert_float_equal(kish_get_agent_velocity(engine, last).z, 2, 0.1);
    assert_float_equal(kish_get_agent_position(engine, last).z, 1, 0.25);
    assert_ok(rig, kish_stop_agent(engine, last));
    run(rig, crowd, 1);
    assert_vec3(kish_get_agent_velocity(engine, last), 0, 0, 0);
    assert_ok(rig, kish_remove_agent(engine, agents[3]));
    assert_true(kish_add_agent(engine, crowd, WEST, NULL).id);
}

// The tops of crossing walls are ledges with sharp corners. On one of these walks, every way on looks like a collision.
static void agents_arrive_along_narrow_ledges(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_material white = flat_material(rig, 1, 1, 1);
    kish_ground_def floor = kish_default_ground_def();
    floor.width = floor.depth = 12;
    kish_node ground = kish_create_ground(engine, &floor, white);
    for (int i = 0; i < 50; i++) {
        kish_node wall = kish_create_cuboid(engine, (kish_vec3){2, 2, 0.4F}, NULL, white);
        kish_set_position(engine, wall, (kish_vec3){5 * sinf((float)i * 1.7F), 0, 5 * sinf((float)i * 2.3F)});
        kish_set_rotation(engine, wall, kish_quat_from_euler(0, (float)i, 0));
        kish_attach_node(engine, wall, ground);
    }
    kish_nav_mesh mesh = kish_create_nav_mesh(engine, &ground, 1, NULL);
    kish_nav_crowd crowd = kish_create_nav_crowd(engine, mesh, 1, 0.5F);
    uint64_t seed = 1;
    for (int walks = 0; walks < 100;) {
        kish_vec3 start, goal;
        assert_ok(rig, kish_find_random_point(engine, mesh, &seed, &start));
        assert_ok(rig, kish_find_random_point(engine, mesh, &seed, &goal));
        if (!path_between(rig, mesh, start, goal).complete) continue;
        kish_nav_agent agent = kish_add_agent(engine, crowd, start, NULL);
        assert_ok(rig, kish_agent_goto(engine, agent, goal));
        for (int step = 0; kish_get_agent_state(engine, agent) != KISH_AGENT_ARRIVED; step++) {
            assert_true(step < 60 * 60);
            assert_ok(rig, kish_update_nav_crowd(engine, crowd, 1.0F / 60));
        }
        assert_ok(rig, kish_remove_agent(engine, agent));
        walks++;
    }
}

static void the_surface_can_be_drawn_and_sampled(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_nav_mesh mesh = build_yard(rig, 20, def_of(TILED));
    kish_node surface =
        kish_create_mesh(engine, kish_create_debug_nav_geometry(engine, mesh), flat_material(rig, 0, 0, 1));
    kish_set_position(engine, surface, (kish_vec3){5, -1, 0});
    assert_ok(rig, kish_add_to_scene(engine, rig->scene, surface));
    assert_pixel(rig, 32, 50, 0, 0, 255);

    uint64_t seed = 1;
    int northern = 0;
    for (int i = 0; i < 1000; i++) {
        kish_vec3 point;
        assert_ok(rig, kish_find_random_point(engine, mesh, &seed, &point));
        assert_true(kish_find_closest_point(engine, mesh, point, &(kish_vec3){0.01F, 0.3F, 0.01F}, NULL));
        northern += point.z > 5;
        assert_ok(rig, kish_find_random_point_around(engine, mesh, (kish_vec3){-2, 0, 0}, 5, &seed, &point));
        assert_true(point.x < -0.9F && flat_distance(point, (kish_vec3){-2, 0, 0}) <= 5.001F);
    }
    assert_int_in_range(northern, 205, 295);
}

enum { VERSION_AT = 8, CHECKSUM_AT = 12, SUMMED_FROM = 16 };

static uint8_t* save_yard(Rig* rig, Kind kind, size_t* size, float* length) {
    kish_nav_mesh_def def = def_of(kind);
    def.cell_size = 0.5F;
    def.tile_size /= 3;
    def.links = &(kish_off_mesh_link){{-2, 0, 1}, {2, 0, 1}, 0.5F, true};
    def.link_count = 1;
    kish_nav_mesh mesh = build_yard(rig, 8, def);
    *length = path_between(rig, mesh, WEST, EAST).length;
    *size = kish_save_nav_mesh(rig->engine, mesh, NULL, 0);
    uint8_t* bytes = malloc(*size + 1);
    assert_int_equal(kish_save_nav_mesh(rig->engine, mesh, bytes, *size - 1), 0);
    assert_error(rig, KISH_ERROR_LIMIT, "do not fit");
    assert_int_equal(kish_save_nav_mesh(rig->engine, mesh, bytes, *size), *size);
    return bytes;
}

static void a_stored_mesh_is_the_same_or_is_refused(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    for (Kind kind = 0; kind < KIND_COUNT; kind++) {
        size_t size;
        float length;
        uint8_t* bytes = save_yard(rig, kind, &size, &length);
        write_file("yard.nav", bytes, size);
        kish_nav_mesh loaded = kish_load_nav_mesh(engine, "yard.nav", NULL);
        assert_float_equal(path_between(rig, loaded, WEST, EAST).length, length, 0);
        assert_int_equal(kish_add_cylinder_obstacle(engine, loaded, WEST, 1, 1).id != 0, kind == WITH_OBSTACLES);
        loaded = kish_start_loading_nav_mesh(engine, "yard.nav", NULL);
        assert_ok(rig, kish_wait_for_loads(engine));
        assert_float_equal(path_between(rig, loaded, WEST, EAST).length, length, 0);

        assert_int_equal(kish_create_nav_mesh_from_bytes(engine, bytes, size - 1).id, 0);
        assert_error(rig, KISH_ERROR_TRUNCATED, "ends early");
        bytes[size / 2] ^= 1;
        assert_int_equal(kish_create_nav_mesh_from_bytes(engine, bytes, size).id, 0);
        assert_error(rig, KISH_ERROR_MALFORMED, "checksum");
        bytes[VERSION_AT] = 2;
        assert_int_equal(kish_create_nav_mesh_from_bytes(engine, bytes, size).id, 0);
        assert_error(rig, KISH_ERROR_UNSUPPORTED, "version 2");
        free(bytes);
    }
}

// With a checksum that fits, so that the checks behind it are reached. The sanitizers watch what Detour then does.
static void a_changed_mesh_is_refused_or_harmless(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    for (Kind kind = 0; kind < KIND_COUNT; kind++) {
        size_t size;
        float length;
        uint8_t *bytes = save_yard(rig, kind, &size, &length), *changed = malloc(size);
        int refused = 0;
        uint64_t seed = 1;
        for (uint32_t trial = 0; trial < 1000; trial++) {
            memcpy(changed, bytes, size);
            for (uint32_t i = 0; i <= trial % 4; i++) {
                size_t at = SUMMED_FROM + next_random(&seed) % (size - SUMMED_FROM);
                changed[at] = (uint8_t)next_random(&seed);
            }
            uint32_t sum = 0x811C9DC5;
            for (size_t i = SUMMED_FROM; i < size; i++) sum = (sum ^ changed[i]) * 0x01000193;
            memcpy(changed + CHECKSUM_AT, &sum, sizeof sum);
            kish_nav_mesh mesh = kish_create_nav_mesh_from_bytes(engine, changed, size);
            refused += !mesh.id;
            if (!mesh.id) continue;
            kish_compute_path(engine, mesh, WEST, EAST, &(kish_nav_path){0});
            kish_cast_nav_ray(engine, mesh, WEST, (kish_vec3){9, 0, 9}, &(kish_nav_hit){0});
            kish_find_random_point(engine, mesh, &(uint64_t){trial}, &(kish_vec3){0});
            assert_ok(rig, kish_release_nav_mesh(engine, mesh));
        }
        assert_int_in_range(refused, 50, 950);
        free(bytes);
        free(changed);
    }
}

static void bad_input_is_named(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    float floor[] = {0, 0, 0, 9, 0, 0, 0, 0, 9};
    kish_geometry_data source = {3, floor};
    kish_nav_mesh mesh = kish_create_nav_mesh_from_sources(engine, &source, 1, NULL);
    assert_float_equal(path_between(rig, mesh, (kish_vec3){1, 0, 1}, (kish_vec3){4, 0, 1}).length, 3, 1e-4);
    source.clockwise = true;
    assert_int_equal(kish_create_nav_mesh_from_sources(engine, &source, 1, NULL).id, 0);
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "nothing is walkable");
    floor[3] = NAN;
    assert_int_equal(kish_create_nav_mesh_from_sources(engine, &source, 1, NULL).id, 0);
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "NaN");
    assert_int_equal(kish_create_nav_mesh(engine, &rig->camera, 1, NULL).id, 0);
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "no triangle");

    kish_nav_mesh_def def = def_of(SINGLE);
    const float sizes[] = {-1, NAN, 0.001F};
    for (int i = 0; i < 3; i++) {
        def.cell_size = sizes[i];
        assert_int_equal(build_yard(rig, 0, def).id, 0);
        assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "cell_size");
    }
    def = def_of(TILED);
    def.links = &(kish_off_mesh_link){{-9, 0, 0}, {9, 0, 0}, 1};
    def.link_count = 1;
    assert_int_equal(build_yard(rig, 0, def).id, 0);
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "link 0: its ends must be in the same or neighbouring tiles");

    kish_nav_path path;
    kish_compute_path(engine, mesh, (kish_vec3){1, 0, 1}, (kish_vec3){1, 5, 1}, &path);
    assert_error(rig, KISH_ERROR_OFF_MESH, "end, (1, 5, 1)");
    kish_compute_path(engine, mesh, (kish_vec3){NAN}, WEST, &path);
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "NaN");
    kish_add_cylinder_obstacle(engine, build_yard(rig, 0, def_of(WITH_OBSTACLES)), WEST, -1, 1);
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "size");
    kish_create_nav_crowd(engine, mesh, 4, 1e6F);
    assert_error(rig, KISH_ERROR_LIMIT, "max_agent_radius");
    kish_nav_crowd crowd = kish_create_nav_crowd(engine, mesh, 4, 0.5F);
    kish_agent_def agent = kish_default_agent_def();
    agent.max_speed = -1;
    kish_add_agent(engine, crowd, (kish_vec3){1, 0, 1}, &agent);
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "speed");
    kish_update_nav_crowd(engine, crowd, NAN);
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "step");
    run(rig, crowd, 1);
}

static void an_agent_takes_another_def_on_its_way(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_nav_crowd crowd = kish_create_nav_crowd(engine, build_yard(rig, 4, def_of(SINGLE)), 1, 0.5F);
    kish_nav_agent agent = kish_add_agent(engine, crowd, (kish_vec3){-6, 0, -6}, NULL);
    assert_ok(rig, kish_agent_goto(engine, agent, (kish_vec3){6, 0, -6}));
    run(rig, crowd, 1);
    kish_vec3 place = kish_get_agent_position(engine, agent);
    assert_float_equal(kish_get_agent_velocity(engine, agent).x, 6, 0.5);
    kish_agent_def def = kish_default_agent_def();
    def.max_speed = 1;
    assert_ok(rig, kish_set_agent(engine, agent, &def));
    assert_vec3(kish_get_agent_position(engine, agent), place.x, place.y, place.z);
    run(rig, crowd, 1);
    assert_float_equal(kish_get_agent_velocity(engine, agent).x, 1, 0.1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(queries_know_the_wall),
        RIG_TEST(a_mesh_needs_no_samples_of_height),
        RIG_TEST(links_join_what_walking_cannot),
        RIG_TEST(obstacles_come_and_go),
        RIG_TEST(a_crowd_passes_through_itself_and_arrives),
        RIG_TEST(agents_arrive_along_narrow_ledges),
        RIG_TEST(the_surface_can_be_drawn_and_sampled),
        RIG_TEST(a_stored_mesh_is_the_same_or_is_refused),
        RIG_TEST(a_changed_mesh_is_refused_or_harmless),
        RIG_TEST(bad_input_is_named),
        RIG_TEST(an_agent_takes_another_def_on_its_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
