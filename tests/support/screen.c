#include "screen.h"

#include "gallery.h"

#include <math.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

void put_bytes(SmallFile* file, const void* bytes, size_t size) {
    assert_true(size <= sizeof file->data - file->size);
    memcpy(file->data + file->size, bytes, size);
    file->size += size;
}

void put_solid_webp(SmallFile* file, uint32_t width, uint32_t height, const uint8_t rgba[4]) {
    put_bytes(file, "RIFF\x1A\0\0\0WEBPVP8L\x0E\0\0\0\x2F", 21);
    PUT(file, uint32_t, (width - 1) | (height - 1) << 14 | 1 << 28);
    // After three flags, a code of one symbol for each of green, red, blue, alpha and distance.
    uint64_t codes = (uint64_t)1 << 47;
    for (int i = 0; i < 4; i++) codes |= (uint64_t)(5 | rgba[i < 2 ? 1 - i : i] << 3) << (3 + 11 * i);
    PUT(file, uint64_t, codes);
    PUT(file, uint8_t, 0);
}

void put_dds_header(SmallFile* file, uint32_t dxgi_format, uint32_t width, uint32_t height, uint32_t levels,
                    bool cube) {
    const uint32_t words[37] = {
        0x20534444,         124, 0x21007,      height, width, [7] = levels, [19] = 32, 4, 0x30315844,
        [32] = dxgi_format, 3,   cube ? 4 : 0, 1};
    put_bytes(file, words, sizeof words);
}

void show_material(Rig* rig, kish_material material) {
    static kish_node square;
    static const float HALF = 2.113966F; // the rig's camera sees this far from the middle
    assert_ok(rig, kish_get_error(rig->engine)->code);
    kish_destroy_node(rig->engine, square); // which is stale in a new rig
    kish_clear_error(rig->engine);
    kish_geometry geometry = kish_create_geometry(
        rig->engine,
        &(kish_geometry_data){4, (const float[]){-HALF, HALF, 0, -HALF, -HALF, 0, HALF, -HALF, 0, HALF, HALF, 0},
                              (const float[]){0, 0, -1, 0, 0, -1, 0, 0, -1, 0, 0, -1},
                              .uvs = (const float[]){0, 0, 0, 1, 1, 1, 1, 0}, .index_count = 6,
                              .indices = (const uint32_t[]){0, 1, 2, 0, 2, 3}});
    square = kish_create_mesh(rig->engine, geometry, material);
    assert_ok(rig, kish_add_to_scene(rig->engine, rig->scene, square));
    kish_release_geometry(rig->engine, geometry);
    kish_release_material(rig->engine, material);
}

void show_texture(Rig* rig, kish_texture texture) {
    kish_pbr_def def = kish_default_pbr_def();
    def.emissive = (kish_color3){1, 1, 1};
    def.alpha_mode = KISH_ALPHA_BLEND;
    def.emissive_map = def.base_color_map =
        (kish_map){texture, {.mag_filter = KISH_FILTER_NEAREST, .mip_filter = KISH_MIP_NEAREST}};
    show_material(rig, kish_create_pbr_material(rig->engine, &def));
}

static void count_shrinkings(void* user, kish_log_level level, kish_result code, const char* message) {
    (void)code;
    WarnedRig* warned = user;
    warned->shrinkings += level == KISH_LOG_WARNING && strstr(message, warned->path) && strstr(message, "shrunk");
}

Rig* open_warned_rig(WarnedRig* warned) {
    kish_engine_def def = kish_default_engine_def();
    def.logger = (kish_logger){count_shrinkings, warned};
    open_rig(&warned->rig, &def);
    return &warned->rig;
}

int displayed(double value) {
    return (int)lround(255 * pow(value, 1 / 2.2));
}

const char* public_file(const char* path) {
    static char whole[1024];
    if (access(GALLERY_PUBLIC_ASSETS, F_OK) != 0) skip();
    snprintf(whole, sizeof whole, "%s/%s", GALLERY_PUBLIC_ASSETS, path);
    return whole;
}
