#include "pose.h"

#include "model.h"
#include "table.h"

#include <kish/animation.h>
#include <math.h>

kish_bounds measure_unposed(kish_engine* engine, kish_node root) {
    kish_vec3 min = {INFINITY, INFINITY, INFINITY}, max = kish_scale_vec3(min, -1);
    for (kish_node node = root; node.id; node = next_node_below(engine, root, node)) {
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
    if (!options->animation.given && !kish_get_animation_count(engine, root)) return KISH_OK;
    kish_animation_group group = kish_get_animation(engine, root, options->animation.value);
    kish_result result = kish_go_to_time(engine, group, options->time);
    return result || options->command->bit & (FOR_RENDER | FOR_BATCH) ? result : kish_play_animation(engine, group);
}
