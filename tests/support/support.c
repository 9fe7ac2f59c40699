#include "support.h"

#include <ftw.h>
#include <math.h>
#include <png.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// Each block starts with its size.
enum { HEADER_SIZE = 16 };

static void* count_allocation(void* user, void* block, size_t size) {
    Rig* rig = user;
    if (size && ++rig->allocations == rig->fail_allocation) return NULL;
    size_t* header = block ? (size_t*)((char*)block - HEADER_SIZE) : NULL;
    long growth = (long)(size - (header ? *header : 0));
    if (rig->most_bytes && (size > rig->most_bytes || (growth > 0 && rig->live_bytes + growth > (long)rig->most_bytes)))
        return NULL;
    size_t* moved = size ? realloc(header, size + HEADER_SIZE) : NULL;
    if (size && !moved) return NULL;
    rig->live_blocks += (size != 0) - (block != NULL);
    rig->live_bytes += growth;
    if (!size) {
        free(header);
        return NULL;
    }
    *moved = size;
    return (char*)moved + HEADER_SIZE;
}

void open_rig(Rig* rig, const kish_engine_def* def) {
    open_rig_on_device(rig, def, (kish_webgpu){0});
}

void open_rig_on_device(Rig* rig, const kish_engine_def* def, kish_webgpu webgpu) {
    *rig = (Rig){0};
    kish_engine_def settings = def ? *def : kish_default_engine_def();
    settings.adapter = KISH_ADAPTER_SOFTWARE;
    settings.allocator = (kish_allocator){count_allocation, rig};
    kish_error error;
    rig->engine =
        webgpu.device ? kish_create_engine_on_device(&settings, webgpu, &error) : kish_create_engine(&settings, &error);
    if (!rig->engine) fail_msg("%s", error.message);
    rig->surface = kish_create_offscreen(rig->engine, RIG_SIZE, RIG_SIZE);
    rig->scene = kish_create_scene(rig->engine, rig->surface);
    rig->camera = kish_create_free_camera(rig->engine, (kish_vec3){0, 0, -5}, (kish_vec3){0, 0, 0});
    assert_ok(rig, kish_set_camera(rig->engine, rig->scene, rig->camera));
    assert_ok(rig, kish_set_clear_color(rig->engine, rig->scene, (kish_color4){0, 0, 0, 1}));
}

void close_rig(Rig* rig) {
    kish_destroy_engine(rig->engine);
    rig->engine = NULL;
    assert_int_equal(rig->live_blocks, 0);
    assert_int_equal(rig->live_bytes, 0);
}

static char folder[32];

int set_up_folder(void** state) {
    (void)state;
    snprintf(folder, sizeof folder, "/tmp/kish-test-XXXXXX");
    return mkdtemp(folder) ? chdir(folder) : -1;
}

static int remove_entry(const char* path, const struct stat* status, int kind, struct FTW* place) {
    (void)status, (void)kind, (void)place;
    return remove(path);
}

int tear_down_folder(void** state) {
    (void)state;
    return chdir("/") | nftw(folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}

int set_up_rig(void** state) {
    *state = malloc(sizeof(Rig));
    open_rig(*state, NULL);
    return set_up_folder(state);
}

int tear_down_rig(void** state) {
    int status = tear_down_folder(state);
    close_rig(*state);
    free(*state);
    return status;
}

void check_ok(Rig* rig, kish_result result, const char* file, int line) {
    if (result) fail_msg("%s:%d: %s: %s", file, line, kish_result_name(result), kish_get_error(rig->engine)->message);
}

void check_error(Rig* rig, kish_result code, const char* words, const char* file, int line) {
    const kish_error* error = kish_get_error(rig->engine);
    if (error->code != code || !strstr(error->message, words)) {
        fail_msg("%s:%d: wanted %s with \"%s\", but got %s: %s", file, line, kish_result_name(code), words,
                 kish_result_name(error->code), error->message);
    }
    kish_clear_error(rig->engine);
}

void check_pixel(Rig* rig, uint32_t x, uint32_t y, const int rgb[3], const char* file, int line) {
    Picture picture = draw_picture(rig);
    uint8_t got[3];
    memcpy(got, picture.rgba + ((size_t)y * picture.width + x) * 4, sizeof got);
    free(picture.rgba);
    if (abs(got[0] - rgb[0]) > 1 || abs(got[1] - rgb[1]) > 1 || abs(got[2] - rgb[2]) > 1) {
        fail_msg("%s:%d: the pixel is %d %d %d, not %d %d %d", file, line, got[0], got[1], got[2], rgb[0], rgb[1],
                 rgb[2]);
    }
}

void check_vec3(kish_vec3 actual, kish_vec3 expected, const char* file, int line) {
    if (!(kish_length_vec3(kish_subtract_vec3(actual, expected)) < 1e-4F * (1 + kish_length_vec3(expected)))) {
        fail_msg("%s:%d: (%g, %g, %g) is not (%g, %g, %g)", file, line, actual.x, actual.y, actual.z, expected.x,
                 expected.y, expected.z);
    }
}

kish_material flat_material(Rig* rig, float r, float g, float b) {
    kish_standard_def def = kish_default_standard_def();
    def.diffuse = def.specular = (kish_color3){0, 0, 0};
    def.emissive = (kish_color3){r, g, b};
    return kish_create_standard_material(rig->engine, &def);
}

kish_node add_box(Rig* rig, kish_material material, kish_vec3 position) {
    kish_node box = kish_create_box(rig->engine, 1, material);
    assert_ok(rig, kish_set_position(rig->engine, box, position));
    assert_ok(rig, kish_add_to_scene(rig->engine, rig->scene, box));
    return box;
}

void count_frame(kish_engine* engine, float delta_seconds, void* count) {
    (void)engine, (void)delta_seconds;
    ++*(int*)count;
}

Picture draw_picture(Rig* rig) {
    assert_ok(rig, kish_render_frame(rig->engine, 0));
    return read_picture(rig);
}

Picture read_picture(Rig* rig) {
    kish_size size = kish_get_surface_size(rig->engine, rig->surface);
    size_t bytes = (size_t)size.width * size.height * 4;
    Picture picture = {size.width, size.height, malloc(bytes)};
    assert_ok(rig, kish_read_pixels(rig->engine, rig->surface, picture.rgba, bytes));
    return picture;
}

Picture load_picture(const char* path) {
    png_image image = {.version = PNG_IMAGE_VERSION};
    if (!png_image_begin_read_from_file(&image, path)) fail_msg("%s: %s", path, image.message);
    image.format = PNG_FORMAT_RGBA;
    Picture picture = {image.width, image.height, malloc((size_t)image.width * image.height * 4)};
    assert_true(png_image_finish_read(&image, NULL, picture.rgba, 0, NULL));
    return picture;
}

static double rmse_with_stride(Picture a, const uint8_t* b, size_t stride) {
    size_t count = (size_t)a.width * a.height;
    double sum = 0;
    for (size_t i = 0; i < count; i++) {
        for (size_t channel = 0; channel < 3; channel++) {
            int difference = a.rgba[i * 4 + channel] - b[i * stride + channel];
            sum += difference * difference;
        }
    }
    return sqrt(sum / (double)(count * 3));
}

double rmse_between(Picture a, Picture b) {
    return a.width == b.width && a.height == b.height ? rmse_with_stride(a, b.rgba, 4) : INFINITY;
}

double rmse_from_blank(Picture picture) {
    return rmse_with_stride(picture, picture.rgba, 0);
}

void write_file(const char* path, const void* bytes, size_t size) {
    FILE* file = fopen(path, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(bytes, 1, size, file), size);
    assert_int_equal(fclose(file), 0);
}

void write_text(const char* path, const char* text) {
    write_file(path, text, strlen(text));
}

char* read_file(const char* path, size_t* size) {
    FILE* file = fopen(path, "rb");
    assert_non_null(file);
    assert_int_equal(fseek(file, 0, SEEK_END), 0);
    long end = ftell(file);
    if (end < 0) abort();
    size_t length = (size_t)end;
    assert_int_equal(fseek(file, 0, SEEK_SET), 0);
    char* bytes = calloc(length + 1, 1);
    assert_int_equal(fread(bytes, 1, length, file), length);
    assert_int_equal(fclose(file), 0);
    if (size) *size = length;
    return bytes;
}

void copy_file(const char* from, const char* to) {
    size_t size;
    char* bytes = read_file(from, &size);
    write_file(to, bytes, size);
    free(bytes);
}

void restore_quotes(char* json) {
    while ((json = strchr(json, '\''))) *json = '"';
}

void write_json(const char* path, const char* json) {
    char* copy = strdup(json);
    assert_non_null(copy);
    restore_quotes(copy);
    write_text(path, copy);
    free(copy);
}
