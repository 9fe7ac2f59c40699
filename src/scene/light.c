#include "scene/light.h"

#include <float.h>
#include <kish/node.h>

const ObjectType kish_light_object_type = {KISH_TEXT("light"), kish_finish_component};

static kish_result check_light(kish_engine* engine, const kish_light* light) {
    KISH_TRY(kish_check_finite(engine, &light->direction, sizeof *light - offsetof(kish_light, direction),
                               KISH_TEXT("the light")));
    bool aimed = light->type == KISH_LIGHT_POINT || kish_dot_vec3(light->direction, light->direction) > 0;
    bool open = light->type != KISH_LIGHT_SPOT || (light->angle > 0 && light->angle < 2 * KISH_PI);
    if (light->type <= KISH_LIGHT_SPOT && aimed && open && light->range > 0) return KISH_OK;
    return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT,
                     "a light needs a known type, a direction, a positive range and, for a spot, 0 < angle < 2 pi");
}

static kish_node create_light(kish_engine* engine, kish_light_type type, kish_vec3 position, kish_vec3 direction,
                              float angle, float exponent, float intensity) {
    kish_light settings = {type, direction, intensity, {1, 1, 1}, {1, 1, 1}, {0, 0, 0}, FLT_MAX, angle, exponent, 0};
    if (check_light(engine, &settings) ||
        kish_check_finite(engine, &position, sizeof position, KISH_TEXT("the light"))) {
        return (kish_node){0};
    }
    uint32_t node = 0;
    Light* light = kish_add_component_node(engine, &kish_light_object_type, sizeof *light, &node);
    if (!light) return (kish_node){0};
    light->settings = settings;
    engine->nodes.links.items[node].local.position = position;
    return kish_handle_of(&engine->nodes, node);
}

kish_node kish_create_hemispheric_light(kish_engine* engine, kish_vec3 direction, float intensity) {
    return create_light(engine, KISH_LIGHT_HEMISPHERIC, (kish_vec3){0}, direction, 0, 0, intensity);
}

kish_node kish_create_directional_light(kish_engine* engine, kish_vec3 direction, float intensity) {
    return create_light(engine, KISH_LIGHT_DIRECTIONAL, (kish_vec3){0}, direction, 0, 0, intensity);
}

kish_node kish_create_point_light(kish_engine* engine, kish_vec3 position, float intensity) {
    return create_light(engine, KISH_LIGHT_POINT, position, (kish_vec3){0}, 0, 0, intensity);
}

kish_node kish_create_spot_light(kish_engine* engine, kish_vec3 position, kish_vec3 direction, float angle,
                                 float exponent, float intensity) {
    return create_light(engine, KISH_LIGHT_SPOT, position, direction, angle, exponent, intensity);
}

kish_result kish_set_light(kish_engine* engine, kish_node node, const kish_light* settings) {
    Light* light = kish_resolve_component(engine, &kish_light_object_type, node);
    if (!light) return kish_failure(engine);
    if (!settings) return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "the light's settings are NULL");
    KISH_TRY(check_light(engine, settings));
    light->settings = *settings;
    return KISH_OK;
}

kish_light kish_get_light(kish_engine* engine, kish_node node) {
    const Light* light = kish_resolve_component(engine, &kish_light_object_type, node);
    return light ? light->settings : (kish_light){0};
}
