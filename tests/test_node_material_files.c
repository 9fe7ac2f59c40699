// Graphs that people made in the editor, each held to its part of Babylon.js's picture.
#include "support.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define FOLDER SOURCE_DIR "/../shared/assets/babylon/nme"

static const struct {
    const char *name, *textures[6], *inputs[3];
    float values[2]; // as two of them were saved, they show next to nothing
} GRAPHS[] = {
    {"axeIceMat", {"specularTexture", "glossTexture", "axeMasksTexture", "diffuseTexture"}},
    {"baseLighting", {"specularTexture", "glossTexture", "diffuseTexture", "emissiveTexture"}},
    {"bladeShader", {"maskCW", "maskCCW"}},
    {"daggerGemMat", {"emissiveTexture"}, {"emissiveStrength", "glowMask"}, {1, 0}},
    {"defaultShader"},
    {"hexTerrainMat", {"height", "normalTexture", "specular", "diffuse", "mask"}},
    {"mographShader"},
    {"ringShader", {0}, {"thickness", "radius"}, {0.3F, 0.7F}},
    {"swordNodeShader"},
};

static Picture cut_cell(Picture whole, size_t place) {
    Picture cell = {whole.width / 3, whole.height / 3};
    size_t row = (size_t)cell.width * 4;
    cell.rgba = malloc(row * cell.height);
    for (size_t y = 0; y < cell.height; y++)
        memcpy(cell.rgba + y * row, whole.rgba + (place / 3 * cell.height + y) * whole.width * 4 + place % 3 * row,
               row);
    return cell;
}

static void add_sample(Rig* rig, int place, kish_texture pattern) {
    kish_engine* engine = rig->engine;
    char path[1024];
    snprintf(path, sizeof path, FOLDER "/%s.json", GRAPHS[place].name);
    kish_material material =
        kish_load_node_material(engine, path, &(kish_node_material_def){.skips_images = true}, NULL);
    for (const char* const* name = GRAPHS[place].textures; *name; name++)
        assert_ok(rig, kish_set_node_material_texture(engine, material, *name, pattern, NULL));
    for (int i = 0; GRAPHS[place].inputs[i]; i++)
        assert_ok(rig,
                  kish_set_node_material_float(engine, material, GRAPHS[place].inputs[i], GRAPHS[place].values[i]));
    kish_node mesh = strcmp(GRAPHS[place].name, "ringShader") ? kish_create_sphere(engine, NULL, material)
                                                              : kish_create_plane(engine, 1, 1, material);
    int column = place % 3 - 1, row = 1 - place / 3;
    kish_set_position(engine, mesh, (kish_vec3){(float)column * 2.1F, (float)row * 1.18F, 0});
    assert_ok(rig, kish_add_to_scene(engine, rig->scene, mesh));
}

static void each_public_graph_looks_as_in_babylon(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    if (access(FOLDER, F_OK) != 0) skip();
    Picture reference = load_picture(SOURCE_DIR "/tests/references/node-files.png");
    kish_resize_surface(engine, rig->surface, reference.width, reference.height);
    kish_set_clear_color(engine, rig->scene, (kish_color4){0.2F, 0.2F, 0.3F, 1});
    kish_set_camera(engine, rig->scene,
                    kish_create_arc_rotate_camera(engine, -1.5707964F, 1.5707964F, 4.2F, (kish_vec3){0}));
    kish_add_to_scene(engine, rig->scene, kish_create_directional_light(engine, (kish_vec3){0.48F, -0.6F, 0.64F}, 1));
    kish_texture pattern =
        kish_load_texture(engine, SOURCE_DIR "/examples/assets/patterns.png", KISH_COLOR_SPACE_LINEAR, NULL);
    for (int place = 0; place < 9; place++) add_sample(rig, place, pattern);

    Picture picture = draw_picture(rig);
    assert_ok(rig, kish_get_error(engine)->code);
    double worst = 0;
    for (size_t place = 0; place < 9; place++) {
        Picture drawn = cut_cell(picture, place), expected = cut_cell(reference, place);
        double rmse = rmse_between(drawn, expected);
        print_message("%s: RMSE %.3f\n", GRAPHS[place].name, rmse);
        if (rmse > worst) worst = rmse;
        assert_true(rmse_from_blank(expected) > 4);
        free(drawn.rgba);
        free(expected.rgba);
    }
    free(picture.rgba);
    free(reference.rgba);
    assert_true(worst < 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {RIG_TEST(each_public_graph_looks_as_in_babylon)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
