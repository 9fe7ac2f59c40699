// What the C tests share. They draw on lavapipe, so their pixels are the same on every machine.
#pragma once

#include <kish/kish.h>
#include <kish/webgpu.h>

#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>
#include <stdatomic.h>

enum { RIG_SIZE = 64, MIDDLE = RIG_SIZE / 2 };

// An engine with a black, 64 x 64 scene and a camera 5 units down -Z. Closing it fails the test if anything leaked.
typedef struct Rig {
    kish_engine* engine;
    kish_surface surface;
    kish_scene scene;
    kish_node camera;

    atomic_long live_blocks, live_bytes;
    atomic_long allocations;     // calls that asked for memory
    atomic_long fail_allocation; // the call of this number gets none; 0 for never
    size_t most_bytes;           // nor does one that would grow the total past this; 0 for no limit
} Rig;

typedef struct Picture {
    uint32_t width, height;
    uint8_t* rgba;
} Picture;

// `def` may be NULL. Its adapter and allocator are replaced.
void open_rig(Rig* rig, const kish_engine_def* def);
// Quicker, for a test that opens many: it shares the device of another. With a NULL device it is open_rig.
void open_rig_on_device(Rig* rig, const kish_engine_def* def, kish_webgpu webgpu);
void close_rig(Rig* rig);

// A test that runs in a temporary folder, and one whose state is also an open Rig.
int set_up_folder(void** state);
int tear_down_folder(void** state);
#define FOLDER_TEST(test) cmocka_unit_test_setup_teardown(test, set_up_folder, tear_down_folder)
int set_up_rig(void** state);
int tear_down_rig(void** state);
#define RIG_TEST(test) cmocka_unit_test_setup_teardown(test, set_up_rig, tear_down_rig)

// Fails with the engine's message unless the call succeeds.
#define assert_ok(rig, call) check_ok(rig, call, __FILE__, __LINE__)
// The engine's latest error has this code, and its message holds `words`. The error is then cleared.
#define assert_error(rig, code, words) check_error(rig, code, words, __FILE__, __LINE__)
// Draws a frame, and checks a pixel to within 1 of 255.
#define assert_pixel(rig, x, y, r, g, b) check_pixel(rig, x, y, (int[]){r, g, b}, __FILE__, __LINE__)
#define assert_vec3(actual, ...) check_vec3(actual, (kish_vec3){__VA_ARGS__}, __FILE__, __LINE__)

void check_ok(Rig* rig, kish_result result, const char* file, int line);
void check_error(Rig* rig, kish_result code, const char* words, const char* file, int line);
void check_pixel(Rig* rig, uint32_t x, uint32_t y, const int rgb[3], const char* file, int line);
void check_vec3(kish_vec3 actual, kish_vec3 expected, const char* file, int line);

// A material that shows this sRGB colour whatever the light, and a unit box of it, added to the rig's scene.
kish_material flat_material(Rig* rig, float r, float g, float b);
kish_node add_box(Rig* rig, kish_material material, kish_vec3 position);
// For kish_on_before_render(). It adds 1 to an int.
void count_frame(kish_engine* engine, float delta_seconds, void* count);

// The caller frees `rgba`. The first draws a frame that takes no time; the second reads the latest.
Picture draw_picture(Rig* rig);
Picture read_picture(Rig* rig);
Picture load_picture(const char* path);
// Over red, green and blue, out of 255.
double rmse_between(Picture a, Picture b);
// Against a frame with nothing but the picture's first pixel.
double rmse_from_blank(Picture picture);

void write_file(const char* path, const void* bytes, size_t size);
void write_text(const char* path, const char* text);
// With a zero after it. The caller frees it.
char* read_file(const char* path, size_t* size);
void copy_file(const char* from, const char* to);

// The tests write JSON with apostrophes, which need no escapes. These turn them into quotes.
void restore_quotes(char* json);
void write_json(const char* path, const char* json);
