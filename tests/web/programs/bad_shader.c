// A shader and a plug-in that do not compile, beside a shader that does. It prints what it finds.
#include <kish/kish.h>
#include <stdio.h>
#include <string.h>

enum { WIDTH = 48, HEIGHT = 16 };

static kish_shader shaders[3];

static void print_first_line(void* user, kish_log_level level, kish_result code, const char* message) {
    (void)user, (void)level;
    printf("%s %.*s\n", kish_result_name(code), (int)strcspn(message, "\n"), message);
}

static void stop_once_compiled(kish_engine* engine, float delta_seconds, void* user) {
    (void)delta_seconds, (void)user;
    for (int i = 0; i < 3; i++) {
        if (kish_get_shader_state(engine, shaders[i]) == KISH_SHADER_COMPILING) return;
    }
    kish_stop_engine(engine);
}

int main(void) {
    static const kish_shader_uniform UNIFORMS[] = {
        {"gain", .value = {1}}, {"image", KISH_SHADER_TEXTURE_2D}, {"steps", KISH_SHADER_I32, {2}, 4}};
    static const kish_shader_define DEFINES[] = {{"HALF", KISH_SHADER_F32, 0.5}, {"ON", KISH_SHADER_BOOL, 1}};
    static const char* const SOURCES[][2] = {
        {"good",
         "fn light(light: Light) {}\nfn fragment() -> vec4f {\nvar sum = vec4f();\n"
         "for (var i = 0; i < steps[1] && ON; i++) { sum += textureSample(image, image_sampler, uv0) * HALF; }\n"
         "if gain > 0 { return sum * vec4f(0, shadow_at(position), 0, 1); }\nreturn vec4f();\n}"},
        {"bad", "// one\nfn fragment() -> vec4f {\n    return vec4f(gain) + missing;\n}"},
        {"plugin", "\nfn finish(c: vec3f) -> vec3f { return c; }"},
    };
    kish_engine_def def = kish_default_engine_def();
    def.logger.write = print_first_line;
    kish_engine* engine = kish_create_engine(&def, NULL);
    kish_surface surface = kish_create_offscreen(engine, WIDTH, HEIGHT);
    kish_scene scene = kish_create_scene(engine, surface);
    kish_set_clear_color(engine, scene, (kish_color4){0, 0, 1, 1});
    kish_set_camera(engine, scene, kish_create_arc_rotate_camera(engine, -1.5708F, 1.5708F, 2, (kish_vec3){0}));

    for (int i = 0; i < 3; i++) {
        shaders[i] =
            kish_create_shader(engine, &(kish_shader_source){SOURCES[i][1], SOURCES[i][0], UNIFORMS, 3, DEFINES, 2});
        kish_standard_def red = kish_default_standard_def();
        red.emissive.r = 1;
        kish_material material = i < 2 ? kish_create_shader_material(engine, &(kish_shader_material_def){shaders[i]})
                                       : kish_create_standard_material(engine, &red);
        if (i == 2) kish_set_material_plugin(engine, material, shaders[i], NULL);
        kish_node box = kish_create_box(engine, 1, material);
        kish_set_position(engine, box, (kish_vec3){(float)(i - 1) * 1.5F, 0, 0});
        kish_add_to_scene(engine, scene, box);
    }
    kish_on_before_render(engine, scene, stop_once_compiled, NULL);
    printf("loop: %s\n", kish_result_name(kish_run_engine(engine)));

    static uint8_t pixels[HEIGHT][3][WIDTH / 3][4];
    kish_read_pixels(engine, surface, pixels, sizeof pixels);
    for (int i = 0; i < 3; i++) {
        const uint8_t* pixel = pixels[HEIGHT / 2][i][WIDTH / 6];
        printf("%s shows %d %d %d\n", SOURCES[i][0], pixel[0], pixel[1], pixel[2]);
    }
    kish_destroy_engine(engine);
    puts("end");
    return 0;
}
