// Picking: what lies along a ray, or under a point of the picture.
//
// Rays are cast on the CPU and answer at once. They meet triangles, posed as they are drawn. A pick is drawn on the
// GPU, so it also sees cut-outs, shaders that move vertices, lines and points.
#pragma once

#include "error.h"
#include "math.h"

typedef struct kish_ray {
    kish_vec3 origin;
    kish_vec3 direction; // of any length but 0
    float length;        // in the world's units; 0 for no end
} kish_ray;

typedef struct kish_hit {
    kish_node mesh;   // null for a miss, which leaves the rest zero
    int32_t instance; // a thin instance's index, or -1 if the mesh has none
    uint32_t face;    // the index of the triangle, line or point
    float weights[3]; // the share that each of its vertices has in the point
    bool back_face;

    float distance;   // from the ray's origin
    kish_vec3 point;  // this and the next are in the world
    kish_vec3 normal; // of the front, between the vertices' normals if there are any, with no normal map
    float uv[2];      // the first set, or zeros
} kish_hit;

// Whether a mesh may be hit. It must change nothing.
typedef bool (*kish_pick_filter)(kish_engine* engine, kish_node mesh, void* user);

// Zero is the default of each field, and NULL stands for all defaults.
typedef struct kish_pick_options {
    kish_pick_filter filter; // asked only about meshes that are visible and pickable
    void* user;
    bool skips_back_faces; // for rays; a pick sees the faces that the material draws
    bool includes_hidden;  // for rays: meshes that are not visible may be hit too
} kish_pick_options;

// `hit` is a miss if `result` is an error.
typedef void (*kish_pick_fn)(kish_engine* engine, kish_result result, const kish_hit* hit, void* user);

// Sets it for the node and all that is now below it. Default true, but skyboxes and background grounds never are.
KISH_API kish_result kish_set_pickable(kish_engine* engine, kish_node node, bool pickable);
KISH_API bool kish_is_pickable(kish_engine* engine, kish_node node);

// From the near plane of the scene's camera to its far plane, with a unit direction. Like kish_input, x and y count
// points from the surface's top left corner; off screen, a point is a pixel. All zeros on failure.
KISH_API kish_ray kish_create_picking_ray(kish_engine* engine, kish_scene scene, float x, float y);
// The nearest hit among the scene's visible meshes.
KISH_API kish_result kish_cast_ray(kish_engine* engine, kish_scene scene, kish_ray ray,
                                   const kish_pick_options* options, kish_hit* hit);

// Picks at that point of the next frame, which does not wait for the answer. A later frame starts by calling
// `callback`, once for each pick and in their order, unless the scene has ended by then.
KISH_API kish_result kish_start_picking(kish_engine* engine, kish_scene scene, float x, float y,
                                        const kish_pick_options* options, kish_pick_fn callback, void* user);
// Picks in the scene as it now is. Blocks.
KISH_API kish_result kish_pick(kish_engine* engine, kish_scene scene, float x, float y,
                               const kish_pick_options* options, kish_hit* hit);
