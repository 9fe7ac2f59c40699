// A ray against a mesh's triangles. Meshes that keep their shape share their geometry's hierarchy; one that deforms
// has its own, with its posed positions.
#include "animation/posed.h"
#include "base/jobs.h"
#include "base/memory.h"
#include "picking/cast.h"
#include "scene/winding.h"

enum { VERTICES_A_RANGE = 8192 };

typedef struct PosedMesh {
    Attachment attachment;
    ARRAY(f32x4) positions;
    uint64_t version;
    Object* bvh;
} PosedMesh;

typedef struct Triangles {
    const float* positions;
    size_t stride;
    const uint32_t* indices;

    Cast* cast;
    f32x4 origin, axes[3], shift; // to the ray's frame, where it runs up Z from 0 and Z counts its distance
    bool turned_over;             // the triangles that are clockwise in that frame are the fronts
    bool was_hit;
} Triangles;

static f32x4 corner_of(const Triangles* triangles, uint32_t face, uint32_t corner) {
    const float* position = triangles->positions + triangles->indices[face * 3 + corner] * triangles->stride;
    return (f32x4){position[0], position[1], position[2], 1};
}

static BoxSpan span_of(const void* context, uint32_t face) {
    f32x4 a = corner_of(context, face, 0), b = corner_of(context, face, 1), c = corner_of(context, face, 2);
    return (BoxSpan){kish_min4(a, kish_min4(b, c)), kish_max4(a, kish_max4(b, c))};
}

// A vertex lands on the same point whichever triangle asks, so no ray slips between two that share an edge.
static inline f32x4 project(const Triangles* triangles, f32x4 point) {
    f32x4 offset = point - triangles->origin;
    return triangles->axes[0] * offset[0] + triangles->axes[1] * offset[1] + triangles->axes[2] * offset[2] +
           triangles->shift;
}

static inline void test_triangle(void* context, uint32_t face) {
    Triangles* triangles = context;
    f32x4 a = project(triangles, corner_of(triangles, face, 0)), b = project(triangles, corner_of(triangles, face, 1)),
          c = project(triangles, corner_of(triangles, face, 2));
    // Two statements, as a fused multiply and add would round an edge differently from its two sides.
    f32x4 ahead = (f32x4){b[0], c[0], a[0]} * (f32x4){c[1], a[1], b[1]};
    f32x4 behind = (f32x4){b[1], c[1], a[1]} * (f32x4){c[0], a[0], b[0]};
    f32x4 areas = ahead - behind;
    if (kish_any4(areas < 0) && kish_any4(areas > 0)) return;

    Cast* cast = triangles->cast;
    float area = areas[0] + areas[1] + areas[2];
    f32x4 weights = areas / area;
    float distance = weights[0] * a[2] + weights[1] * b[2] + weights[2] * c[2];
    bool back_face = (area < 0) != triangles->turned_over;
    if (!(distance >= 0 && distance < cast->hit.distance) || (back_face && cast->options.skips_back_faces)) return;
    cast->hit = (kish_hit){
        .face = face, .weights = {weights[0], weights[1], weights[2]}, .back_face = back_face, .distance = distance};
    triangles->was_hit = true;
}

static void aim(Triangles* triangles, const Ray* ray) {
    f32x4 along = ray->direction;
    f32x4 forward = along / sqrtf(kish_dot4(along, along));
    f32x4 right = kish_cross4(forward, fabsf(forward[0]) < 0.7F ? (f32x4){1} : (f32x4){0, 1});
    Affine frame = {{right, kish_cross4(forward, right), along / kish_dot4(along, along)}};
    triangles->origin = ray->origin;
    for (int axis = 0; axis < 3; axis++) triangles->axes[axis] = kish_affine_column(&frame, axis);
}

// For a flattened mesh, in whose own space there is no ray: its vertices go to the world on their way.
static void aim_through(Triangles* triangles, const Ray* ray, const Affine* to_world) {
    aim(triangles, ray);
    Triangles world = *triangles;
    triangles->shift = project(&world, kish_affine_column(to_world, 3));
    world.origin = triangles->origin = (f32x4){0};
    for (int axis = 0; axis < 3; axis++) triangles->axes[axis] = project(&world, kish_affine_column(to_world, axis));
}

typedef struct Skinning {
    const Posing* posing;
    f32x4* positions;
} Skinning;

static void pose_range(void* context, uint32_t begin, uint32_t end) {
    const Skinning* skinning = context;
    for (uint32_t i = begin; i < end; i++)
        skinning->positions[i] = kish_pose_attribute(skinning->posing, i, ATTRIBUTE_POSITION);
}

static void finish_posed(kish_engine* engine, void* object) {
    kish_free(engine, ((PosedMesh*)object)->positions.items);
    kish_release(engine, ((PosedMesh*)object)->bvh);
}

// A clone makes its own when a ray reaches it.
static bool copy_nothing(kish_engine* engine, const Attachment* source, uint32_t node, uint32_t stamp) {
    (void)engine, (void)source, (void)node, (void)stamp;
    return true;
}

static PosedMesh* get_posed(kish_engine* engine, uint32_t node) {
    static const AttachmentType TYPE = {
        {KISH_TEXT("posed mesh"), finish_posed}, copy_nothing, .ends_with_geometry = true};
    PosedMesh* posed = kish_find_attachment(engine, node, &TYPE);
    if (!posed) posed = kish_attach(engine, node, &TYPE, sizeof *posed);
    uint32_t count = engine->nodes.contents.items[node].geometry->vertex_count;
    if (!posed || !KISH_RESIZE(engine, posed->positions, count)) return NULL;
    Posing posing = kish_posing_of(engine, node);
    if (posed->version != posing.version)
        kish_parallel_for(engine, count, VERTICES_A_RANGE, pose_range, &(Skinning){&posing, posed->positions.items});
    posed->version = posing.version;
    return posed;
}

static kish_result test_triangles(Triangles* triangles, uint32_t node, const Affine* to_world) {
    Cast* cast = triangles->cast;
    kish_engine* engine = cast->engine;
    Geometry* geometry = engine->nodes.contents.items[node].geometry;
    BvhItems items = {geometry->index_count / 3, geometry->version, span_of, triangles};
    Object** kept = &geometry->bvh;
    triangles->positions = kish_attribute_of(engine, geometry, ATTRIBUTE_POSITION);
    triangles->stride = geometry->stride;
    triangles->indices = kish_indices_of(engine, geometry);
    if (kish_deformer_of(&engine->nodes.contents.items[node])) {
        PosedMesh* posed = get_posed(engine, node);
        if (!posed) return kish_failure(engine);
        triangles->positions = (const float*)posed->positions.items;
        triangles->stride = 4;
        items.version = posed->version;
        kept = &posed->bvh;
    }

    Ray ray;
    const Bvh* bvh = NULL;
    triangles->turned_over = kish_is_drawn_clockwise(&engine->nodes, node);
    if (kish_take_ray_into(&cast->ray, to_world, &ray)) {
        aim(triangles, &ray);
        triangles->turned_over ^= kish_is_mirroring(to_world);
        KISH_TRY(kish_prepare_bvh(engine, kept, &items, &bvh));
    } else {
        aim_through(triangles, &cast->ray, to_world);
    }
    if (bvh) kish_walk_bvh(bvh, &ray, &cast->hit.distance, test_triangle, triangles);
    for (uint32_t face = 0; !bvh && face < items.count; face++) test_triangle(triangles, face);
    if (!bvh) kish_charge_bvh(*kept, items.count);
    return KISH_OK;
}

void kish_cast_at_triangles(Cast* cast, uint32_t node, const Affine* to_world, int32_t instance) {
    Triangles triangles = {.cast = cast};
    if (!cast->result) cast->result = test_triangles(&triangles, node, to_world);
    if (!triangles.was_hit) return;
    cast->hit.mesh = kish_handle_of(&cast->engine->nodes, node);
    cast->hit.instance = instance;
    cast->to_world = *to_world;
}

// By the cofactors, as in mesh.wgsl.
static f32x4 normal_in_world(const Affine* to_world, f32x4 normal) {
    f32x4 x = kish_affine_column(to_world, 0), y = kish_affine_column(to_world, 1), z = kish_affine_column(to_world, 2);
    f32x4 turned = kish_cross4(y, z) * normal[0] + kish_cross4(z, x) * normal[1] + kish_cross4(x, y) * normal[2];
    return kish_widen(kish_normalize_vec3(kish_narrow(kish_is_mirroring(to_world) ? -turned : turned)), 0);
}

void kish_finish_cast(Cast* cast) {
    kish_engine* engine = cast->engine;
    kish_hit* hit = &cast->hit;
    uint32_t node = (uint32_t)hit->mesh.id;
    Posing posing = kish_posing_of(engine, node);
    const uint32_t* corners =
        kish_indices_of(engine, engine->nodes.contents.items[node].geometry) + (size_t)hit->face * 3;
    f32x4 uv = kish_pose_between(&posing, corners, hit->weights, ATTRIBUTE_UV0);
    f32x4 points[3], normal = {0};
    for (int i = 0; i < 3; i++) {
        points[i] = kish_apply_affine(&cast->to_world, kish_pose_attribute(&posing, corners[i], ATTRIBUTE_POSITION));
        if (!(posing.attributes >> ATTRIBUTE_NORMAL & 1)) continue;
        normal += normal_in_world(&cast->to_world, kish_pose_attribute(&posing, corners[i], ATTRIBUTE_NORMAL)) *
                  hit->weights[i];
    }
    if (!kish_any4(normal != 0)) {
        normal = kish_cross4(points[2] - points[0], points[1] - points[0]);
        if (kish_is_drawn_clockwise(&engine->nodes, node)) normal = -normal;
    }
    hit->point = kish_narrow(points[0] * hit->weights[0] + points[1] * hit->weights[1] + points[2] * hit->weights[2]);
    hit->normal = kish_normalize_vec3(kish_narrow(normal));
    hit->uv[0] = uv[0];
    hit->uv[1] = uv[1];
}
