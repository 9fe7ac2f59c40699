// Reading and writing what pointers name.
#include "animation/animator.h"
#include "flow/behavior.h"
#include "math/handedness.h"

#include <kish/camera.h>
#include <kish/deform.h>
#include <kish/node.h>
#include <kish/scene.h>
#include <kish/surface.h>
#include <math.h>

#define GETTER(name) static void name(Behavior* behavior, const FlowProperty* property, double* value)
#define SETTER(name) static void name(Behavior* behavior, const FlowProperty* property, const double* value)
#define NODE (behavior->script->nodes[property->place])
#define WIDTH kish_flow_width(property->type)

// The scene holds floats. While it has what the graph wrote, the graph reads back exactly that.
void kish_get_flow_property(Behavior* behavior, const FlowProperty* property, double* value) {
    const double* written = behavior->registers + property->written;
    property->access->get(behavior, property, value);
    for (uint32_t i = 0; property->written && i < WIDTH; i++) {
        if ((float)written[i] == value[i]) value[i] = written[i];
    }
}

// The scene cannot hold NaN or infinity, so such a value changes nothing.
void kish_set_flow_property(Behavior* behavior, uint32_t index, const double* value) {
    const FlowProperty* properties = behavior->graph->properties.items;
    for (uint32_t i = 0; i < kish_flow_width(properties[index].type); i++) {
        if (!isfinite((float)value[i])) return;
    }
    kish_flow_copy(behavior->registers + properties[index].written, value, kish_flow_width(properties[index].type));
    for (; index; index = properties[index].next, behavior->steps++) {
        const FlowProperty* property = &properties[index];
        if (property->place == FLOW_NO_PLACE || kish_find_index(&behavior->engine->nodes, NODE)) {
            property->access->set(behavior, property, value);
        }
    }
}

GETTER(get_register) {
    kish_flow_copy(value, behavior->registers + property->detail, WIDTH);
}

SETTER(set_register) {
    kish_flow_copy(behavior->registers + property->detail, value, WIDTH);
}

static const Node* link_of(const Behavior* behavior, const FlowProperty* property) {
    return &behavior->engine->nodes.links.items[(uint32_t)NODE.id];
}

GETTER(get_transform) {
    kish_widen_floats(value, (const float*)&link_of(behavior, property)->local + property->detail, WIDTH);
}

SETTER(set_transform) {
    kish_transform local = link_of(behavior, property)->local;
    kish_narrow_doubles((float*)&local + property->detail, value, WIDTH);
    if (property->is_rotation) {
        kish_set_rotation(behavior->engine, NODE, local.rotation);
    } else if (property->detail < 3) {
        kish_set_position(behavior->engine, NODE, local.position);
    } else {
        kish_set_scaling(behavior->engine, NODE, local.scaling);
    }
}

// The angles are kept in registers, as a rotation does not give them back.
SETTER(set_angles) {
    set_register(behavior, property, value);
    const double* angles = behavior->registers + (uintptr_t)property->custom.user;
    kish_set_rotation(behavior->engine, NODE,
                      kish_quat_from_euler((float)angles[0], (float)angles[1], (float)angles[2]));
}

GETTER(get_local_matrix) {
    kish_mat4 matrix = kish_compose_mat4(&link_of(behavior, property)->local);
    kish_widen_floats(value, matrix.m, 16);
}

static kish_node space_of(const Behavior* behavior) {
    return behavior->graph->space == FLOW_NO_PLACE ? (kish_node){0} : behavior->script->nodes[behavior->graph->space];
}

// Up to the file's own space, so that where the model is put makes no difference.
GETTER(get_global_matrix) {
    const Node *links = behavior->engine->nodes.links.items, *link = link_of(behavior, property);
    kish_mat4 matrix = kish_compose_mat4(&link->local);
    for (; link->parent && link->parent != (uint32_t)space_of(behavior).id; behavior->steps++) {
        link = &links[link->parent];
        kish_mat4 above = kish_compose_mat4(&link->local);
        matrix = kish_multiply_mat4(&above, &matrix);
    }
    kish_widen_floats(value, matrix.m, 16);
}

GETTER(get_visible) {
    *value = kish_is_visible(behavior->engine, NODE);
}

SETTER(set_visible) {
    if (kish_is_visible(behavior->engine, NODE) != (*value != 0)) kish_set_visible(behavior->engine, NODE, *value != 0);
}

GETTER(get_custom) {
    float floats[4] = {0};
    property->custom.get(behavior->engine, NODE, floats, property->custom.user);
    kish_widen_floats(value, floats, KISH_MIN(WIDTH, 4));
}

SETTER(set_custom) {
    float floats[4];
    kish_narrow_doubles(floats, value, KISH_MIN(WIDTH, 4));
    behavior->steps += 16;
    property->custom.set(behavior->engine, NODE, floats, property->custom.user);
}

GETTER(get_weight) {
    *value = kish_get_morph_target_weight(behavior->engine, NODE, property->detail);
}

SETTER(set_weight) {
    kish_set_morph_target_weight(behavior->engine, NODE, property->detail, (float)*value);
}

GETTER(get_animation) {
    const FlowPlayback* playback = &behavior->playbacks[(uintptr_t)property->custom.user];
    const Group* group = kish_find(behavior->engine, &kish_group_type, playback->group.id);
    if (!group) return;
    const Clip* clip = group->clip;
    double first = clip->duration;
    for (uint32_t i = 0; property->detail == FACT_MIN_TIME && i < clip->tracks.count; i++, behavior->steps++) {
        first = fmin(first, clip->store->floats.items[clip->tracks.items[i].times]);
    }
    double facts[] = {playback->node != 0, first, clip->duration, kish_flow_playhead(playback), playback->time};
    *value = facts[property->detail];
}

kish_mat4 kish_flow_space(Behavior* behavior) {
    kish_mat4 inverse = kish_create_identity_mat4();
    if (!kish_is_node_valid(behavior->engine, space_of(behavior))) return inverse;
    kish_mat4 world = kish_get_world_matrix(behavior->engine, space_of(behavior));
    kish_invert_mat4(&world, &inverse);
    return inverse;
}

// A glTF camera looks along -Z.
static kish_transform place_camera(Behavior* behavior, kish_node camera) {
    kish_mat4 space = kish_flow_space(behavior), world = kish_get_world_matrix(behavior->engine, camera);
    kish_mat4 matrix = kish_multiply_mat4(&space, &world);
    kish_vec3* axes[] = {(void*)&matrix.m[0], (void*)&matrix.m[4], (void*)&matrix.m[8]};
    *axes[2] = kish_scale_vec3(*axes[2], -KISH_AHEAD);
    *axes[0] = kish_cross_vec3(*axes[1], *axes[2]);
    return kish_decompose_mat4(&matrix);
}

// What the scene's camera lacks stays NaN.
GETTER(get_camera) {
    kish_engine* engine = behavior->engine;
    kish_scene scene = {behavior->listener.owner};
    kish_node camera = kish_find(engine, NULL, scene.id) ? kish_get_camera(engine, scene) : (kish_node){0};
    if (!kish_is_node_valid(engine, camera)) return;
    if (property->detail <= FACT_ROTATION) {
        kish_transform transform = place_camera(behavior, camera);
        kish_widen_floats(value, (const float*)&transform + (property->detail == FACT_ROTATION ? 3 : 0), WIDTH);
        return;
    }
    kish_lens lens = kish_get_lens(engine, camera);
    kish_surface surface = kish_get_scene_surface(engine, scene);
    kish_size size = surface.id ? kish_get_surface_size(engine, surface) : (kish_size){0};
    float aspect = size.height ? (float)size.width / (float)size.height : NAN, half = lens.orthographic_height / 2;
    float facts[] = {aspect,        lens.fov, lens.near_plane, lens.far_plane,
                     half * aspect, half,     lens.near_plane, lens.far_plane};
    if ((half > 0) == (property->detail >= FACT_XMAG)) *value = facts[property->detail - FACT_ASPECT];
}

const FlowAccess kish_flow_constant = {get_register};
const FlowAccess kish_flow_register = {get_register, set_register};
const FlowAccess kish_flow_transform = {get_transform, set_transform};
const FlowAccess kish_flow_angles = {get_register, set_angles};
const FlowAccess kish_flow_local_matrix = {get_local_matrix};
const FlowAccess kish_flow_global_matrix = {get_global_matrix};
const FlowAccess kish_flow_visibility = {get_visible, set_visible};
const FlowAccess kish_flow_custom = {get_custom, set_custom};
const FlowAccess kish_flow_morph_weight = {get_weight, set_weight};
const FlowAccess kish_flow_animation = {get_animation};
const FlowAccess kish_flow_camera = {get_camera};
