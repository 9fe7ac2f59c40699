#include "load/babylon/babylon.h"

#include <math.h>
#include <string.h>

static bool orbits(Load* load, const Json* json) {
    const char* type = kish_read_string(load, json, "type");
    return type && strstr(type, "ArcRotate");
}

// As in Babylon.js, a position outranks the angles.
static kish_node create_orbiting(Load* load, const Json* json) {
    kish_orbit orbit = {kish_babylon_number(load, json, "alpha", 0), kish_babylon_number(load, json, "beta", 0),
                        kish_babylon_number(load, json, "radius", 1)};
    kish_babylon_vector(load, json, "target", &orbit.target.x, 3);
    kish_vec3 position = orbit.target;
    kish_babylon_vector(load, json, "position", &position.x, 3);
    kish_vec3 way = kish_subtract_vec3(position, orbit.target);
    float radius = kish_length_vec3(way);
    if (radius > 0)
        orbit = (kish_orbit){atan2f(way.z, way.x), atan2f(hypotf(way.x, way.z), way.y), radius, orbit.target};
    if (load->result) return (kish_node){0};
    return kish_create_arc_rotate_camera(load->engine, orbit.alpha, orbit.beta, orbit.radius, orbit.target);
}

static kish_node create_free(Load* load, const Json* json) {
    kish_transform transform = kish_babylon_transform(load, json);
    transform.scaling = (kish_vec3){1, 1, 1};
    kish_vec3 target = transform.position;
    kish_babylon_vector(load, json, "target", &target.x, 3);
    if (load->result) return (kish_node){0};
    if (kish_length_vec3(kish_subtract_vec3(target, transform.position)) > 0) {
        return kish_create_free_camera(load->engine, transform.position, target);
    }
    kish_node camera = kish_create_free_camera(load->engine, (kish_vec3){0}, (kish_vec3){0, 0, 1});
    if (camera.id) kish_check_at(load, json, kish_set_transform(load->engine, camera, &transform));
    return camera;
}

kish_node kish_babylon_create_camera(Babylon* babylon, const Json* json) {
    Load* load = &babylon->load;
    kish_node camera = orbits(load, json) ? create_orbiting(load, json) : create_free(load, json);
    if (!kish_babylon_adopt(babylon, json, camera, babylon->content)) return camera;
    kish_lens lens = {kish_babylon_number(load, json, "fov", 0.8F), kish_babylon_number(load, json, "minZ", 1),
                      kish_babylon_number(load, json, "maxZ", 10000)};
    if (lens.near_plane == 0) lens.near_plane = 0.1F; // as Babylon.js has it
    if (lens.far_plane == 0) lens.far_plane = 1e18F;  // it stands for none
    if (kish_babylon_number(load, json, "mode", 0) == 1) {
        lens.orthographic_height =
            fabsf(kish_babylon_number(load, json, "orthoTop", 0) - kish_babylon_number(load, json, "orthoBottom", 0));
    }
    if (!load->result) kish_check_at(load, json, kish_set_lens(load->engine, camera, lens));
    return camera;
}

// It faces its locked target where that stands in the file, and does not follow it.
void kish_babylon_aim_camera(Babylon* babylon, const Entry* camera) {
    Load* load = &babylon->load;
    kish_engine* engine = load->engine;
    const Entry* locked = kish_babylon_find(babylon, ID_MESH, kish_find_member(load, camera->json, "lockedTargetId"));
    if (!locked) return;
    kish_mat4 world = kish_get_world_matrix(engine, locked->node), inverse;
    kish_mat4 parent = kish_get_world_matrix(engine, kish_get_parent(engine, camera->node));
    if (!kish_invert_mat4(&parent, &inverse)) return;
    kish_orbit orbit = kish_get_orbit(engine, camera->node);
    orbit.target = kish_transform_point(&inverse, kish_transform_point(&world, (kish_vec3){0}));
    kish_check_at(load, camera->json,
                  orbits(load, camera->json) ? kish_set_orbit(engine, camera->node, orbit)
                                             : kish_look_at(engine, camera->node, orbit.target));
}
