// Splats, billboards and text, where each meets the rest of the engine.
#include "native_gallery.h"
#include "sprites.h"

#include <kish/text.h>
#include <stdlib.h>
#include <string.h>

// Each is dark red, covers the picture's middle, and alone keeps alive what it is made of.
typedef kish_node (*Maker)(Rig* rig, float opacity);

static kish_node make_cloud(Rig* rig, float opacity) {
    kish_splat splat = {{0}, {4, 4, 0.001F}, {153, 0, 0, (uint8_t)(opacity * 255)}, {255, 128, 128, 128}};
    return kish_create_splats(rig->engine, &(kish_splat_data){1, &splat});
}

static kish_node make_billboard(Rig* rig, float opacity) {
    kish_sprite_layer_def def = swatch_layer_def(rig);
    def.opacity = opacity;
    kish_sprite_layer layer = kish_create_sprite_layer(rig->engine, &def);
    kish_sprite_def sprite = swatch(RED, (kish_vec3){0}, 2);
    sprite.color.r = 0.6F;
    kish_add_sprite(rig->engine, layer, &sprite);
    kish_node mesh = kish_create_billboards(rig->engine, layer, NULL);
    kish_release_atlas(rig->engine, def.atlas);
    kish_release_sprite_layer(rig->engine, layer);
    return mesh;
}

static kish_node make_lettering(Rig* rig, float opacity) {
    kish_text_def def = kish_default_text_def();
    def.fonts[0] = kish_load_font(rig->engine, FONT("DejaVuSans.ttf"), NULL, NULL);
    def.size = 2;
    def.color = (kish_color4){0.6F, 0, 0, opacity};
    def.anchor = (kish_vec2){0.5F, 0.5F};
    kish_text text = kish_create_text(rig->engine, "█", &def);
    kish_node mesh = kish_create_text_mesh(rig->engine, text, NULL);
    kish_release_font(rig->engine, def.fonts[0]);
    kish_set_text(rig->engine, text, "█████████", NULL, 0); // which outgrows its quads
    kish_release_text(rig->engine, text);
    return mesh;
}

static const Maker MAKERS[] = {make_cloud, make_billboard, make_lettering};
#define FOR_EACH_MAKER(make) for (const Maker*(make) = MAKERS; (make) < MAKERS + 3; (make)++)

static kish_node show(Rig* rig, kish_node node) {
    assert_ok(rig, kish_add_to_scene(rig->engine, rig->scene, node));
    return node;
}

static void a_faded_clone_outlives_its_source_far_from_the_origin(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    const kish_dvec3 far = {3e9, -2e9, 1e9};
    assert_ok(rig, kish_set_anchor(engine, rig->camera, far));
    FOR_EACH_MAKER(make) {
        kish_node source = show(rig, (*make)(rig, 1));
        assert_ok(rig, kish_set_anchor(engine, source, far));
        assert_pixel(rig, MIDDLE, MIDDLE, 153, 0, 0);
        kish_node clone = show(rig, kish_clone_node(engine, source));
        assert_ok(rig, kish_destroy_node(engine, source));
        assert_ok(rig, kish_set_mesh_opacity(engine, clone, 0.4F));
        assert_ok(rig, kish_set_origin(engine, (kish_dvec3){far.x + 7, far.y, far.z}));
        assert_pixel(rig, MIDDLE, MIDDLE, 61, 0, 0);
        kish_hit hit;
        assert_ok(rig, kish_pick(engine, rig->scene, MIDDLE, MIDDLE, NULL, &hit));
        assert_int_equal(hit.mesh.id, clone.id);
        assert_float_equal(hit.point.z, 0, 1e-3);
        assert_ok(rig, kish_destroy_node(engine, clone));
        assert_pixel(rig, MIDDLE, MIDDLE, 0, 0, 0);
    }
}

static void two_cover_a_transparent_background_as_paint_would(void** state) {
    Rig* rig = *state;
    assert_ok(rig, kish_set_clear_color(rig->engine, rig->scene, (kish_color4){0}));
    FOR_EACH_MAKER(make) {
        kish_node first = show(rig, (*make)(rig, 0.4F)), second = show(rig, (*make)(rig, 0.4F));
        Picture picture = draw_picture(rig);
        assert_uint_in_range(picture.rgba[(MIDDLE * RIG_SIZE + MIDDLE) * 4 + 3], 162, 164);
        free(picture.rgba);
        kish_destroy_node(rig->engine, first);
        kish_destroy_node(rig->engine, second);
    }
}

static void post_processing_keeps_their_colours(void** state) {
    Rig* rig = *state;
    assert_true(kish_create_scene_post_task(rig->engine, rig->scene, NULL).id);
    FOR_EACH_MAKER(make) {
        kish_node node = show(rig, (*make)(rig, 1));
        assert_pixel(rig, MIDDLE, MIDDLE, 153, 0, 0);
        kish_destroy_node(rig->engine, node);
    }
}

// Each allocation fails in turn. Whatever was made draws rightly in the next frame.
static void running_out_of_memory_does_no_lasting_harm(void** state) {
    Rig* rig = *state;
    FOR_EACH_MAKER(make) {
        bool failed = true;
        for (long turn = 1; failed; turn++) {
            rig->fail_allocation = rig->allocations + turn;
            kish_node source = (*make)(rig, 1), clone = kish_clone_node(rig->engine, source);
            bool made = !kish_get_error(rig->engine)->code && !kish_add_to_scene(rig->engine, rig->scene, clone);
            kish_render_frame(rig->engine, 0);
            failed = rig->allocations >= rig->fail_allocation;
            rig->fail_allocation = 0;
            if (made) assert_pixel(rig, MIDDLE, MIDDLE, 153, 0, 0);
            kish_destroy_node(rig->engine, source);
            kish_destroy_node(rig->engine, clone);
            kish_clear_error(rig->engine);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_faded_clone_outlives_its_source_far_from_the_origin),
        RIG_TEST(two_cover_a_transparent_background_as_paint_would),
        RIG_TEST(post_processing_keeps_their_colours),
        RIG_TEST(running_out_of_memory_does_no_lasting_harm),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
