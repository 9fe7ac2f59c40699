// For tests of textures and environments: building small files, and reading texels off the rig's picture.
#pragma once

#include "support.h"

// A file in the making. Numbers are little-endian.
typedef struct SmallFile {
    uint8_t data[8192];
    size_t size;
} SmallFile;

void put_bytes(SmallFile* file, const void* bytes, size_t size);
#define PUT(file, Type, ...) put_bytes(file, (const Type[]){__VA_ARGS__}, sizeof((const Type[]){__VA_ARGS__}))
// A lossless WebP image of one colour.
void put_solid_webp(SmallFile* file, uint32_t width, uint32_t height, const uint8_t rgba[4]);
// The DX10 form of the header.
void put_dds_header(SmallFile* file, uint32_t dxgi_format, uint32_t width, uint32_t height, uint32_t levels, bool cube);
// Options that load it, for the length of one call.
#define FROM(file) (&(kish_load_options){.bytes = (file).data, .size = (file).size})

// Fills the rig's view with a square of this material, which it releases, and removes the square before.
void show_material(Rig* rig, kish_material material);
// The same for a glowing, unfiltered texture, over black.
void show_texture(Rig* rig, kish_texture texture);

// A rig that counts the warnings that the file `path` was shrunk.
typedef struct WarnedRig {
    Rig rig;
    const char* path;
    int shrinkings;
} WarnedRig;

Rig* open_warned_rig(WarnedRig* warned);

// How a linear value from 0 to 1 is displayed.
int displayed(double value);
// Checks the shown texture, of linear bytes, at a point from 0 to 1 each way.
#define assert_texel(rig, u, v, r, g, b)                                                                               \
    assert_pixel(rig, (uint32_t)((u) * RIG_SIZE), (uint32_t)((v) * RIG_SIZE), displayed((r) / 255.),                   \
                 displayed((g) / 255.), displayed((b) / 255.))

// The path of a public file, in a buffer that the next call reuses. It skips the test if they are not there.
const char* public_file(const char* path);
