// What the files of the physics module share. Jolt holds the simulation; all checking and bookkeeping is here.
#pragma once

#include "base/listener.h"
#include "base/sort.h"
#include "platform/jolt.h"
#include "scene/attachment.h"

#include <kish/mesh.h>

typedef ARRAY(kish_vec3) Points;

typedef struct Shape {
    Object object;
    const Jolt* jolt;
    JoltShape* exact;
    JoltShape* solid;      // what stands in for one of triangles where it must move; see kish_solid_of
    Points points;         // a mesh's, until its solid is made
    uint32_t depth, parts; // of a compound: its levels, and all the shapes in them, a shared one as often as it is used
    bool has_triangles;    // else `exact` is solid itself
    Object* outlines[2];   // the viewer's geometries, for `exact` and `solid`
} Shape;

// One body of Jolt's. Its poses count from the world's centre.
typedef struct Part {
    JoltBody id;      // JOLT_NO_BODY while it is out of the simulation, as when it is scaled to nothing
    uint32_t serial;  // unlike the id, it lasts when the part is built again
    Pose before, now; // at the latest two steps
    Pose shown;       // where its node or instance was last seen or put
    kish_vec3 scale;
    uint32_t awake_at;                           // the latest step that left it awake
    uint32_t steps_left;                         // on its way to `shown`
    bool is_listed;                              // among the world's `moving`
    bool is_driven;                              // likewise, `driven`
    bool has_target;                             // its node has moved since it set out
    uint32_t born_at;                            // the world's step
    bool is_parked;                              // out of the simulation while it is too far from the centre
    kish_vec3 linear_velocity, angular_velocity; // that it is to have when it is next built
    float mass;
    kish_vec3 center_of_mass, size; // as it is scaled
    Affine matrix;                  // of its instance, as it was last seen or put
} Part;

typedef struct Body {
    Attachment attachment;
    struct World* world;
    uint32_t place; // among its bodies
    kish_physics_body_def def;
    Shape* shape;
    ARRAY(Part) parts;
    ARRAY(struct Constraint*) constraints;
    struct Character* character; // or NULL
    bool is_instanced, is_picky;
    bool is_stale;       // it must be read from its node, moved or not
    uint32_t seen_edits; // of its instances
    Affine frame;        // their node's matrix, as it was last seen
} Body;

typedef struct PartPlace {
    Body* body;
    uint32_t instance;
} PartPlace;

// A pair that touches.
typedef struct Touch {
    uint64_t key; // their serials
    kish_physics_contact contact;
    bool is_trigger;
} Touch;

typedef ARRAY(Touch) Touches;

typedef struct Force {
    kish_physics_body body;
    kish_vec3 force, torque;
} Force;

typedef struct World {
    Listener listener;
    kish_engine* engine;
    const Jolt* jolt;
    JoltWorld* simulation;
    kish_physics_def def;
    kish_dvec3 center; // what Jolt's floats count from

    ARRAY(Body*) bodies;
    ARRAY(PartPlace) places;               // by the index in a JoltBody
    ARRAY(uint64_t) instanced, characters; // bodies' ids; some may have ended
    ARRAY(JoltBody) moving;                // whose nodes are to be written
    ARRAY(JoltBody) driven;                // on their way to their nodes
    ARRAY(Force) forces;
    uint32_t part_count, next_serial;
    uint32_t churn; // parts added and removed since the search trees were built

    uint32_t step;
    float lead; // how far the latest step is ahead of the frames' time
    bool is_stepping, is_stale;
    uint32_t seen_version; // of the nodes

    ARRAY(JoltContact) contacts; // of this step, in any order
    bool lost_contacts;
    Touches touches, next_touches, events;
    ARRAY(uint64_t) callbacks;

    kish_physics_query_def query; // the one under way
    ARRAY(BodyPose) poses;
    SortItems order;
} World;

extern const ObjectType kish_physics_shape_object;
extern const AttachmentType kish_body_type;

// checks.c. Pass `what` through KISH_TEXT.
kish_result kish_check_magnitudes(kish_engine* engine, const void* floats, size_t size, const char* what);
#define PHYSICS_LARGEST 1e9F
#define PHYSICS_LEAST_MASS 1e-6F
#define PHYSICS_SMALLEST 1e-4F // of sizes and scales
#define PHYSICS_REACH 16384.0F // from the centre of a large world, where floats are 2 mm apart
#define CHECK_RANGE(value, min, max, what) KISH_TRY(kish_check_range(engine, KISH_TEXT(what), value, min, max))
#define CHECK_FLOATS(value, what) KISH_TRY(kish_check_magnitudes(engine, &(value), sizeof(value), KISH_TEXT(what)))

// world.c
World* kish_resolve_world(kish_engine* engine, kish_physics_world handle);
// Builds the search trees again if they have changed much.
void kish_tidy_world(World* world);

// shape.c. These give NULL on failure.
JoltShape* kish_build_jolt_shape(kish_engine* engine, const Jolt* jolt, const JoltShapeDef* def);
JoltShape* kish_scale_jolt_shape(kish_engine* engine, const Jolt* jolt, JoltShape* shape, kish_vec3 scale);
// Borrowed.
JoltShape* kish_solid_of(kish_engine* engine, Shape* shape);

// triangles.c
typedef struct Triangles {
    Points points;
    ARRAY(uint32_t) indices; // a front's normal is (b - a) x (c - a)
} Triangles;
// Those at and below the node, in its space; or only the corners of the meshes' boxes.
kish_result kish_gather_triangles(kish_engine* engine, kish_node handle, bool only_boxes, Triangles* triangles);
kish_result kish_triangulate_heights(kish_engine* engine, const kish_physics_shape_def* def, Triangles* triangles);

// body.c
Body* kish_add_body(kish_engine* engine, World* world, uint32_t node, const kish_physics_body_def* def);
// Up to date with its node. `first` and `end` get the parts that the handle names.
Body* kish_resolve_body(kish_engine* engine, kish_physics_body handle, uint32_t* first, uint32_t* end);

kish_result kish_redefine_body(Body* body, const kish_physics_body_def* def);

// part.c
// Puts it into the simulation at `now`, or again if it is there, with the velocity that it has.
kish_result kish_build_part(Body* body, uint32_t instance);
void kish_remove_part(Body* body, uint32_t instance);
// The same, for one that may have constraints and may come back.
void kish_take_part_out(Body* body, uint32_t instance);
// All of them, and the body's constraints.
kish_result kish_rebuild_body(Body* body);
// In a large world, takes out those that move where floats are too coarse, before their nodes come to harm.
void kish_park_far_parts(World* world);
// Puts one that a step has made NaN back where it was, at rest.
void kish_rescue_part(Body* body, uint32_t instance);
void kish_teleport_part(Body* body, uint32_t instance, Pose pose);
void kish_push_part(const World* world, const Part* part, JoltPush push, kish_vec3 vector);

// read_nodes.c: bodies follow their nodes.
struct InstanceSet* kish_instances_of(const Body* body);
kish_result kish_read_body(Body* body);
kish_result kish_read_nodes(World* world);
// Sends the driven parts on their way, to arrive in that many steps.
void kish_drive_parts(World* world, uint32_t steps);

// write_nodes.c: nodes follow their bodies.
kish_result kish_collect_poses(World* world);
// `amount` runs from 0, for the step before the latest, to 1.
kish_result kish_write_nodes(World* world, float amount);
kish_result kish_write_part(Body* body, uint32_t instance, Pose pose);

// events.c
JoltContact* kish_add_contact(void* user);
kish_result kish_find_events(World* world);
void kish_send_events(World* world);

// filter.c
bool kish_can_collide(void* user, JoltBody a, JoltBody b);
bool kish_can_hit(void* user, JoltBody id);

// constraint.c
typedef struct Constraint {
    Object object;
    kish_physics_constraint_def def; // with frames of unit length
    World* world;
    Body* bodies[2]; // one may be NULL
    uint32_t instances[2];
    kish_dvec3 fixed_point; // then its pivot, from the world's zero
    bool is_enabled;
    JoltJoint* joints[2]; // for the six axes, and for the distance
} Constraint;
// A body's joints must be out of the simulation while its parts change.
void kish_loosen_constraints(Body* body);
void kish_fasten_constraints(Body* body);
void kish_end_constraints(Body* body, uint32_t first_instance);
void kish_swap_constraints(Body* body, uint32_t one, uint32_t other);

// character.c
void kish_walk_characters(World* world);
bool kish_copy_character(const Body* source, Body* copy);
void kish_free_character(Body* body);

static inline kish_physics_body kish_handle_of_part(PartPlace place) {
    return (kish_physics_body){kish_id_of(place.body), (int32_t)place.instance};
}

// For an id that Jolt has just given.
static inline PartPlace kish_live_place(const World* world, JoltBody id) {
    return world->places.items[id & JOLT_INDEX_MASK];
}

// Its body is NULL if the id names nothing any more.
static inline PartPlace kish_place_of(const World* world, JoltBody id) {
    PartPlace place =
        (id & JOLT_INDEX_MASK) < world->places.count ? world->places.items[id & JOLT_INDEX_MASK] : (PartPlace){0};
    return place.body && place.body->parts.items[place.instance].id == id ? place : (PartPlace){0};
}

static inline Part* kish_part_at(PartPlace place) {
    return &place.body->parts.items[place.instance];
}

// NULL if it has ended, or is out of the simulation.
static inline Part* kish_find_part(kish_engine* engine, kish_physics_body handle) {
    Body* body = kish_find(engine, &kish_body_type.object, handle.id);
    Part* part = body && (uint32_t)handle.instance < body->parts.count ? &body->parts.items[handle.instance] : NULL;
    return part && part->id != JOLT_NO_BODY ? part : NULL;
}

// From the floating origin's floats to Jolt's, and back.
static inline kish_vec3 kish_shift_point(kish_vec3 point, kish_dvec3 from, kish_dvec3 to) {
    return (kish_vec3){(float)(from.x - to.x + (double)point.x), (float)(from.y - to.y + (double)point.y),
                       (float)(from.z - to.z + (double)point.z)};
}

static inline kish_vec3 kish_into_world(const World* world, kish_vec3 point) {
    return kish_shift_point(point, world->engine->nodes.origin, world->center);
}

static inline kish_vec3 kish_out_of_world(const World* world, kish_vec3 point) {
    return kish_shift_point(point, world->center, world->engine->nodes.origin);
}

// Whether the node's own transform is its pose in the world.
static inline bool kish_is_plain(const World* world, uint32_t node) {
    const Nodes* nodes = &world->engine->nodes;
    return !nodes->links.items[node].parent && !nodes->precision && world->center.x == 0 && world->center.y == 0 &&
           world->center.z == 0;
}

static inline kish_vec3 kish_multiply_vec3(kish_vec3 a, kish_vec3 b) {
    return (kish_vec3){a.x * b.x, a.y * b.y, a.z * b.z};
}

static inline bool kish_is_zero(kish_vec3 v) {
    return v.x == 0 && v.y == 0 && v.z == 0;
}

static inline bool kish_is_same_pose(Pose a, Pose b) {
    kish_quat p = a.rotation, q = b.rotation;
    return !kish_any4((kish_widen(a.position, 0) != kish_widen(b.position, 0)) |
                      ((f32x4){p.x, p.y, p.z, p.w} != (f32x4){q.x, q.y, q.z, q.w}));
}

// Bit for bit, so that a NaN is reported only once.
static inline bool kish_is_same_affine(const Affine* a, const Affine* b) {
    i32x4 differences = {0};
    for (int i = 0; i < 3; i++) differences |= (i32x4)a->rows[i] ^ (i32x4)b->rows[i];
    return !kish_any4(differences);
}

static inline float kish_least_of(kish_vec3 v) {
    return fminf(fminf(fabsf(v.x), fabsf(v.y)), fabsf(v.z));
}
