#include "pose.h"

#include <kish/animation.h>
#include <math.h>

// Parents first; null after the last node below `root`.
static kish_node next_below(kish_engine* engine, kish_node root, kish_node node) {
    kish_node next = kish_get_first_child(engine, node);
    for (; !next.id && node.id != root.id; node = kish_get_parent(engine, node)) {
        next = kish_get_next_sibling(engine, node);
    }
    return next;
}

kish_bounds measure_unposed(kish_engine* engine, kish_node root) {
    kish_vec3 min = {INFINITY, INFINITY, INFINITY}, max = kish_scale_vec3(min, -1);
    for (kish_node node = root; node.id; node = next_below(engine, root, node)) {
        kish_geometry geometry = kish_get_geometry(engine, node);
        if (!geometry.id) continue;
        kish_bounds own = kish_get_geometry_bounds(engine, geometry);
        kish_mat4 world = kish_get_world_matrix(engine, node);
        for (int i = 0; i < 8; i++) {
            kish_vec3 at = kish_transform_point(&world, corner_of(own, i));
            min = (kish_vec3){fminf(min.x, at.x), fminf(min.y, at.y), fminf(min.z, at.z)};
            max = (kish_vec3){fmaxf(max.x, at.x), fmaxf(max.y, at.y), fmaxf(max.z, at.z)};
        }
    }
    return (kish_bounds){min, max};
}

kish_result pose_model(kish_engine* engine, kish_node root, const Options* options) {
    if (!options->has_animation && !kish_get_animation_count(engine, root)) return KISH_OK;
    kish_animation_group group = kish_get_animation(engine, root, options->animation);
    kish_result result = kish_go_to_time(engine, group, options->time);
    return result || options->command == COMMAND_RENDER ? result : kish_play_animation(engine, group);
}
