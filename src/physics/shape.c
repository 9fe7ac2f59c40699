// Shapes.
#include "base/memory.h"
#include "physics/physics.h"
#include "scene/geometry.h"

#include <float.h>

static const float LARGEST_SIZE = 1e7F;
static const float LEAST_FITTED_SIZE = 0.002F; // so that a flat mesh still gives a box
// Jolt's height fields are square, and at least this many samples wide. A longer, narrower one becomes a mesh.
enum { LEAST_HEIGHT_SAMPLES = 4, LONGEST_HEIGHT_ASPECT = 4 };
// Jolt walks a compound by recursion, and a shared child once for each use.
enum { MAX_COMPOUND_DEPTH = 32, MAX_COMPOUND_PARTS = 1 << 20 };

// A shape in the making. Its def is changed as it is fitted.
typedef struct Making {
    kish_engine* engine;
    Shape* shape;
    kish_physics_shape_def def;
    Triangles triangles;
} Making;

static void finish_shape(kish_engine* engine, void* object) {
    Shape* shape = object;
    if (shape->exact) shape->jolt->release_shape(shape->exact);
    if (shape->solid) shape->jolt->release_shape(shape->solid);
    kish_free(engine, shape->points.items);
    for (int i = 0; i < 2; i++) kish_release(engine, shape->outlines[i]);
}

const ObjectType kish_physics_shape_object = {KISH_TEXT("physics shape"), finish_shape};

kish_physics_shape_def kish_default_physics_shape_def(void) {
    return (kish_physics_shape_def){
        .cookie = KISH_COOKIE, .rotation = {0, 0, 0, 1}, .size = {1, 1, 1}, .radius = 0.5F, .height = 2};
}

JoltShape* kish_build_jolt_shape(kish_engine* engine, const Jolt* jolt, const JoltShapeDef* def) {
    char flaw[JOLT_FLAW_SIZE];
    JoltShape* shape = jolt->create_shape(def, flaw);
    if (!shape) KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "the shape cannot be made: %s", flaw);
    return shape;
}

JoltShape* kish_scale_jolt_shape(kish_engine* engine, const Jolt* jolt, JoltShape* shape, kish_vec3 scale) {
    return kish_build_jolt_shape(engine, jolt, &(JoltShapeDef){JOLT_SCALED, scale, .items = shape});
}

// Jolt is quicker with rounded edges. These are too slight to see.
static float rounding_for(kish_vec3 half_size) {
    return fminf(0.05F * kish_least_of(half_size), 0.05F);
}

static BoxSpan span_of(const Points* points) {
    Box box;
    kish_measure_points(&points->items->x, 3, points->count, &box);
    return kish_span_of(box);
}

static JoltShape* build_hull(kish_engine* engine, const Jolt* jolt, const Points* points) {
    BoxSpan span = span_of(points);
    JoltShapeDef def = {KISH_PHYSICS_CONVEX_HULL, .rounding = rounding_for(kish_narrow((span.max - span.min) / 2)),
                        .count = points->count, .items = points->items};
    return kish_build_jolt_shape(engine, jolt, &def);
}

JoltShape* kish_solid_of(kish_engine* engine, Shape* shape) {
    if (!shape->has_triangles) return shape->exact;
    if (!shape->solid && shape->points.count) {
        shape->solid = build_hull(engine, shape->jolt, &shape->points);
    } else if (!shape->solid) {
        KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "a height field cannot be dynamic, or the shape of a query");
    }
    if (shape->solid) {
        kish_free(engine, shape->points.items);
        shape->points = (Points){0};
    }
    return shape->solid;
}

static kish_result build(Making* making, const JoltShapeDef* def) {
    making->shape->exact = kish_build_jolt_shape(making->engine, making->shape->jolt, def);
    return making->shape->exact ? KISH_OK : kish_failure(making->engine);
}

static void fit_to_points(kish_physics_shape_def* def, const Points* points) {
    BoxSpan span = span_of(points);
    def->center = kish_narrow((span.min + span.max) / 2);
    def->size = kish_narrow(kish_max4(span.max - span.min, (f32x4){0} + LEAST_FITTED_SIZE));
    float width = fmaxf(def->size.x, def->size.z);
    def->radius = (def->type == KISH_PHYSICS_SPHERE ? fmaxf(width, def->size.y) : width) / 2;
    def->height = def->type == KISH_PHYSICS_CAPSULE ? fmaxf(width, def->size.y) : def->size.y;
}

static kish_result make_primitive(Making* making) {
    kish_engine* engine = making->engine;
    kish_physics_shape_def* def = &making->def;
    if (def->mesh.id) {
        KISH_TRY(kish_gather_triangles(engine, def->mesh, true, &making->triangles));
        fit_to_points(def, &making->triangles.points);
    }
    kish_vec3 half = kish_scale_vec3(def->size, 0.5F);
    if (def->type == KISH_PHYSICS_BOX) {
        for (int i = 0; i < 3; i++)
            CHECK_RANGE(kish_widen(def->size, 0)[i], PHYSICS_SMALLEST, LARGEST_SIZE, "a box's size");
    } else {
        CHECK_RANGE(def->radius, PHYSICS_SMALLEST, LARGEST_SIZE, "the radius");
        half = (kish_vec3){def->radius, def->height / 2, def->radius};
    }
    if (def->type == KISH_PHYSICS_CYLINDER) CHECK_RANGE(def->height, PHYSICS_SMALLEST, LARGEST_SIZE, "the height");
    if (def->type == KISH_PHYSICS_CAPSULE) {
        CHECK_RANGE(def->height, 2 * def->radius, LARGEST_SIZE, "a capsule's height");
        half.y -= def->radius;
    }
    return build(making, &(JoltShapeDef){def->type, half, rounding_for(half)});
}

static kish_result make_hull(Making* making) {
    kish_engine* engine = making->engine;
    const kish_physics_shape_def* def = &making->def;
    Points points = {.items = (kish_vec3*)def->points, .count = def->points ? def->point_count : 0};
    if (def->mesh.id) {
        KISH_TRY(kish_gather_triangles(engine, def->mesh, false, &making->triangles));
        points = making->triangles.points;
    }
    if (points.count < 3)
        return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "a hull needs a mesh, or 3 points or more");
    KISH_TRY(kish_check_magnitudes(engine, points.items, points.count * sizeof(kish_vec3), KISH_TEXT("a point")));
    making->shape->exact = build_hull(engine, making->shape->jolt, &points);
    return making->shape->exact ? KISH_OK : kish_failure(engine);
}

static kish_result build_triangles(Making* making) {
    const Triangles* triangles = &making->triangles;
    if (!triangles->indices.count)
        return KISH_FAIL(making->engine, KISH_ERROR_INVALID_ARGUMENT, "the mesh has no triangles");
    return build(making,
                 &(JoltShapeDef){KISH_PHYSICS_MESH, .count = triangles->points.count, .items = triangles->points.items,
                                 .triangle_count = triangles->indices.count / 3, .indices = triangles->indices.items});
}

static kish_result make_mesh(Making* making) {
    if (!making->def.mesh.id)
        return KISH_FAIL(making->engine, KISH_ERROR_INVALID_ARGUMENT, "a mesh shape needs a mesh");
    KISH_TRY(kish_gather_triangles(making->engine, making->def.mesh, false, &making->triangles));
    KISH_TRY(build_triangles(making));
    if (making->def.type == KISH_PHYSICS_HEIGHT_FIELD) return KISH_OK;
    making->shape->points = making->triangles.points;
    making->triangles.points = (Points){0};
    return KISH_OK;
}

static kish_result make_height_field(Making* making) {
    kish_engine* engine = making->engine;
    kish_physics_shape_def* def = &making->def;
    uint32_t columns = def->samples_x, rows = def->samples_z;
    if (!def->heights) return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "a height field needs a mesh, or heights");
    CHECK_RANGE((float)columns, 2, KISH_MAX_HEIGHT_SAMPLES, "samples_x");
    CHECK_RANGE((float)rows, 2, KISH_MAX_HEIGHT_SAMPLES, "samples_z");
    CHECK_RANGE(def->size.x, PHYSICS_SMALLEST, LARGEST_SIZE, "a height field's size");
    CHECK_RANGE(def->size.z, PHYSICS_SMALLEST, LARGEST_SIZE, "a height field's size");
    KISH_TRY(
        kish_check_magnitudes(engine, def->heights, (size_t)columns * rows * sizeof(float), KISH_TEXT("a height")));
    kish_vec3 corner = {-def->size.x / 2, 0, -def->size.z / 2};
    def->center = kish_add_vec3(def->center, kish_rotate_vec3(def->rotation, corner));

    uint32_t side = KISH_MAX(KISH_MAX(columns, rows), LEAST_HEIGHT_SAMPLES);
    if (side > LONGEST_HEIGHT_ASPECT * KISH_MIN(columns, rows)) {
        KISH_TRY(kish_triangulate_heights(engine, def, &making->triangles));
        return build_triangles(making);
    }
    float* square = kish_allocate(engine, (size_t)side * side * sizeof *square);
    if (!square) return kish_failure(engine);
    for (uint32_t i = 0; i < side * side; i++) {
        uint32_t x = i % side, z = i / side;
        square[i] = x < columns && z < rows ? def->heights[z * columns + x] : FLT_MAX; // a hole
    }
    kish_vec3 spacing = {def->size.x / (float)(columns - 1), 1, def->size.z / (float)(rows - 1)};
    kish_result result = build(making, &(JoltShapeDef){def->type, spacing, .count = side, .items = square});
    kish_free(engine, square);
    return result;
}

static JoltShape* join_children(const Making* making, bool solid) {
    kish_engine* engine = making->engine;
    const Jolt* jolt = making->shape->jolt;
    JoltChild* children = kish_allocate(engine, making->def.child_count * sizeof *children);
    uint32_t count = 0;
    for (; children && count < making->def.child_count; count++) {
        const kish_physics_child* child = &making->def.children[count];
        Shape* shape = kish_find(engine, &kish_physics_shape_object, child->shape.id);
        JoltShape* inner = solid ? kish_solid_of(engine, shape) : shape->exact;
        JoltShape* scaled = inner ? kish_scale_jolt_shape(engine, jolt, inner, child->transform.scaling) : NULL;
        if (!scaled) break;
        children[count] =
            (JoltChild){scaled, {child->transform.position, kish_normalize_quat(child->transform.rotation)}};
    }
    JoltShapeDef def = {KISH_PHYSICS_COMPOUND, .count = count, .items = children};
    JoltShape* compound = count == making->def.child_count ? kish_build_jolt_shape(engine, jolt, &def) : NULL;
    while (count--) jolt->release_shape(children[count].shape);
    kish_free(engine, children);
    return compound;
}

static kish_result make_compound(Making* making) {
    kish_engine* engine = making->engine;
    const kish_physics_shape_def* def = &making->def;
    Shape* shape = making->shape;
    if (!def->children || !def->child_count)
        return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "a compound needs children");
    bool can_be_solid = true;
    for (uint32_t i = 0; i < def->child_count; i++) {
        const Shape* child = kish_resolve(engine, &kish_physics_shape_object, def->children[i].shape.id);
        if (!child) return kish_failure(engine);
        CHECK_FLOATS(def->children[i].transform, "a child's transform");
        CHECK_RANGE(kish_least_of(def->children[i].transform.scaling), PHYSICS_SMALLEST, LARGEST_SIZE,
                    "a child's scaling");
        shape->depth = KISH_MAX(shape->depth, child->depth + 1);
        shape->parts += child->parts + 1;
        if (shape->depth > MAX_COMPOUND_DEPTH || shape->parts > MAX_COMPOUND_PARTS) {
            return KISH_FAIL(engine, KISH_ERROR_LIMIT, "compounds may lie %d deep, and hold %d shapes in all",
                             MAX_COMPOUND_DEPTH, MAX_COMPOUND_PARTS);
        }
        shape->has_triangles |= child->has_triangles;
        can_be_solid &= !child->has_triangles || child->solid || child->points.count;
    }
    if (!(shape->exact = join_children(making, false))) return kish_failure(engine);
    if (shape->has_triangles && can_be_solid && !(shape->solid = join_children(making, true)))
        return kish_failure(engine);
    return KISH_OK;
}

static kish_result move_shape(const Making* making, JoltShape** shape) {
    if (!*shape) return KISH_OK;
    JoltChild child = {*shape, {making->def.center, making->def.rotation}};
    const Jolt* jolt = making->shape->jolt;
    *shape = kish_build_jolt_shape(making->engine, jolt,
                                   &(JoltShapeDef){KISH_PHYSICS_COMPOUND, .count = 1, .items = &child});
    jolt->release_shape(child.shape);
    return *shape ? KISH_OK : kish_failure(making->engine);
}

static kish_result make(Making* making) {
    kish_engine* engine = making->engine;
    kish_physics_shape_def* def = &making->def;
    Shape* shape = making->shape;
    KISH_TRY(kish_check_def(engine, def));
    CHECK_FLOATS(def->center, "the centre");
    CHECK_FLOATS(def->rotation, "the rotation");
    def->rotation = kish_normalize_quat(def->rotation);
    shape->has_triangles = def->type == KISH_PHYSICS_MESH || def->type == KISH_PHYSICS_HEIGHT_FIELD;
    switch (def->type) {
    case KISH_PHYSICS_BOX:
    case KISH_PHYSICS_SPHERE:
    case KISH_PHYSICS_CAPSULE:
    case KISH_PHYSICS_CYLINDER: KISH_TRY(make_primitive(making)); break;
    case KISH_PHYSICS_CONVEX_HULL: KISH_TRY(make_hull(making)); break;
    case KISH_PHYSICS_MESH: KISH_TRY(make_mesh(making)); break;
    case KISH_PHYSICS_HEIGHT_FIELD: KISH_TRY(def->mesh.id ? make_mesh(making) : make_height_field(making)); break;
    case KISH_PHYSICS_COMPOUND: KISH_TRY(make_compound(making)); break;
    default: return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "there is no type of shape %d", def->type);
    }
    if (kish_is_zero(def->center) && kish_is_zero((kish_vec3){def->rotation.x, def->rotation.y, def->rotation.z}))
        return KISH_OK;
    for (uint32_t i = 0; i < shape->points.count; i++) {
        shape->points.items[i] = kish_add_vec3(def->center, kish_rotate_vec3(def->rotation, shape->points.items[i]));
    }
    KISH_TRY(move_shape(making, &shape->exact));
    return move_shape(making, &shape->solid);
}

kish_physics_shape kish_create_physics_shape(kish_engine* engine, kish_physics_world handle,
                                             const kish_physics_shape_def* def) {
    const World* world = kish_resolve_world(engine, handle);
    Shape* shape = world ? kish_create_object(engine, &kish_physics_shape_object, sizeof *shape) : NULL;
    if (!shape) return (kish_physics_shape){0};
    shape->jolt = world->jolt;
    Making making = {engine, shape, def ? *def : kish_default_physics_shape_def()};
    kish_physics_shape made = {make(&making) ? 0 : kish_id_of(shape)};
    kish_free(engine, making.triangles.points.items);
    kish_free(engine, making.triangles.indices.items);
    if (!made.id) kish_disown(engine, shape);
    return made;
}

kish_result kish_release_physics_shape(kish_engine* engine, kish_physics_shape shape) {
    return kish_disown_handle(engine, &kish_physics_shape_object, shape.id);
}
