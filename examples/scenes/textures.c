// Textures from PNG, WebP, one colour and pixels that change, under each kind of sampler, before a cube of pixels.
#include "props.h"

#include <string.h>

enum { SIDE = 8, PATCH = 3 };

// Each face has its own tint, and grows lighter downwards.
static void add_sky(const Gallery* gallery) {
    uint8_t pixels[6 * SIDE * SIDE][4];
    for (int i = 0; i < 6 * SIDE * SIDE; i++) {
        int face = i / (SIDE * SIDE), row = i / SIDE % SIDE;
        memcpy(pixels[i],
               (uint8_t[]){(uint8_t)(row * 14), (uint8_t)(face * 8 + row * 6), (uint8_t)(70 + i % SIDE * 6), 255}, 4);
    }
    kish_skybox_def sky = kish_default_skybox_def();
    sky.cube = kish_create_cube_texture(gallery->engine, SIDE, pixels);
    sky.dither = false;
    kish_add_to_scene(gallery->engine, gallery->scene, kish_create_skybox(gallery->engine, &sky));
}

void build_textures(const Gallery* gallery) {
    kish_engine* engine = gallery->engine;
    add_orbit_camera(gallery, -1.65F, 1.5F, 3.4F);
    add_sky(gallery);
    const kish_color_space srgb = KISH_COLOR_SPACE_SRGB;
    kish_texture png = kish_start_loading_texture(engine, ASSET("tile.png"), srgb, NULL);
    kish_texture webp = kish_start_loading_texture(engine, ASSET("tile.webp"), srgb, NULL);
    const kish_sampler blocky = {KISH_WRAP_CLAMP, KISH_WRAP_CLAMP, .mag_filter = KISH_FILTER_NEAREST,
                                 .min_filter = KISH_FILTER_NEAREST, .mip_filter = KISH_MIP_NEAREST};
    add_screen(gallery, 0, (kish_map){webp}, 1);
    add_screen(gallery, 1, (kish_map){png, {KISH_WRAP_MIRROR, KISH_WRAP_MIRROR}}, 3);
    add_screen(gallery, 2, (kish_map){png, {KISH_WRAP_CLAMP, KISH_WRAP_REPEAT}}, 2);
    add_screen(gallery, 3, (kish_map){png, {.anisotropy = 16}}, 9);
    add_screen(gallery, 4, (kish_map){png, {.mip_filter = KISH_MIP_NONE, .anisotropy = 1}}, 9);
    add_screen(gallery, 5, (kish_map){kish_create_solid_texture(engine, (kish_color4){0.2F, 0.6F, 0.4F, 1}, srgb)}, 1);

    uint8_t pixels[SIDE * SIDE][4], patch[PATCH * PATCH][4];
    for (int i = 0; i < SIDE * SIDE * 4; i++)
        pixels[i / 4][i % 4] = (uint8_t[]){(uint8_t)(i / 4 % SIDE * 32), (uint8_t)i, 160, 255}[i % 4];
    for (int i = 0; i < PATCH * PATCH * 4; i++) patch[i / 4][i % 4] = 255;
    kish_texture changed = kish_create_texture(engine, SIDE, SIDE, pixels, srgb);
    add_screen(gallery, 6, (kish_map){kish_create_texture(engine, SIDE, SIDE, pixels, srgb), blocky}, 1);
    add_screen(gallery, 7, (kish_map){changed, blocky}, 1);
    kish_update_texture(engine, changed, 4, 1, PATCH, PATCH, patch);
}
