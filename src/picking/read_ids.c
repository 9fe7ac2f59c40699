// From the id pass's texels to a hit.
#include "animation/posed.h"
#include "math/precise.h"
#include "picking/id_pass.h"

#include <math.h>

static kish_vec3 unfold_normal(uint32_t packed) {
    float x = (float)(int16_t)packed / INT16_MAX, y = (float)(int16_t)(packed >> 16) / INT16_MAX;
    float z = 1 - fabsf(x) - fabsf(y), fold = KISH_MAX(-z, 0);
    return kish_normalize_vec3((kish_vec3){x - copysignf(fold, x), y - copysignf(fold, y), z});
}

// Writes the weights of the point's foot in the face's plane or line, and gives how far the point is from the face.
static float weigh(const f32x4 corners[3], f32x4 point, float weights[3]) {
    f32x4 u = corners[1] - corners[0], v = corners[2] - corners[0], p = point - corners[0];
    f32x4 across = kish_cross4(u, v);
    float area2 = kish_dot4(across, across), length2 = kish_dot4(u, u);
    float b = length2 > 0 ? kish_dot4(p, u) / length2 : 0, c = 0;
    if (area2 > 0) {
        b = kish_dot4(kish_cross4(p, v), across) / area2;
        c = kish_dot4(kish_cross4(u, p), across) / area2;
    }
    weights[1] = KISH_CLAMP(b, 0, 1);
    weights[2] = KISH_CLAMP(c, 0, 1 - weights[1]);
    weights[0] = 1 - weights[1] - weights[2];
    f32x4 miss = p - u * weights[1] - v * weights[2];
    return kish_dot4(miss, miss);
}

// Among the faces that start with that vertex, the one that the unposed point lies in.
static void find_face(kish_engine* engine, uint32_t node, uint32_t vertex, kish_vec3 rest, kish_hit* hit) {
    const Geometry* geometry = engine->nodes.contents.items[node].geometry;
    const uint32_t* indices = kish_indices_of(engine, geometry);
    uint32_t size = geometry->topology == KISH_TOPOLOGY_TRIANGLES ? 3 : 1 + (geometry->topology == KISH_TOPOLOGY_LINES);
    Posing posing = kish_posing_of(engine, node);
    float least = INFINITY;
    for (uint32_t first = 0; first + size <= geometry->index_count; first += size) {
        if (indices[first] != vertex) continue;
        uint32_t vertices[3];
        f32x4 corners[3];
        for (uint32_t i = 0; i < 3; i++) {
            vertices[i] = indices[first + (i < size ? i : 0)];
            const float* position = posing.vertices + (size_t)vertices[i] * posing.stride;
            corners[i] = (f32x4){position[0], position[1], position[2], 1};
        }
        kish_hit found = *hit;
        float miss = weigh(corners, kish_widen(rest, 1), found.weights);
        if (!(miss < least)) continue;
        least = miss;
        f32x4 uv = kish_pose_between(&posing, vertices, found.weights, ATTRIBUTE_UV0);
        found.face = first / size;
        found.uv[0] = uv[0];
        found.uv[1] = uv[1];
        *hit = found;
    }
}

kish_hit kish_read_ids(kish_engine* engine, const Texels* texels, const ScreenPoint* point, uint32_t stamp) {
    const Nodes* nodes = &engine->nodes;
    uint32_t node = texels->node < nodes->links.count ? texels->node : 0;
    const Geometry* geometry = nodes->contents.items[node].geometry;
    if (!geometry || (int32_t)(stamp - nodes->links.items[node].generation) < 0) return (kish_hit){0};
    float distance = (texels->depth - point->near_depth) / point->depth_a_unit;
    // The origin may have moved while the GPU worked.
    kish_vec3 start =
        kish_add_vec3(point->ray.origin, kish_round_dvec3(kish_subtract_dvec3(point->origin, nodes->origin)));
    kish_hit hit = {
        .mesh = kish_handle_of(nodes, node),
        .instance = (int32_t)texels->instance,
        .back_face = texels->vertex_and_side & 1,
        .distance = distance,
        .point = kish_add_vec3(start, kish_scale_vec3(point->ray.direction, distance)),
        .normal = unfold_normal(texels->normal),
    };
    find_face(engine, node, texels->vertex_and_side / 2 - geometry->first_vertex, texels->rest, &hit);
    return hit;
}
