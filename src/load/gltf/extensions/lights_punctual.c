// KHR_lights_punctual.
#include "base/memory.h"
#include "load/gltf/mounts.h"

#include <float.h>
#include <kish/light.h>

static const char NAME[] = "KHR_lights_punctual";

static const Json* find_light(Gltf* gltf, const Json* node, const Json* lights) {
    return kish_read_link(&gltf->load, kish_require(&gltf->load, kish_gltf_extension(gltf, node, NAME), "light"),
                          "light", lights);
}

static kish_node create_light(Gltf* gltf, const Json* json) {
    Load* load = &gltf->load;
    const Json* spot = kish_read_value(load, json, "spot", JSON_OBJECT);
    kish_light light = {.direction = {0, 0, -1}, .diffuse = {1, 1, 1}, .specular = {1, 1, 1}, .exponent = 1};
    light.type = (kish_light_type)(KISH_LIGHT_DIRECTIONAL + kish_read_choice(load, kish_require(load, json, "type"),
                                                                             "type", "directional\0point\0spot\0", 0));
    light.intensity = kish_read_float(load, json, "intensity", 1);
    light.range = kish_read_float(load, json, "range", 0);
    if (light.range == 0) light.range = FLT_MAX;
    light.angle = 2 * kish_read_float(load, spot, "outerConeAngle", KISH_PI / 4);
    light.inner_angle = 2 * kish_read_float(load, spot, "innerConeAngle", 0);
    kish_read_floats(load, json, "color", &light.diffuse.r, 3);
    if (load->result) return (kish_node){0};

    kish_node node = kish_create_point_light(load->engine, (kish_vec3){0}, 1);
    if (kish_gltf_made(gltf, node.id) && kish_gltf_check(gltf, json, kish_set_light(load->engine, node, &light))) {
        kish_check_load(load, kish_set_light_falloff(load->engine, node, KISH_FALLOFF_GLTF));
    }
    return node;
}

static void read_lights(Gltf* gltf) {
    const Json* extension = kish_gltf_extension(gltf, gltf->load.json, NAME);
    const Json* lights = kish_read_value(&gltf->load, extension, "lights", JSON_ARRAY);
    if (extension) gltf->lights = kish_gltf_mount(gltf, lights, find_light, create_light);
}

static void end(Gltf* gltf) {
    kish_free(gltf->load.engine, gltf->lights);
}

const kish_gltf_feature* kish_gltf_lights_punctual(void) {
    static const kish_gltf_feature FEATURE = {NAME, {[GLTF_NODES_BUILT] = read_lights, [GLTF_ENDED] = end}};
    return &FEATURE;
}
