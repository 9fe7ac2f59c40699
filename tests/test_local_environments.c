// Environments that belong to a material, and probe sets.
#include "math/half.h"
#include "screen.h"

#include <kish/local_environment.h>
#include <kish/pbr_layers.h>
#include <stdlib.h>

static const int DIM = 90; // a tenth, as displayed

// Its +X face is red, its -X face blue, and the others have `green`; all else is a tenth. It is left loading.
static kish_environment start_room(Rig* rig, uint32_t size, float green) {
    SmallFile file = {0};
    put_dds_header(&file, 10, size, size, 2, true);
    uint32_t texels = size * size * 5 / 4;
    for (uint32_t i = 0; i < 6 * texels; i++) {
        uint32_t face = i / texels;
        PUT(&file, uint16_t, kish_to_half(face == 0 ? 1 : 0.1F), kish_to_half(face > 1 ? green : 0.1F),
            kish_to_half(face == 1 ? 1 : 0.1F), 0);
    }
    return kish_start_loading_dds_environment(rig->engine, "room.dds", FROM(file));
}

static kish_material create_mirror(Rig* rig) {
    kish_pbr_def def = kish_default_pbr_def();
    def.roughness = 0;
    return kish_create_pbr_material(rig->engine, &def);
}

static void a_local_environment_overrides_the_scenes_and_is_projected(void** state) {
    Rig* rig = *state;
    assert_ok(rig, kish_set_environment(rig->engine, rig->scene, start_room(rig, 8, 1)));
    kish_material mirror = create_mirror(rig);
    kish_local_environment_def def = kish_default_local_environment_def();
    def.environment = start_room(rig, 8, 0.25F);
    assert_ok(rig, kish_set_pbr_local_environment(rig->engine, mirror, &def));
    show_material(rig, mirror);
    assert_ok(rig, kish_wait_for_loads(rig->engine));
    assert_pixel(rig, 60, 32, DIM, displayed(0.25), DIM);

    // Near a side, the ray meets that wall, where from the middle it would meet the one behind the camera.
    for (int shape = KISH_VOLUME_BOX; shape <= KISH_VOLUME_SPHERE; shape++) {
        def.walls = (kish_volume){(kish_volume_shape)shape, .size = {4.5F, 9, 9}};
        assert_ok(rig, kish_set_pbr_local_environment(rig->engine, mirror, &def));
        assert_pixel(rig, 60, 32, 255, DIM, DIM);
        assert_pixel(rig, 32, 32, DIM, displayed(0.25), DIM);
    }
    def.capture_offset = (kish_vec3){2, 0, -2};
    assert_ok(rig, kish_set_pbr_local_environment(rig->engine, mirror, &def));
    assert_pixel(rig, 32, 32, DIM, DIM, 255);

    def.walls.size.x = 0;
    kish_set_pbr_local_environment(rig->engine, mirror, &def);
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "positive size");
    assert_vec3(kish_get_pbr_local_environment(rig->engine, mirror).walls.size, 4.5F, 9, 9);
    assert_ok(rig, kish_set_pbr_local_environment(rig->engine, mirror, NULL));
    assert_int_equal(kish_get_pbr_local_environment(rig->engine, mirror).environment.id, 0);
    assert_pixel(rig, 60, 32, DIM, 255, DIM);
}

static kish_probe probe_at(kish_environment environment, float x, kish_color3 debug_color) {
    return (kish_probe){environment, .reach = {KISH_VOLUME_BOX, {x, 0, 0}, .size = {2, 9, 9}},
                        .core_size = {0.5F, 8, 8}, .debug_color = debug_color};
}

static void probes_blend_where_they_overlap(void** state) {
    Rig* rig = *state;
    const float middle = 2.113966F / RIG_SIZE; // of pixel 32
    kish_probe probes[KISH_MAX_PROBES];
    kish_environment dim = start_room(rig, 8, 0.2F), bright = start_room(rig, 4, 0.6F);
    for (int i = 0; i < KISH_MAX_PROBES; i++) probes[i] = probe_at(dim, 10 + (float)i, (kish_color3){0, 1, 0});
    probes[3] = probe_at(dim, middle - 0.6F, (kish_color3){1, 0, 0});
    probes[40] = probe_at(bright, middle + 0.6F, (kish_color3){0, 0, 1});
    kish_probes_def def = kish_default_probes_def();
    def.set = kish_create_probe_set(rig->engine, probes, KISH_MAX_PROBES, 0.5F);
    kish_material mirror = create_mirror(rig);
    assert_ok(rig, kish_set_pbr_probes(rig->engine, mirror, &def));
    assert_ok(rig, kish_release_probe_set(rig->engine, def.set));
    show_material(rig, mirror);
    assert_ok(rig, kish_wait_for_loads(rig->engine));
    assert_pixel(rig, 23, 32, DIM, displayed(0.2), DIM);
    assert_pixel(rig, 32, 32, DIM, displayed(0.4), DIM);
    assert_pixel(rig, 41, 32, DIM, displayed(0.6), DIM);

    def.debug = true;
    assert_ok(rig, kish_set_pbr_probes(rig->engine, mirror, &def));
    assert_pixel(rig, 32, 32, 128, 0, 128);
    assert_pixel(rig, 0, 32, 255, 0, 0);  // beyond the grid
    assert_pixel(rig, 63, 32, 0, 0, 255); // within it, but beyond any reach
    kish_probes_def kept = kish_get_pbr_probes(rig->engine, mirror);
    assert_true(kept.debug && kept.set.id == def.set.id);
}

static void a_clear_coat_reflects_the_local_environment_too(void** state) {
    Rig* rig = *state;
    kish_pbr_def black = kish_default_pbr_def();
    black.base_color = (kish_color4){0, 0, 0, 1};
    kish_material material = kish_create_pbr_material(rig->engine, &black);
    kish_clearcoat_def coat = kish_default_clearcoat_def();
    kish_local_environment_def local = kish_default_local_environment_def();
    local.environment = start_room(rig, 8, 10);
    assert_ok(rig, kish_set_pbr_clearcoat(rig->engine, material, &coat));
    assert_ok(rig, kish_set_pbr_local_environment(rig->engine, material, &local));
    show_material(rig, material);
    assert_ok(rig, kish_wait_for_loads(rig->engine));
    Picture own = draw_picture(rig);
    assert_true(own.rgba[1] > 100);

    assert_ok(rig, kish_set_environment(rig->engine, rig->scene, local.environment));
    assert_ok(rig, kish_set_pbr_local_environment(rig->engine, material, NULL));
    Picture shared = draw_picture(rig);
    assert_true(rmse_between(own, shared) < 0.1);
    free(own.rgba);
    free(shared.rgba);
}

static void a_bad_probe_set_is_refused(void** state) {
    Rig* rig = *state;
    kish_probe probe = probe_at(start_room(rig, 4, 1), 0, (kish_color3){0});
    kish_create_probe_set(rig->engine, &probe, 0, 0);
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "1 to 42 probes");
    kish_create_probe_set(rig->engine, &probe, 1, 1e-30F);
    assert_error(rig, KISH_ERROR_LIMIT, "cells");
    probe.core_offset.x = 0.8F;
    kish_create_probe_set(rig->engine, &probe, 1, 0);
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "probe 0's reach");
    probe = probe_at((kish_environment){0}, 0, (kish_color3){0});
    kish_create_probe_set(rig->engine, &probe, 1, 0);
    assert_error(rig, KISH_ERROR_INVALID_HANDLE, "environment");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_local_environment_overrides_the_scenes_and_is_projected),
        RIG_TEST(probes_blend_where_they_overlap),
        RIG_TEST(a_clear_coat_reflects_the_local_environment_too),
        RIG_TEST(a_bad_probe_set_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
