// Babylon's .env: a signature, a JSON manifest that ends in a zero, then an image for each face of each level.
#include "load/env/formats.h"
#include "load/env/rgbd.h"

#include <string.h>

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

static void request_faces(EnvironmentLoad* env, const uint8_t* bytes, size_t size) {
    Load* load = &env->load;
    uint32_t levels = kish_count_levels(env->size, env->size);
    if (levels > MAX_ENV_LEVELS || env->size != 1U << (levels - 1) ||
        kish_count_of(env->images) != levels * CUBE_FACES) {
        KISH_MALFORMED(load, env->images, "a width of %u and %u images do not make a cube with all its levels",
                       env->size, kish_count_of(env->images));
    }
    for (uint32_t i = 0; i < levels * CUBE_FACES && !load->result; i++) {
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

void kish_read_env_manifest(Load* load) {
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

    EnvironmentLoad* env = (EnvironmentLoad*)load;
    const Json* specular = kish_read_value(load, kish_require(load, json, "specular"), "specular", JSON_OBJECT);
    env->size = kish_read_uint(load, kish_require(load, json, "width"), "width", 0);
    env->images = kish_read_value(load, specular, "mipmaps", JSON_ARRAY);
    env->terms.size = (float)env->size;
    env->terms.level_scale = kish_read_float(load, specular, "lodGenerationScale", DEFAULT_LEVEL_SCALE);
    env->irradiance = kish_read_value(load, json, "irradiance", JSON_OBJECT);
    if (!env->irradiance && !env->can_measure) {
        KISH_FAIL_AT(load, NULL, KISH_ERROR_UNSUPPORTED,
                     "it has no \"irradiance\"; kish_load_any_environment can measure that from its faces");
    }
    read_irradiance(load, env->irradiance, env->terms.irradiance);
    request_faces(env, bytes + end + 1, size - end - 1);
}

void kish_upload_env_faces(Load* load) {
    const EnvironmentLoad* env = (EnvironmentLoad*)load;
    kish_fill_from_rgbd(load, env->images, kish_target_of(load), &env->terms, env->faces,
                        env->images->count / CUBE_FACES);
}

static const LoadType ENV = {sizeof(EnvironmentLoad), kish_start_fetch,
                             .stages = {kish_read_env_manifest, kish_upload_env_faces}};

kish_environment kish_start_loading_environment(kish_engine* engine, const char* path,
                                                const kish_load_options* options) {
    return (kish_environment){kish_target_id(kish_start_environment_load(engine, &ENV, path, options))};
}

kish_environment kish_load_environment(kish_engine* engine, const char* path, const kish_load_options* options) {
    return (kish_environment){kish_complete_load(kish_start_environment_load(engine, &ENV, path, options))};
}
