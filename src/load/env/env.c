// Babylon's .env: a signature, a JSON manifest that ends in a zero, then an image for each face of each level.
#include "environment/environment.h"
#include "gpu/blit.h"
#include "load/json_reader.h"

#include <string.h>

enum { MAX_LEVELS = 15, FACES = 6 };

typedef struct EnvLoad {
    Load load;
    uint32_t size, levels;
    const Json* images;
    const Fetch* faces[MAX_LEVELS * FACES];
} EnvLoad;

// Babylon.js shades with the stored polynomial's linear part times 3/2 and its quadratic part, less the mean, times 4.
static void read_irradiance(Load* load, const Json* json, f32x4 terms[TERM_COUNT]) {
    static const char NAMES[TERM_COUNT][3] = {"x", "y", "z", "xx", "yy", "zz", "xy", "yz", "zx"};
    for (int i = 0; i < TERM_COUNT; i++)
        kish_read_floats(load, kish_require(load, json, NAMES[i]), NAMES[i], (float*)&terms[i], 3);
    f32x4 three_means = terms[TERM_XX] + terms[TERM_YY] + terms[TERM_ZZ];
    for (int axis = 0; axis < 3; axis++) {
        terms[TERM_X + axis] *= 1.5F;
        terms[TERM_XX + axis] = terms[TERM_XX + axis] * 4 - three_means;
        terms[TERM_XY + axis] *= 4;
    }
}

static void request_faces(EnvLoad* env, const uint8_t* bytes, size_t size) {
    Load* load = &env->load;
    env->levels = kish_count_levels(env->size, env->size);
    if (env->levels > MAX_LEVELS || env->size != 1U << (env->levels - 1) ||
        kish_count_of(env->images) != env->levels * FACES) {
        KISH_MALFORMED(load, env->images, "a width of %u and %u images do not make a cube with all its levels",
                       env->size, kish_count_of(env->images));
    }
    for (uint32_t i = 0; i < env->levels * FACES && !load->result; i++) {
        const Json* image = &env->images->items[i];
        uint32_t position = kish_read_uint(load, image, "position", 0),
                 length = kish_read_uint(load, image, "length", 0);
        if ((uint64_t)position + length > size) {
            KISH_FAIL_AT(load, image, KISH_ERROR_TRUNCATED, "the file is cut short before this image ends");
            return;
        }
        env->faces[i] = kish_request(load, kish_start_image_fetch, image, NULL, bytes + position, length);
    }
}

static void read_manifest(Load* load) {
    static const uint8_t SIGNATURE[] = {0x86, 0x16, 0x87, 0x96, 0xF6, 0xD6, 0x96, 0x36};
    const uint8_t* bytes = load->file->bytes;
    size_t size = load->file->size, end = sizeof SIGNATURE;
    if (size < end || memcmp(bytes, SIGNATURE, end) != 0) KISH_MALFORMED(load, NULL, "it is not a Babylon .env file");
    while (end < size && bytes[end]) end++;
    if (end >= size) {
        KISH_FAIL_AT(load, NULL, KISH_ERROR_TRUNCATED, "the file is cut short inside its manifest");
        return;
    }
    const Json* json = kish_read_json(load, bytes + sizeof SIGNATURE, end - sizeof SIGNATURE);
    uint32_t version = kish_read_uint(load, json, "version", 1);
    if (version > 2) KISH_FAIL_AT(load, NULL, KISH_ERROR_UNSUPPORTED, "version %u of .env is not supported", version);

    EnvLoad* env = (EnvLoad*)load;
    Environment* environment = kish_target_of(load);
    const Json* specular = kish_read_value(load, kish_require(load, json, "specular"), "specular", JSON_OBJECT);
    env->size = kish_read_uint(load, kish_require(load, json, "width"), "width", 0);
    env->images = kish_read_value(load, specular, "mipmaps", JSON_ARRAY);
    environment->size = (float)env->size;
    environment->level_scale = kish_read_float(load, specular, "lodGenerationScale", 0.8F);
    read_irradiance(load, kish_read_value(load, json, "irradiance", JSON_OBJECT), environment->irradiance);
    request_faces(env, bytes + end + 1, size - end - 1);
}

static void decode_faces(EnvLoad* env, WGPUTexture encoded, WGPUTexture cube) {
    Load* load = &env->load;
    for (uint32_t i = 0; i < env->levels * FACES; i++) {
        const Fetch* face = env->faces[i];
        uint32_t size = env->size >> (i / FACES);
        if (face->width != size || face->height != size) {
            KISH_MALFORMED(load, &env->images->items[i], "the image is %u x %u, not %u x %u", face->width, face->height,
                           size, size);
            return;
        }
        WGPUTexelCopyTextureInfo destination = {encoded, i / FACES, {0, 0, i % FACES}, WGPUTextureAspect_All};
        kish_upload_image(&kish_gpu(load->engine)->device, face, &destination);
    }
    Blit blit = {&kish_wgsl_decode_rgbd, encoded, cube, WGPUTextureFormat_RGBA16Float, env->levels, .layers = FACES};
    if (kish_check_load(load, kish_blit(load->engine, &blit))) {
        ((Environment*)kish_target_of(load))->cube = kish_view_image(cube, WGPUTextureViewDimension_Cube);
    }
}

static void upload(Load* load) {
    EnvLoad* env = (EnvLoad*)load;
    if (env->faces[0]->width != env->size) { // before a false width can claim a huge texture
        KISH_MALFORMED(load, env->images, "the first image is %u wide, not %u", env->faces[0]->width, env->size);
        return;
    }
    ImageDef def = {env->size,           env->size, WGPUTextureFormat_RGBA8Unorm,
                    IMAGE_USAGE_SAMPLED, FACES,     .levels = env->levels};
    WGPUTexture encoded = kish_create_image(load->engine, &def);
    WGPUTexture cube = encoded ? kish_create_environment_image(load->engine, env->size) : NULL;
    if (cube) {
        decode_faces(env, encoded, cube);
        wgpuTextureRelease(cube);
    } else {
        load->result = kish_failure(load->engine);
    }
    if (encoded) wgpuTextureRelease(encoded);
}

static Load* start(kish_engine* engine, const char* path, const kish_load_options* options) {
    static const LoadType TYPE = {sizeof(EnvLoad), kish_start_fetch, .stages = {read_manifest, upload}};
    return kish_start_load(engine, &TYPE, kish_create_empty_environment(engine), path, options);
}

kish_environment kish_start_loading_environment(kish_engine* engine, const char* path,
                                                const kish_load_options* options) {
    return (kish_environment){kish_target_id(start(engine, path, options))};
}

kish_environment kish_load_environment(kish_engine* engine, const char* path, const kish_load_options* options) {
    return (kish_environment){kish_complete_load(start(engine, path, options))};
}
