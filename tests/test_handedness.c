// The build's coordinate system. With no argument: the numbers, which both builds run. The two arguments are the
// right-handed build's picture tests. Each names its scenes, so a new scene need not suit them.
#include "channels.h"
#include "native_gallery.h"
#include "scene/engine.h"
#include "support.h"

#include <kish/babylon.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_SCENES = 64 };

// Mirrored in Z, a scene must give the right-handed build the picture that it gives the left-handed one as it is.
// That holds while all its places and turns are in nodes, and it loads no glTF, which the builds put in different
// places.
static const char* const MIRRORED[] = {
    "cascaded-shadows",
    "clustered-lights",
    "contact-shadow",
    "depth-of-field",
    "fog",
    "hierarchy",
    "instance-lattice",
    "keyframes",
    "lights",
    "material-plugins",
    "pbr-clearcoat",
    "pbr-glass",
    "pbr-layers",
    "pbr-maps",
    "render-targets",
    "scene116-shadow-depth-materials",
    "scene207-floating-origin-directional-shadows",
    "scene213-gridmaterial",
    "shader-materials",
    "shadows",
    "shapes",
    "skybox",
    "stencil-and-opacity",
    "studio",
    NULL,
};

// These have a picture from Babylon.js with useRightHandedSystem.
static const char* const DRAWN[] = {
    "characters",        "gltf-extensions",
    "hdr-environment",   "knot",
    "local-environment", "scene225-geospatial-camera",
    "standard-maps",     NULL,
};

static bool mirrors;

static void mirror_world(const Gallery* gallery) {
    kish_engine* engine = gallery->engine;
    kish_node mirror = kish_create_transform_node(engine, "mirror");
    kish_set_scaling(engine, mirror, (kish_vec3){1, 1, -1});
    for (uint32_t index = 1; index < engine->nodes.links.count; index++) {
        kish_node node = kish_handle_of(&engine->nodes, index);
        if (!kish_is_node_valid(engine, node) || node.id == mirror.id || kish_get_parent(engine, node).id) continue;
        kish_attach_node(engine, node, mirror);
    }
    kish_set_clustered_lights_parent(engine, gallery->scene, mirror);
}

static void matches_its_picture(void** state) {
    const char* name = *state;
    char path[1024];
    snprintf(path, sizeof path, "%s/tests/references/%s%s.png", SOURCE_DIR, name, mirrors ? "" : ".right-handed");
    Picture reference = load_picture(path);
    Rig rig;
    open_rig(&rig, NULL);
    assert_ok(&rig, kish_resize_surface(rig.engine, rig.surface, reference.width, reference.height));
    Gallery gallery = {.engine = rig.engine};
    assert_non_null(find_gallery_scene(name));
    assert_ok(&rig, open_gallery_scene(find_gallery_scene(name), rig.surface, &gallery));
    if (mirrors) mirror_world(&gallery);
    assert_ok(&rig, draw_gallery_picture(rig.engine));
    Picture picture = read_picture(&rig);
    double rmse = rmse_between(picture, reference);
    print_message("RMSE %.3f\n", rmse);
    assert_true(rmse < 1);
    assert_true(rmse_from_blank(reference) > 4);
    free(picture.rgba);
    free(reference.rgba);
    close_rig(&rig);
}

static int compare_pictures(const char* const* names) {
    struct CMUnitTest tests[MAX_SCENES];
    size_t count = 0;
    for (; names[count]; count++) {
        tests[count] = (struct CMUnitTest){names[count], matches_its_picture, .initial_state = (void*)names[count]};
    }
    return _cmocka_run_group_tests("pictures", tests, count, NULL, NULL);
}

// The sign of the Z that cameras look along. The rig's is on -Z, so it is also that of the X on its right.
static float ahead(void) {
    return kish_is_right_handed() ? -1 : 1;
}

static kish_vec3 in_view(Rig* rig, kish_vec3 point) {
    kish_mat4 view = kish_get_view_matrix(rig->engine, rig->camera);
    return kish_transform_point(&view, point);
}

static void matrices_follow_the_build(void** state) {
    Rig* rig = *state;
    assert_vec3(in_view(rig, (kish_vec3){1, 2, 3}), ahead(), 2, 8 * ahead());
    kish_mat4 look = kish_create_look_at_mat4((kish_vec3){0, 0, -5}, (kish_vec3){0}, (kish_vec3){0, 1, 0});
    assert_vec3(kish_transform_point(&look, (kish_vec3){1, 2, 3}), ahead(), 2, 8 * ahead());
    kish_quat rotation = kish_get_transform(rig->engine, rig->camera).rotation;
    assert_vec3(kish_rotate_vec3(rotation, (kish_vec3){0, 0, ahead()}), 0, 0, 1);

    kish_set_lens(rig->engine, rig->camera, (kish_lens){2 * atanf(1), 1, 10});
    const kish_mat4 projections[] = {kish_get_projection_matrix(rig->engine, rig->camera, 1),
                                     kish_create_perspective_mat4(2 * atanf(1), 1, 1, 10),
                                     kish_create_orthographic_mat4(2, 2, 1, 10)};
    for (int i = 0; i < 3; i++)
        assert_vec3(kish_transform_point(&projections[i], (kish_vec3){1, 0.5F, ahead()}), 1, 0.5F, 1);
}

static void send_and_draw(Rig* rig, kish_input input) {
    kish_send_input(rig->engine, rig->surface, &input);
    assert_ok(rig, kish_render_frame(rig->engine, 1 / 60.0F));
}

static void the_orbit_control_drags_the_scene_along(void** state) {
    Rig* rig = *state;
    kish_orbit_control_def def = kish_default_orbit_control_def();
    def.inertia = 0;
    kish_attach_control(rig->engine, rig->camera, rig->scene, &def);
    send_and_draw(rig, (kish_input){KISH_INPUT_POINTER_MOVE, .dx = 100, .dy = 100, .buttons = KISH_BUTTON_LEFT});
    kish_vec3 front = in_view(rig, (kish_vec3){0, 0, -1});
    assert_true(front.x > 0.09F && front.y < -0.09F);
    send_and_draw(rig, (kish_input){KISH_INPUT_POINTER_MOVE, .dx = 170, .dy = 340, .buttons = KISH_BUTTON_RIGHT});
    assert_vec3(in_view(rig, (kish_vec3){0}), 0.1F, -0.2F, 5 * ahead());
}

static void the_free_control_goes_where_it_looks(void** state) {
    Rig* rig = *state;
    kish_free_control_def def = kish_default_free_control_def();
    def.inertia = 0;
    kish_attach_free_control(rig->engine, rig->camera, rig->scene, &def);
    kish_send_input(rig->engine, rig->surface, &(kish_input){KISH_INPUT_KEY_DOWN, .key = KISH_KEY_D});
    send_and_draw(rig, (kish_input){KISH_INPUT_KEY_DOWN, .key = KISH_KEY_W});
    assert_vec3(in_view(rig, (kish_vec3){0}), -0.10541F, 0, (5 - 0.10541F) * ahead());
    send_and_draw(rig, (kish_input){KISH_INPUT_POINTER_MOVE, .dx = 400, .dy = 200, .buttons = KISH_BUTTON_LEFT});
    kish_vec3 seen = in_view(rig, (kish_vec3){0});
    assert_true(seen.x < -1 && seen.y > 0.4F);
}

// A triangle with no normals, which faces the camera and lies on the side of +X.
static kish_node add_triangle(Rig* rig) {
    kish_geometry_data data = {.positions = (float[]){0, -2, 0, 3, 0, 0, 0, 2, 0}, .vertex_count = 3};
    kish_node mesh =
        kish_create_mesh(rig->engine, kish_create_geometry(rig->engine, &data), flat_material(rig, 1, 0, 0));
    assert_ok(rig, kish_add_to_scene(rig->engine, rig->scene, mesh));
    return mesh;
}

static void the_same_triangle_has_the_same_front(void** state) {
    Rig* rig = *state;
    kish_node mesh = add_triangle(rig);
    float x = MIDDLE + 10 * ahead();
    assert_pixel(rig, (uint32_t)x, MIDDLE, 255, 0, 0);
    assert_pixel(rig, RIG_SIZE - (uint32_t)x, MIDDLE, 0, 0, 0);
    kish_hit hits[2];
    assert_ok(rig, kish_pick(rig->engine, rig->scene, x, MIDDLE, NULL, &hits[0]));
    kish_ray ray = kish_create_picking_ray(rig->engine, rig->scene, x, MIDDLE);
    assert_ok(rig, kish_cast_ray(rig->engine, rig->scene, ray, NULL, &hits[1]));
    for (int i = 0; i < 2; i++) {
        assert_true(hits[i].mesh.id == mesh.id && !hits[i].back_face);
        assert_vec3(hits[i].point, 5 * tanf(0.4F) * 10 / MIDDLE, 0, 0);
        assert_vec3(hits[i].normal, 0, 0, -1);
    }
}

static void the_geometry_renderer_is_in_the_builds_view_space(void** state) {
    Rig* rig = *state;
    add_triangle(rig);
    const kish_vec3 expected[] = {{5 * ahead()}, {0, 0, -ahead()}};
    kish_geometry_task_def def =
        channels_def(rig, (kish_channel[]){KISH_CHANNEL_VIEW_DEPTH, KISH_CHANNEL_VIEW_NORMAL}, 2);
    kish_create_geometry_task(rig->engine, &def);
    assert_ok(rig, kish_render_frame(rig->engine, 0));
    for (int i = 0; i < 2; i++) {
        kish_vec3 texel = read_texel(rig, def.channels[i].target, MIDDLE + 10 * (int)ahead(), MIDDLE);
        assert_vec3(expected[i], texel.x, texel.y, texel.z);
    }
}

// The triangle again, through a camera that only a rotation aims.
static kish_asset load_babylon_triangle(Rig* rig, bool right_handed) {
    char text[1024];
    snprintf(text, sizeof text,
             "{\"useRightHandedSystem\":%s,\"materials\":[{\"id\":\"m\",\"emissive\":[1,0,0]}],"
             "\"cameras\":[{\"name\":\"eye\",\"position\":[0,0,-5],\"rotation\":[0,%f,0]}],"
             "\"meshes\":[{\"materialId\":\"m\",\"sideOrientation\":%d,"
             "\"positions\":[0,-2,0,3,0,0,0,2,0],\"indices\":[0,1,2]}]}",
             right_handed ? "true" : "false", right_handed ? M_PI : 0, !right_handed);
    write_text("triangle.babylon", text);
    return kish_load_babylon(rig->engine, "triangle.babylon", NULL);
}

static void a_babylon_scene_must_be_of_the_builds_hand(void** state) {
    Rig* rig = *state;
    assert_false(load_babylon_triangle(rig, !kish_is_right_handed()).id);
    assert_error(rig, KISH_ERROR_UNSUPPORTED, "-handed scenes");
    kish_node root = kish_get_asset_root(rig->engine, load_babylon_triangle(rig, kish_is_right_handed()));
    assert_ok(rig, kish_add_to_scene(rig->engine, rig->scene, root));
    assert_ok(rig, kish_set_camera(rig->engine, rig->scene, kish_find_node(rig->engine, root, "eye")));
    assert_pixel(rig, (uint32_t)(MIDDLE + 10 * ahead()), MIDDLE, 255, 0, 0);
}

int main(int argc, char** argv) {
    if (argc == 2) {
        mirrors = strcmp(argv[1], "mirrored") == 0;
        return compare_pictures(mirrors ? MIRRORED : DRAWN);
    }
    const struct CMUnitTest tests[] = {
        RIG_TEST(matrices_follow_the_build),
        RIG_TEST(the_orbit_control_drags_the_scene_along),
        RIG_TEST(the_free_control_goes_where_it_looks),
        RIG_TEST(the_same_triangle_has_the_same_front),
        RIG_TEST(the_geometry_renderer_is_in_the_builds_view_space),
        RIG_TEST(a_babylon_scene_must_be_of_the_builds_hand),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
