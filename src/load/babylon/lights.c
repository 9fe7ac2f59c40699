#include "base/memory.h"
#include "load/babylon/babylon.h"

#include "load/spending.h"

#include <float.h>

kish_node kish_babylon_create_light(Babylon* babylon, const Json* json) {
    static const kish_light_type TYPES[] = {KISH_LIGHT_POINT, KISH_LIGHT_DIRECTIONAL, KISH_LIGHT_SPOT,
                                            KISH_LIGHT_HEMISPHERIC};
    Load* load = &babylon->load;
    uint32_t type = kish_read_uint(load, kish_require(load, json, "type"), "type", 0);
    bool is_known = type < KISH_COUNT(TYPES);
    if (!is_known) KISH_WARN(load->engine, "a light of type %u is not supported, and stays dark", type);
    kish_vec3 position = {0};
    kish_babylon_vector(load, json, "position", &position.x, 3);
    kish_node node = load->result ? (kish_node){0} : kish_create_point_light(load->engine, position, is_known);
    if (!kish_babylon_adopt(babylon, json, node, babylon->content) || !is_known) return node;

    kish_light light = kish_get_light(load->engine, node);
    light.type = TYPES[type];
    if (light.type != KISH_LIGHT_POINT) kish_babylon_vector(load, json, "direction", &light.direction.x, 3);
    kish_babylon_vector(load, json, "diffuse", &light.diffuse.r, 3);
    kish_babylon_vector(load, json, "specular", &light.specular.r, 3);
    kish_babylon_vector(load, json, "groundColor", &light.ground.r, 3);
    light.intensity = kish_babylon_number(load, json, "intensity", 1);
    if (light.type == KISH_LIGHT_POINT || light.type == KISH_LIGHT_SPOT) {
        float range = kish_babylon_number(load, json, "range", FLT_MAX);
        light.range = KISH_MAX(range, FLT_MIN);
    }
    if (light.type == KISH_LIGHT_SPOT) {
        light.angle = kish_babylon_number(load, json, "angle", light.angle);
        light.exponent = kish_babylon_number(load, json, "exponent", 0);
    }
    if (!load->result) kish_check_at(load, json, kish_set_light(load->engine, node, &light));
    return node;
}

// A filter covers all below a node, and a file's lists do not, so it is given the parts.
void kish_babylon_filter_light(Babylon* babylon, const Entry* light) {
    Load* load = &babylon->load;
    const Json* included = kish_read_value(load, light->json, "includedOnlyMeshesIds", JSON_ARRAY);
    const Json* ids =
        kish_count_of(included) ? included : kish_read_value(load, light->json, "excludedMeshesIds", JSON_ARRAY);
    if (!kish_count_of(ids)) return;
    ARRAY(kish_node) parts = {0};
    const Entry* end = babylon->entries + babylon->mesh_count;
    KISH_EACH(id, ids) {
        Entry* mesh = kish_babylon_find(babylon, ID_MESH, id);
        // Its instances follow it, and are lit as it is.
        for (Entry* each = mesh; each && each < end && each->source == mesh->json && each->walker != light; each++) {
            each->walker = light;
            KISH_EACH_PART(part, each) {
                kish_node* listed = KISH_PUSH(load->engine, parts);
                if (kish_check_made(load, listed != NULL) && listed) *listed = part;
            }
        }
    }
    kish_spend(load, ids, KISH_LIMIT_DECODED_BYTES, (uint64_t)parts.count * sizeof(kish_node));
    kish_light_filter filter = ids == included ? KISH_LIGHT_INCLUDE_ONLY : KISH_LIGHT_EXCLUDE;
    if (!load->result)
        kish_check_at(load, ids, kish_set_light_filter(load->engine, light->node, filter, parts.items, parts.count));
    kish_free(load->engine, parts.items);
}
