// Recipes, the composer, and what happens when a shader fails.
#include "base/memory.h"
#include "scene/material.h"
#include "shader/composer.h"
#include "support.h"

#include <string.h>

static void assert_composes_to(Rig* rig, const Recipe* recipe, const char* expected) {
    char* text = kish_compose(recipe);
    assert_string_equal(text, expected);
    kish_free(rig->engine, text);
}

static void slots_are_filled_in_the_order_of_needs(void** state) {
    static const Wgsl TEMPLATE = {"main{$<body;}"};
    static const Wgsl BASE = {"base $>body;A($<inner;)$>nowhere;lost"};
    static const Wgsl* const NEEDS_BASE[] = {&BASE, NULL};
    static const Wgsl LEFT = {"$>inner;$n$i@$1$>body;B$>body_too;lost", NEEDS_BASE};
    static const Wgsl RIGHT = {"$>body;C@$1", NEEDS_BASE};
    Rig* rig = *state;
    Recipe recipe;
    kish_begin_recipe(&recipe, rig->engine, NULL, 0);
    kish_use(&recipe, &TEMPLATE);
    kish_use_with(&recipe, &LEFT, "map", 12);
    kish_use(&recipe, &RIGHT);
    kish_use(&recipe, &RIGHT);
    assert_composes_to(rig, &recipe, "main{A(map12@0)BC@1}base ");
}

static void parameters_are_packed_without_straddling_a_vector(void** state) {
    static const Wgsl TEMPLATE = {"$<params;"};
    Rig* rig = *state;
    Recipe recipe;
    kish_begin_recipe(&recipe, rig->engine, NULL, 0);
    kish_use(&recipe, &TEMPLATE);
    const float values[] = {1, 2, 3};
    kish_use_param(&recipe, "a", values, 1);
    kish_use_param(&recipe, "b", values, 2);
    kish_use_param(&recipe, "c", values, 3);
    kish_use_param(&recipe, "d", values, 1);
    const float expected[] = {1, 1, 2, 0, 1, 2, 3, 1};
    assert_memory_equal(recipe.params, expected, sizeof expected);
    char* text = kish_compose(&recipe);
    assert_true(strstr(text, "[0].x;") && strstr(text, "[0].yz;") && strstr(text, "[1].xyz;") &&
                strstr(text, "[1].w;"));
    kish_free(rig->engine, text);

    for (int i = 0; i < 1000; i++) kish_use_param(&recipe, "e", values, 3);
    assert_int_equal(recipe.result, KISH_ERROR_LIMIT);
}

static void describe_broken(Recipe* recipe, const void* def) {
    static const Wgsl BROKEN = {"$>shade;result = no_such_name;"};
    (void)def;
    kish_use(recipe, &BROKEN);
    kish_use_param(recipe, "unused", (float[]){0}, 1);
}

static void a_failed_shader_is_named_and_the_rest_is_drawn(void** state) {
    static const kish_cookie DEF = KISH_COOKIE;
    static const MaterialKind BROKEN = {.defaults = &DEF, .def_size = sizeof DEF, .describe = describe_broken};
    Rig* rig = *state;
    add_box(rig, kish_create_material(rig->engine, &BROKEN, NULL), (kish_vec3){0, 0, 0});
    add_box(rig, flat_material(rig, 0, 1, 0), (kish_vec3){0, 0, 2});
    assert_int_equal(kish_render_frame(rig->engine, 0), KISH_ERROR_SHADER);
    assert_error(rig, KISH_ERROR_SHADER, "no_such_name");
    assert_pixel(rig, 32, 32, 0, 255, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(slots_are_filled_in_the_order_of_needs),
        RIG_TEST(parameters_are_packed_without_straddling_a_vector),
        RIG_TEST(a_failed_shader_is_named_and_the_rest_is_drawn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
