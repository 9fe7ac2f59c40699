// EXT_lights_image_based: a prefiltered environment for the file's scene, with a face's layout as in an .env file.
#include "load/env/formats.h"
#include "load/env/rgbd.h"
#include "load/gltf/keep.h"
#include "math/handedness.h"

static const char NAME[] = "EXT_lights_image_based";

enum { HARMONICS = 9 };

typedef struct ImageLight {
    Object object;
    Environment* environment;
    float intensity;
    kish_quat rotation;

    // While it loads.
    const Json* levels;
    EnvironmentTerms terms;
    const Fetch* faces[MAX_ENV_LEVELS * CUBE_FACES];
} ImageLight;

static void finish_light(kish_engine* engine, void* object) {
    kish_release(engine, ((ImageLight*)object)->environment);
}

static const ObjectType TYPE = {KISH_TEXT("image-based light"), finish_light};

// From spherical harmonics of irradiance, ordered by band and then from m = -l.
static void read_irradiance(Load* load, const Json* json, f32x4 terms[TERM_COUNT]) {
    static const float BASIS[HARMONICS] = {0.282095F,  -0.488603F, 0.488603F,  -0.488603F, 1.092548F,
                                           -1.092548F, 0.315392F,  -1.092548F, 0.546274F};
    const char* key = "irradianceCoefficients";
    const Json* list = kish_read_value(load, kish_require(load, json, key), key, JSON_ARRAY);
    if (list && list->count != HARMONICS) KISH_MALFORMED(load, list, "it must hold 9 colours, not %u", list->count);
    f32x4 bands[HARMONICS] = {0};
    for (uint32_t i = 0; list && i < HARMONICS && !load->result; i++) {
        kish_read_floats(load, &list->items[i], NULL, (float*)&bands[i], 3);
        bands[i] *= BASIS[i] / KISH_PI;
    }
    terms[TERM_X] = bands[3];
    terms[TERM_Y] = bands[1];
    terms[TERM_Z] = bands[2];
    terms[TERM_XX] = bands[0] - bands[6] + bands[8];
    terms[TERM_YY] = bands[0] - bands[6] - bands[8];
    terms[TERM_ZZ] = bands[0] + bands[6] * 2;
    terms[TERM_XY] = bands[4];
    terms[TERM_YZ] = bands[5];
    terms[TERM_ZX] = bands[7];
}

static void request_faces(Gltf* gltf, const Json* json, ImageLight* light) {
    Load* load = &gltf->load;
    uint32_t size = kish_read_uint(load, kish_require(load, json, "specularImageSize"), "specularImageSize", 1);
    light->levels = kish_read_value(load, kish_require(load, json, "specularImages"), "specularImages", JSON_ARRAY);
    uint32_t levels = kish_count_of(light->levels), most = kish_count_levels(size, size);
    if (!size || size & (size - 1) || !levels || levels > KISH_MIN(most, MAX_ENV_LEVELS)) {
        KISH_MALFORMED(load, json, "a size of %u and %u levels do not make a cube", size, levels);
        return;
    }
    light->terms.size = (float)size;
    light->terms.level_scale = (float)(levels - 1) / (float)KISH_MAX(most - 1, 1);
    for (uint32_t i = 0; i < levels * CUBE_FACES && !load->result; i++) {
        const Json* level = &light->levels->items[i / CUBE_FACES];
        if (level->type != JSON_ARRAY || level->count != CUBE_FACES)
            KISH_MALFORMED(load, level, "it must hold 6 images");
        const Json* face = load->result ? NULL : &level->items[i % CUBE_FACES];
        const Json* image = kish_gltf_link(gltf, face, NULL, GLTF_IMAGES);
        const char* uri = kish_read_string(load, image, "uri");
        Bytes bytes = kish_gltf_read_image_view(gltf, uri ? NULL : image);
        light->faces[i] = kish_request(load, kish_start_image_fetch, image, uri, bytes.data, bytes.size);
    }
}

static void read_light(Gltf* gltf) {
    Load* load = &gltf->load;
    const Json* lights = kish_read_value(load, kish_gltf_extension(gltf, load->json, NAME), "lights", JSON_ARRAY);
    const Json* extension = kish_gltf_extension(gltf, kish_gltf_chosen_scene(gltf), NAME);
    const Json* json = kish_read_link(load, kish_require(load, extension, "light"), "light", lights);
    if (!json) return;
    ImageLight* light = gltf->image_light = kish_create_object(load->engine, &TYPE, sizeof *light);
    if (!kish_gltf_made(gltf, kish_id_of(light)) || !light) return;
    light->intensity = kish_read_float(load, json, "intensity", 1);
    if (light->intensity < 0) KISH_MALFORMED(load, json, "its intensity is negative");
    light->rotation.w = 1;
    kish_read_floats(load, json, "rotation", &light->rotation.x, 4);
    light->rotation.w *= KISH_AHEAD; // Babylon.js turns it the other way in a right-handed scene
    read_irradiance(load, json, light->terms.irradiance);
    request_faces(gltf, json, light);
}

static void upload_light(Gltf* gltf) {
    Load* load = &gltf->load;
    ImageLight* light = gltf->image_light;
    if (!light) return;
    Environment* environment = light->environment = kish_retain(kish_create_empty_environment(load->engine));
    kish_disown(load->engine, environment);
    if (!kish_gltf_made(gltf, kish_id_of(environment))) return;
    kish_fill_from_rgbd(load, light->levels, environment, &light->terms, light->faces, light->levels->count);
    kish_gltf_keep(gltf, (uint32_t)gltf->content.id, &TYPE, light);
}

static void end(Gltf* gltf) {
    kish_disown(gltf->load.engine, gltf->image_light);
}

const kish_gltf_feature* kish_gltf_lights_image_based(void) {
    static const kish_gltf_feature FEATURE = {
        NAME, {[GLTF_BUFFERS_READ] = read_light, [GLTF_NODES_DRESSED] = upload_light, [GLTF_ENDED] = end}};
    return &FEATURE;
}

bool kish_has_gltf_environment(kish_engine* engine, kish_node root) {
    return kish_gltf_kept_below(engine, root, &TYPE);
}

kish_result kish_use_gltf_environment(kish_engine* engine, kish_scene scene, kish_node root) {
    if (!kish_resolve_node(engine, root)) return kish_failure(engine);
    const ImageLight* light = kish_gltf_kept_below(engine, root, &TYPE);
    if (!light) return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "the model has no environment");
    KISH_TRY(kish_set_environment(engine, scene, (kish_environment){kish_id_of(light->environment)}));
    KISH_TRY(kish_set_environment_orientation(engine, scene, light->rotation));
    return kish_set_environment_intensity(engine, scene, light->intensity);
}
