// What is wrong with a user's WGSL or its tables is named, with its line, and harms nothing.
#include "shader_rig.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void assert_refused(Rig* rig, const char* wgsl, const char* words) {
    kish_shader_source source = {wgsl, "my.wgsl",
                                 UNIFORMS({"tint", KISH_SHADER_VEC3}, {"image", KISH_SHADER_TEXTURE_2D})};
    assert_int_equal(kish_create_shader(rig->engine, &source).id, 0);
    assert_null(strstr(kish_get_error(rig->engine)->message, "kish"));
    assert_error(rig, KISH_ERROR_SHADER, words);
}

static void a_compile_error_names_and_quotes_the_users_line(void** state) {
    Rig* rig = *state;
    add_box(rig, flat_material(rig, 1, 0, 0), (kish_vec3){0});
    assert_refused(rig, "// one\r\n/* two\n/* three */ */\n" FRAGMENT("\n    return nope;\n"),
                   "my.wgsl:5: no definition in scope for identifier: `nope`\n    return nope;");
    assert_refused(rig, FRAGMENT("\nlet a = 1;\nlet b = tint + uv0;\nreturn vec4f(1);\n"), "my.wgsl:3: Operation Add");
    assert_refused(rig, FRAGMENT("\nlet a = 1;\nlet a = 2;\nreturn vec4f(1);\n"), "my.wgsl:3: redefinition of `a`");
    assert_refused(rig, "\n" FRAGMENT("return fragment();"), "my.wgsl:2: declaration of `fragment` is recursive");
    assert_refused(rig, "\n\nfn fragment() -> vec3f { return tint; }",
                   "my.wgsl:3: this must be fn fragment() -> vec4f");
    assert_refused(rig, "fn surface(s: f32) {}", "my.wgsl:1: this must be fn surface(Surface) -> Surface");
    assert_refused(rig, "\nfn vertex() { position = textureSample(image, image_sampler, uv0).xyz; }",
                   "my.wgsl:2: Uses operations forbidden at this stage (textureSample");
    assert_refused(rig, "\nconst cut_short =", "my.wgsl:2: expected expression");
    assert_pixel(rig, MIDDLE, MIDDLE, 255, 0, 0);
}

static void text_cannot_reach_outside_itself(void** state) {
    Rig* rig = *state;
    assert_refused(rig, "fn vertex() {\n}\n}", "my.wgsl:3: this bracket does not match");
    assert_refused(rig, "\nfn vertex() {\nif true {}", "my.wgsl:2: this bracket is never closed");
    assert_refused(rig, "fn vertex() {}\n/* /* */", "my.wgsl:2: this comment never ends");
    assert_refused(rig, "\n$>shade;", "my.wgsl:2: this line has a character");
    assert_refused(rig, "#define A 1", "my.wgsl:1: this line has a character");
    assert_refused(rig, "const \xFF = 1;", "const ? = 1;");
    assert_refused(rig, "@fragment fn main() {}", "entry points and bindings");
    assert_refused(rig, "@group(1) @binding(9) var t: sampler;", "entry points and bindings");
    assert_refused(rig, "var<workgroup> a: f32;", "only var<private>");
    assert_refused(rig, "override a: f32;", "overrides and directives");
    assert_refused(rig, "const tint = 1;", "already declares this name");
}

static char* repeated(const char* before, const char* part, size_t count, const char* after) {
    char* text = malloc(strlen(before) + strlen(part) * count + strlen(after) + 1);
    char* end = stpcpy(text, before);
    for (size_t i = 0; i < count; i++) end = stpcpy(end, part);
    stpcpy(end, after);
    return text;
}

static void assert_too_much(Rig* rig, char* wgsl, const char* words) {
    assert_refused(rig, wgsl, words);
    free(wgsl);
}

static void what_would_crash_a_compiler_is_refused(void** state) {
    Rig* rig = *state;
    assert_too_much(rig, repeated("const a = 1", "+1", 20000, ";"), "too long for the compiler");
    assert_too_much(rig, repeated("const a = ", "(", 20000, ""), "nest too deeply");
    assert_too_much(rig, repeated("fn vertex() {", "if true {} else ", 10000, "{} }"), "too long for the compiler");
    assert_refused(rig, "var<private> a: array<f32, 100000000>;", "2048 elements");
    assert_refused(rig, "var<private> a: array<array<f32, 0x400>, 1024>;", "2048 elements");
    assert_refused(rig, "var<private> a: array<Row, N>;\nconst N = 1 << 10;\nstruct Row { a: array<f32, 64> }",
                   "my.wgsl:1: an array may have 2048 elements");
    make_shader(rig, (kish_shader_source){"const N = 16; var<private> a: array<array<vec4<f32>, N * 4 + 16>, N / 2>;"});

    char* table = repeated("const table = array(", "-1.,", 1000, ");");
    make_shader(rig, (kish_shader_source){table});
    free(table);
    char* huge = repeated("", " ", 300000, "");
    assert_int_equal(kish_create_shader(rig->engine, &(kish_shader_source){huge}).id, 0);
    assert_error(rig, KISH_ERROR_LIMIT, "262144 bytes");
    free(huge);
}

static void an_endless_loop_ends(void** state) {
    Rig* rig = *state;
    const char* wgsl = FRAGMENT("var turns = 0.; while position.x < 99 { for (;;) { loop { turns += 1; } } }"
                                "return vec4f(f32(turns > 60000), f32(turns > 66000), 0, 1);");
    kish_node box =
        add_box(rig, make_material(rig, (kish_shader_source){wgsl}, (kish_render_state){0}), (kish_vec3){0});
    kish_set_scaling(rig->engine, box, (kish_vec3){0.3F, 0.3F, 0.3F});
    assert_pixel(rig, MIDDLE, MIDDLE, 255, 0, 0);
}

static void assert_table_refused(Rig* rig, kish_shader_source source, kish_result code, const char* words) {
    source.wgsl = "";
    assert_int_equal(kish_create_shader(rig->engine, &source).id, 0);
    assert_error(rig, code, words);
}

static void names_and_values_in_tables_are_checked(void** state) {
    Rig* rig = *state;
    const kish_result INVALID = KISH_ERROR_INVALID_ARGUMENT;
    char* long_name = repeated("", "a", 64, "");
    const char* names[] = {NULL, "",       "a: f32; fn b() {} var<private> c", "a b", "a/**/", "1a", "_a", "fn",
                           "$n", long_name};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        assert_table_refused(rig, (kish_shader_source){UNIFORMS({names[i]})}, INVALID, "is no name");
        assert_table_refused(rig, (kish_shader_source){.defines = &(kish_shader_define){names[i]}, 1}, INVALID,
                             "is no name");
        assert_table_refused(rig, (kish_shader_source){.varyings = &(kish_shader_varying){names[i]}, 1}, INVALID,
                             "is no name");
    }
    free(long_name);
    assert_table_refused(rig, (kish_shader_source){UNIFORMS({"a", KISH_SHADER_TEXTURE_2D}, {"a_sampler"})}, INVALID,
                         "\"a_sampler\" is declared twice");
    assert_table_refused(rig, (kish_shader_source){UNIFORMS({"a", .value = {NAN}})}, INVALID, "a holds NaN");
    assert_table_refused(rig, (kish_shader_source){UNIFORMS({"a", KISH_SHADER_MAT4, .length = UINT32_MAX})},
                         KISH_ERROR_LIMIT, "65536 vectors");
    assert_table_refused(rig, (kish_shader_source){.defines = &(kish_shader_define){"A", KISH_SHADER_U32, -1}, 1},
                         INVALID, "with a value of that type");
    assert_table_refused(rig, (kish_shader_source){.varyings = &(kish_shader_varying){"a", KISH_SHADER_MAT4}, 1},
                         INVALID, "is a varying");
    assert_table_refused(rig, (kish_shader_source){.uniform_count = 1}, INVALID, "is NULL");
}

static void the_users_names_never_clash_with_the_engines(void** state) {
    Rig* rig = *state;
    const char* wgsl = "\xEF\xBB\xBF// caf\xC3\xA9 costs $1\n"
                       "struct Frame { data: f32, x: f32 }\n"
                       "const x = .25; const data = .5; var<private> worlds = Frame(data, x);\n"
                       "fn shade(frame: Frame) -> vec2f { return vec2f(frame.data, frame.x); }\n" FRAGMENT(
                           "return vec4f(shade(worlds).xy, filter * color, 1);");
    kish_shader_source source = {wgsl, UNIFORMS({"filter", .value = {2}}, {"color", .value = {0.5F}})};
    add_box(rig, make_material(rig, source, (kish_render_state){0}), (kish_vec3){0});
    assert_pixel(rig, MIDDLE, MIDDLE, 128, 64, 255);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_compile_error_names_and_quotes_the_users_line),
        RIG_TEST(text_cannot_reach_outside_itself),
        RIG_TEST(what_would_crash_a_compiler_is_refused),
        RIG_TEST(an_endless_loop_ends),
        RIG_TEST(names_and_values_in_tables_are_checked),
        RIG_TEST(the_users_names_never_clash_with_the_engines),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
