// The tables have the form of Babylon.js's, which shows in its pictures: 256 texels a side, 8-bit gamma values, and
// each row holding the roughness of the next. Filling them here takes less time than a shader would take to compile.
#include "material/pbr/lobe_table.h"

#include "base/memory.h"
#include "gpu/image.h"
#include "math/half.h"

#include <math.h>

enum { SIZE = 256, STEPS = 1024 }; // of gamma, with 1 at 255; sheen goes far above that

typedef struct Table {
    uint16_t texels[SIZE][SIZE][2];
    uint16_t decoded[STEPS];
    float knots[KNOTS][KNOTS][2];
} Table;

static void fill_table(Table* table, KnotRowFn integrate) {
    for (int y = 0; y < KNOTS; y++) {
        float roughness = (float)y / (KNOTS - 1);
        integrate(roughness * roughness + 0.0005F, table->knots[y]); // as alpha_of in pbr.wgsl
        for (int i = 0; i < KNOTS * 2; i++) {
            float* value = &table->knots[y][i / 2][i % 2];
            *value = 255 * powf(*value, 1 / 2.2F);
        }
    }
    for (int i = 0; i < STEPS; i++) table->decoded[i] = kish_to_half(powf((float)i / 255, 2.2F));

    for (int y = 0; y < SIZE; y++) {
        float height = KISH_MIN(((float)y + 1.5F) / SIZE, 1) * (KNOTS - 1);
        int row = KISH_MIN((int)height, KNOTS - 2);
        float down = height - (float)row;
        for (int x = 0; x < SIZE; x++) {
            float place = sqrtf(((float)x + 0.5F) / SIZE) * (KNOTS - 1), across = place - (float)(int)place;
            for (int channel = 0; channel < 2; channel++) {
                float (*above)[2] = &table->knots[row][(int)place], (*below)[2] = &table->knots[row + 1][(int)place];
                float left = above[0][channel] + (below[0][channel] - above[0][channel]) * down;
                float right = above[1][channel] + (below[1][channel] - above[1][channel]) * down;
                int step = (int)rintf(left + (right - left) * across);
                table->texels[y][x][channel] = table->decoded[KISH_MIN(step, STEPS - 1)];
            }
        }
    }
}

WGPUTextureView kish_get_lobe_table(kish_engine* engine, KnotRowFn integrate) {
    Cache* cache = &kish_gpu(engine)->lasting;
    CacheEntry* entry = kish_look_up(engine, cache, kish_hash(0, (const void*)&integrate, sizeof integrate));
    if (!entry || entry->object) return entry ? entry->object : NULL;
    Table* table = kish_allocate(engine, sizeof *table);
    ImageDef def = {SIZE, SIZE, WGPUTextureFormat_RG16Float, .usage = IMAGE_USAGE_SAMPLED};
    WGPUTexture image = table ? kish_create_image(engine, &def) : NULL;
    WGPUTextureView view = NULL;
    if (image) {
        fill_table(table, integrate);
        kish_write_image(engine, image, 0, 0, SIZE, SIZE, sizeof table->texels[0][0], table->texels);
        view = wgpuTextureCreateView(image, NULL);
        wgpuTextureRelease(image);
    }
    kish_free(engine, table);
    return kish_fill_entry(cache, entry, view, KISH_RELEASER(wgpuTextureViewRelease));
}
