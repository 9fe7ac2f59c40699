// The generators against Babylon.js's numbers, and what they refuse.
#include "shape_numbers.h"
#include "support.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum { ROOM = 1024 };

static const kish_vec3 PATH[] = {{0, 0, 0}, {1, 0.5F, 0}, {1, 0.5F, 0}, {2, 0, 1}, {2, 2, 2}, {0, 3, 2}};
static const kish_vec3 CURVE[] = {{0, 0, 0}, {1, 0.5F, 0}, {2, 0, 1}, {2, 2, 2}, {0, 3, 2}};
static const kish_vec3 OUTLINE[] = {{0, 1, 0}, {-1, 0, 0.2F}, {0, -0.5F, 0}, {0.7F, 0, 0}};

static unsigned weight_of(unsigned index) {
    return 1 + index * 7 % 13;
}

static unsigned sum_faces(const kish_geometry_info* info, const kish_vec3* positions, const uint32_t* indices) {
    unsigned sum = 0, size = info->topology == KISH_TOPOLOGY_LINES ? 2 : 3;
    for (const uint32_t* face = indices; face < indices + info->index_count; face += size) {
        kish_vec3 first = kish_subtract_vec3(positions[face[1]], positions[face[0]]);
        kish_vec3 second = kish_subtract_vec3(positions[face[size - 1]], positions[face[0]]);
        if (size == 3 && kish_length_vec3(kish_cross_vec3(first, second)) < 1e-5F) continue;
        for (unsigned k = 0; k < size; k++) sum += weight_of(face[k]) * face[(k + 1) % size];
    }
    return sum;
}

static void check_shape(Rig* rig, const char* name, kish_node mesh) {
    assert_ok(rig, kish_get_error(rig->engine)->code);
    size_t row = 0;
    while (strcmp(SHAPE_NUMBERS[row].name, name) != 0)
        assert_true(++row < sizeof SHAPE_NUMBERS / sizeof *SHAPE_NUMBERS);
    kish_geometry geometry = kish_get_geometry(rig->engine, mesh);
    kish_geometry_info info = kish_get_geometry_info(rig->engine, geometry);
    float positions[ROOM][3], normals[ROOM][3] = {0}, uvs[ROOM][2] = {0};
    uint32_t indices[ROOM];
    kish_geometry_arrays arrays = {ROOM,
                                   *positions,
                                   info.has_normals ? *normals : NULL,
                                   NULL,
                                   info.has_uvs ? *uvs : NULL,
                                   .index_capacity = ROOM,
                                   indices};
    assert_ok(rig, kish_read_geometry(rig->engine, geometry, &arrays));
    if (info.vertex_count != SHAPE_NUMBERS[row].vertex_count) fail_msg("%s has %u vertices", name, info.vertex_count);
    if (sum_faces(&info, (kish_vec3*)positions, indices) != SHAPE_NUMBERS[row].face_sum)
        fail_msg("%s has other faces", name);
    for (int part = 0; part < 8; part++) {
        double sum = 0, expected = SHAPE_NUMBERS[row].sums[part];
        for (unsigned i = 0; i < info.vertex_count; i++) {
            sum += weight_of(i) * (double)(part < 3   ? positions[i][part]
                                           : part < 6 ? normals[i][part - 3]
                                                      : uvs[i][part - 6]);
        }
        if (!(fabs(sum - expected) < 0.005)) fail_msg("%s: sum %d is %.4f, not %.4f", name, part, sum, expected);
    }
}

static void makes_round_and_flat_shapes(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_material paint = flat_material(rig, 1, 1, 1);
    kish_uv_rect uvs[6];
    for (int i = 0; i < 6; i++) uvs[i] = (kish_uv_rect){(float)i / 8, 0, (float)(i + 1) / 8, 0.75F};
    check_shape(rig, "box", kish_create_box(engine, 2, paint));
    check_shape(rig, "cuboid", kish_create_cuboid(engine, (kish_vec3){1, 2, 3}, &(kish_faces){uvs}, paint));

    kish_cookie cookie = kish_default_sphere_def().cookie;
    check_shape(rig, "sphere", kish_create_sphere(engine, &(kish_sphere_def){cookie, 3, 3, .arc = 1, 1}, paint));
    check_shape(rig, "bowl",
                kish_create_sphere(engine, &(kish_sphere_def){cookie, 1, 2, {2, 0, 0.5F}, 0.7F, 0.6F}, paint));
    check_shape(rig, "torus", kish_create_torus(engine, &(kish_torus_def){cookie, 3, 0.5F, 5}, paint));
    check_shape(rig, "cylinder", kish_create_cylinder(engine, NULL, paint));
    kish_cylinder_def cone = {cookie, 2, 0.2F, 1, 5, 3, 0.8F, KISH_CAPS_START, {uvs}};
    check_shape(rig, "cone", kish_create_cylinder(engine, &cone, paint));
    check_shape(rig, "capsule",
                kish_create_capsule(engine, &(kish_capsule_def){cookie, 2, 0.3F, 0.6F, 5, 2, 3}, paint));
    check_shape(rig, "torus_knot",
                kish_create_torus_knot(engine, &(kish_torus_knot_def){cookie, 2, 0.5F, 12, 4, 2, 3}, paint));
    check_shape(rig, "disc", kish_create_disc(engine, NULL, paint));
    check_shape(rig, "sector", kish_create_disc(engine, &(kish_disc_def){cookie, 2, 6, 0.3F}, paint));
    check_shape(rig, "ground", kish_create_ground(engine, &(kish_ground_def){cookie, 4, 2, 3, 2}, paint));
    for (kish_sides sides = KISH_SIDES_FRONT; sides <= KISH_SIDES_BOTH; sides++) {
        kish_node plane = kish_create_plane(engine, 2, 3, paint);
        kish_set_sides(engine, plane, sides);
        check_shape(rig, (const char*[]){"plane", "back_plane", "both_planes"}[sides], plane);
    }

    kish_polyhedron_def solid = kish_default_polyhedron_def();
    for (; solid.type <= KISH_ELONGATED_PENTAGONAL_CUPOLA; solid.type++) {
        char name[32];
        snprintf(name, sizeof name, "solid_%u", solid.type);
        check_shape(rig, name, kish_create_polyhedron(engine, &solid, paint));
    }
    solid = (kish_polyhedron_def){cookie, KISH_DODECAHEDRON, .size = {1, 2, 1}, .smooth = true};
    check_shape(rig, "smooth_solid", kish_create_polyhedron(engine, &solid, paint));
}

static void follows_paths(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_material paint = flat_material(rig, 1, 1, 1);
    const kish_vec3 paths[] = {PATH[3],    PATH[4], PATH[5], OUTLINE[0], OUTLINE[1],
                               OUTLINE[2], PATH[0], PATH[1], {3, 3, -1}};
    check_shape(rig, "ribbon",
                kish_create_ribbon(engine, &(kish_ribbon_data){paths, 3, 3, .close_array = true}, paint));
    check_shape(rig, "lone_ribbon", kish_create_ribbon(engine, &(kish_ribbon_data){CURVE, 1, 5, .offset = 2}, paint));

    kish_cookie cookie = kish_default_tube_def().cookie;
    kish_tube_def tube = {cookie, PATH, 6, 1, (const float[]){1, 0.5F, 0.6F, 0.8F, 1.2F, 0.3F}, 5, 1};
    check_shape(rig, "tube", kish_create_tube(engine, &tube, paint));
    tube = (kish_tube_def){cookie, CURVE, 5, 0.3F, NULL, 4, 0.9F, KISH_CAPS_BOTH};
    check_shape(rig, "capped_tube", kish_create_tube(engine, &tube, paint));
    kish_extrusion_def extrusion = {
        cookie, OUTLINE, 4, CURVE, 5, 0.4F, 0.2F, .caps = KISH_CAPS_END, .close_outline = true};
    check_shape(rig, "extrusion", kish_create_extrusion(engine, &extrusion, paint));
    extrusion = (kish_extrusion_def){cookie, OUTLINE, 4, CURVE, 5, 1, .first_normal = {0, 1, 1}};
    check_shape(rig, "aimed_extrusion", kish_create_extrusion(engine, &extrusion, paint));
    check_shape(rig, "lines",
                kish_create_lines(engine, &(kish_lines_data){PATH, 6, (const uint32_t[]){4, 2}, 2}, paint));
    check_shape(rig, "dashed_lines",
                kish_create_dashed_lines(engine, &(kish_dashed_lines_def){cookie, CURVE, 5, 20, 2, 1}, paint));
}

static void raises_ground_from_pixels_and_files(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_material paint = flat_material(rig, 1, 1, 1);
    uint8_t rgba[8 * 6 * 4];
    for (unsigned i = 0; i < sizeof rgba; i++) rgba[i] = (uint8_t)(i * 37);
    kish_height_map_def def = kish_default_height_map_def();
    def.subdivisions = 4;
    def.min_height = -1;
    def.max_height = 2;
    check_shape(rig, "height_map", kish_create_ground_from_height_map(engine, &def, 8, 6, rgba, paint));

    // Only the corner pixel is clear, and both triangles of its cell touch it.
    memset(rgba, 255, sizeof rgba);
    rgba[3] = 0;
    def.alpha_filter = 0.5F;
    kish_node holed = kish_create_ground_from_height_map(engine, &def, 8, 6, rgba, paint);
    assert_int_equal(kish_get_geometry_info(engine, kish_get_geometry(engine, holed)).index_count, 30 * 3);

    assert_ok(rig, kish_set_clear_color(engine, rig->scene, (kish_color4){1, 0, 0, 1}));
    assert_pixel(rig, 0, 0, 255, 0, 0);
    assert_ok(rig, kish_save_png(engine, rig->surface, "red.png"));
    kish_node root = kish_get_asset_root(engine, kish_load_height_map(engine, "red.png", &def, paint, NULL));
    assert_vec3(kish_get_world_bounds(engine, root).max, 5, -1 + 3 * 0.3F, 5);
    assert_false(kish_load_height_map(engine, "none.png", &def, paint, NULL).id);
    assert_error(rig, KISH_ERROR_NOT_FOUND, "none.png");
    root = kish_get_asset_root(engine, kish_start_loading_height_map(engine, "red.png", &def, paint, NULL));
    assert_ok(rig, kish_wait_for_loads(engine));
    assert_vec3(kish_get_world_bounds(engine, root).max, 5, -1 + 3 * 0.3F, 5);
}

static void names_what_is_wrong(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_material paint = flat_material(rig, 1, 1, 1);
    kish_cookie cookie = kish_default_sphere_def().cookie;
#define REFUSED(call, code, words) (assert_false((call).id), assert_error(rig, code, words))
    const kish_result wrong = KISH_ERROR_INVALID_ARGUMENT;
    REFUSED(kish_create_cuboid(engine, (kish_vec3){1, NAN, 1}, NULL, paint), wrong, "box");
    REFUSED(kish_create_torus(engine, &(kish_torus_def){cookie, 1, 1, 2}, paint), wrong, "tessellation");
    REFUSED(kish_create_cylinder(engine, &(kish_cylinder_def){cookie, 1, 0, 0, 8, 1, 1}, paint), wrong, "diameter");
    REFUSED(kish_create_capsule(engine, &(kish_capsule_def){cookie, 1, 1, 1, 8, 1, 1}, paint), wrong, "height");
    REFUSED(kish_create_sphere(engine, &(kish_sphere_def){cookie, 1, 4096, .arc = 1, 1}, paint), KISH_ERROR_LIMIT,
            "vertices");
    REFUSED(kish_create_ribbon(engine, &(kish_ribbon_data){PATH, UINT32_MAX, UINT32_MAX, 0, true, true}, paint),
            KISH_ERROR_LIMIT, "vertices");
    REFUSED(kish_create_tube(engine, NULL, paint), wrong, "path");
    REFUSED(kish_create_tube(engine, &(kish_tube_def){cookie, CURVE, 2, 1, (const float[]){1, NAN}, 4, 1}, paint),
            wrong, "NaN");
    REFUSED(kish_create_lines(engine, &(kish_lines_data){PATH, 6, (const uint32_t[]){4, 3}, 2}, paint), wrong,
            "add up");
    REFUSED(kish_create_dashed_lines(engine, &(kish_dashed_lines_def){cookie, CURVE, 5, 1, 1, 1}, paint), wrong,
            "dash_count");
    kish_solid solid = {OUTLINE, 4, (const uint32_t[]){3, 0, 1, 4}, 1};
    REFUSED(kish_create_polyhedron(engine, &(kish_polyhedron_def){cookie, .custom = &solid, {1, 1, 1}}, paint), wrong,
            "corners");
    REFUSED(kish_create_disc(engine, NULL, (kish_material){0}), KISH_ERROR_INVALID_HANDLE, "material");
}

static void other_sides_never_cost_a_mesh_its_morphs(void** state) {
    Rig* rig = *state;
    kish_node plane = kish_create_plane(rig->engine, 1, 1, flat_material(rig, 1, 1, 1));
    assert_ok(rig, kish_set_morph_targets(rig->engine, plane, &(kish_morph_target){.positions = (float[12]){0}}, 1));
    assert_true(kish_set_sides(rig->engine, plane, KISH_SIDES_BOTH));
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "would lose");
    assert_int_equal(kish_get_morph_target_count(rig->engine, plane), 1);
}

#define assert_reaches(mesh, x, y, z) assert_vec3(kish_get_world_bounds(engine, mesh).max, x, y, z)

static uint32_t count_indices(Rig* rig, kish_node mesh) {
    return kish_get_geometry_info(rig->engine, kish_get_geometry(rig->engine, mesh)).index_count;
}

static void default_defs_give_the_stated_sizes(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_material paint = kish_create_line_material(engine, (kish_color4){1, 0.2F, 0, 1});
    kish_torus_def torus = kish_default_torus_def();
    assert_reaches(kish_create_torus(engine, &torus, paint), 0.75F, 0.25F, 0.75F);
    kish_cylinder_def cylinder = kish_default_cylinder_def();
    assert_reaches(kish_create_cylinder(engine, &cylinder, paint), 0.5F, 1, 0.5F);
    kish_capsule_def capsule = kish_default_capsule_def();
    assert_reaches(kish_create_capsule(engine, &capsule, paint), 0.25F, 0.5F, 0.25F);
    kish_torus_knot_def knot = kish_default_torus_knot_def();
    assert_int_equal(count_indices(rig, kish_create_torus_knot(engine, &knot, paint)), 32 * 32 * 6);

    const kish_vec3 ends[] = {{0, 0, 0}, {0, 0, 4}};
    kish_extrusion_def extrusion = kish_default_extrusion_def();
    extrusion.outline = OUTLINE, extrusion.outline_count = 4, extrusion.path = ends, extrusion.point_count = 2;
    extrusion.first_normal.x = 1;
    assert_reaches(kish_create_extrusion(engine, &extrusion, paint), 0.7F, 1, 4.2F);
    kish_dashed_lines_def dashes = kish_default_dashed_lines_def();
    dashes.points = ends, dashes.point_count = 2;
    assert_int_equal(count_indices(rig, kish_create_dashed_lines(engine, &dashes, paint)), 200 * 2);

    kish_disc_def disc = kish_default_disc_def();
    kish_node mesh = kish_create_disc(engine, &disc, paint);
    assert_reaches(mesh, 0.5F, 0.5F, 0);
    kish_add_to_scene(engine, rig->scene, mesh);
    assert_pixel(rig, MIDDLE, MIDDLE, 255, 51, 0); // with no light
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(makes_round_and_flat_shapes),
        RIG_TEST(follows_paths),
        RIG_TEST(raises_ground_from_pixels_and_files),
        RIG_TEST(other_sides_never_cost_a_mesh_its_morphs),
        RIG_TEST(names_what_is_wrong),
        RIG_TEST(default_defs_give_the_stated_sizes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
