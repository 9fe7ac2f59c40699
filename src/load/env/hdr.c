// Environments from Radiance panoramas, which are prefiltered on the GPU.
#include "base/memory.h"
#include "environment/prefilter.h"
#include "load/env/formats.h"
#include "load/env/rgbe.h"

enum { DEFAULT_FACE_SIZE = 256, MIN_FACE_SIZE = 16, MAX_FACE_SIZE = 2048 };

// The power of two that brings the brightest pixel within half floats. Its limit spares the dark ones their precision.
static float headroom_of(const Panorama* panorama) {
    enum { LARGEST_THAT_FITS = 128 + 15, MAX_SHIFT = 10 };
    uint8_t exponent = LARGEST_THAT_FITS;
    for (size_t i = 0; i < (size_t)panorama->width * panorama->height; i++)
        exponent = KISH_MAX(exponent, panorama->pixels[i][3]);
    return (float)(1 << KISH_MIN(exponent - LARGEST_THAT_FITS, MAX_SHIFT));
}

static kish_result fill(kish_engine* engine, Environment* environment, const Panorama* panorama, uint32_t size,
                        Texture* flat, Texture* cube) {
    EnvironmentTerms terms = {.size = (float)size, DEFAULT_LEVEL_SCALE, headroom_of(panorama)};
    KISH_TRY(kish_set_environment_terms(engine, environment, &terms));
    KISH_TRY(kish_begin_texture(
        engine, flat,
        (ImageDef){panorama->width, panorama->height, WGPUTextureFormat_RGBA8Uint, .usage = IMAGE_USAGE_SAMPLED}));
    kish_write_image(engine, flat->image, 0, 0, panorama->width, panorama->height, 4, (const void*)panorama->pixels);
    kish_show_texture(flat);

    KISH_TRY(kish_begin_texture(engine, cube, kish_computed_cube(size)));
    Bindings bindings = {2, {BINDING_UNIFORM, BINDING_TEXTURE_2D}, {environment->terms, flat->view}};
    KISH_TRY(kish_compute_level(engine, &kish_wgsl_panorama_to_cube, bindings, cube, 0, 0));
    KISH_TRY(kish_draw_mipmaps(engine, cube));
    kish_show_texture(cube);
    KISH_TRY(kish_prefilter(engine, environment, cube));
    kish_show_environment(engine, environment);
    return KISH_OK;
}

void kish_read_hdr_environment(Load* load) {
    uint32_t size = ((EnvironmentLoad*)load)->size;
    Panorama panorama = {0};
    Texture flat = {0}, cube = {0};
    if (kish_read_rgbe(load, &panorama)) {
        kish_check_load(
            load, fill(load->engine, kish_target_of(load), &panorama, size ? size : DEFAULT_FACE_SIZE, &flat, &cube));
    }
    kish_empty_texture(&flat);
    kish_empty_texture(&cube);
    kish_free(load->engine, (void*)panorama.pixels);
}

static Load* start(kish_engine* engine, const char* path, uint32_t face_size, const kish_load_options* options) {
    static const LoadType TYPE = {sizeof(EnvironmentLoad), kish_start_fetch, .stages = {kish_read_hdr_environment}};
    if (face_size && (face_size < MIN_FACE_SIZE || face_size > MAX_FACE_SIZE || face_size & (face_size - 1))) {
        KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "the face size must be a power of two from %d to %d",
                  MIN_FACE_SIZE, MAX_FACE_SIZE);
        return NULL;
    }
    Load* load = kish_start_environment_load(engine, &TYPE, path, options);
    if (load) ((EnvironmentLoad*)load)->size = face_size;
    return load;
}

kish_environment kish_start_loading_hdr_environment(kish_engine* engine, const char* path, uint32_t face_size,
                                                    const kish_load_options* options) {
    return (kish_environment){kish_target_id(start(engine, path, face_size, options))};
}

kish_environment kish_load_hdr_environment(kish_engine* engine, const char* path, uint32_t face_size,
                                           const kish_load_options* options) {
    return (kish_environment){kish_complete_load(start(engine, path, face_size, options))};
}
