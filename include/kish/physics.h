// Rigid bodies, on Jolt. Link kish::physics. Units are metres, kilograms, seconds and radians.
//
// A body belongs to a node. It moves the node, and follows when you move the node. Points and directions are in the
// world unless it says otherwise, and points count from the floating origin. Numbers beyond 1e9 are refused, as NaN is.
#pragma once

#include "error.h"
#include "math.h"
#include "scene.h"

// clang-format off
typedef struct kish_physics_world { uint64_t id; } kish_physics_world; // bodies that can meet
typedef struct kish_physics_shape { uint64_t id; } kish_physics_shape; // shared, and good in all of an engine's worlds
typedef struct kish_physics_constraint { uint64_t id; } kish_physics_constraint; // a joint between two bodies
// clang-format on

// A node with thin instances has a body for each, and they share an id and a def.
typedef struct kish_physics_body {
    uint64_t id;
    int32_t instance; // 0 without instances. KISH_ALL_INSTANCES changes them all, and reads the first.
} kish_physics_body;

// The second is for one world, and the third for each side of a height field.
enum { KISH_ALL_INSTANCES = -1, KISH_MAX_PHYSICS_BODIES = 1 << 20, KISH_MAX_HEIGHT_SAMPLES = 4096 };

// Worlds

typedef struct kish_physics_def {
    kish_cookie cookie;
    kish_vec3 gravity;       // default (0, -9.81, 0)
    float timestep;          // from 0.0001 to 1; default 1/60
    uint32_t max_steps;      // in a frame, past which time is dropped; default 4; 0 pauses the world
    uint32_t iterations;     // of the solver, from 2 to 255: fewer are quicker, and more hold taller stacks; default 10
    bool interpolates;       // default true: nodes show the frame's moment, between two steps
    float max_linear_speed;  // default 200
    float max_angular_speed; // default 100
    uint32_t max_bodies;     // with room for 8 contacts each; it cannot be changed later; default 16,384
    bool follows_origin;     // default true: precision is best around the floating origin
    kish_dvec3 center;       // otherwise, around this point, from the world's zero; default zero
} kish_physics_def;

KISH_API kish_physics_def kish_default_physics_def(void);
// It advances before each frame of `scene`, and ends with it. With a null scene, only your calls advance it.
// The first one starts Jolt.
KISH_API kish_physics_world kish_create_physics_world(kish_engine* engine, kish_scene scene,
                                                      const kish_physics_def* def);
// To change some of it, start from the getter's.
KISH_API kish_physics_def kish_get_physics_def(kish_engine* engine, kish_physics_world world);
KISH_API kish_result kish_set_physics_def(kish_engine* engine, kish_physics_world world, const kish_physics_def* def);
// Ends its bodies, constraints and listeners too. Their nodes stay where they are.
KISH_API kish_result kish_destroy_physics_world(kish_engine* engine, kish_physics_world world);
// Takes that many steps now, and leaves the nodes exactly where the bodies are.
KISH_API kish_result kish_step_physics(kish_engine* engine, kish_physics_world world, uint32_t steps);
// Like all of a world's callbacks, it runs on the engine's thread after a step, and may do anything but step.
KISH_API kish_listener kish_on_physics_after_step(kish_engine* engine, kish_physics_world world, kish_frame_fn callback,
                                                  void* user);

// Shapes. Each is in the space of its body's node, and so is scaled with that node.

typedef enum kish_physics_shape_type {
    KISH_PHYSICS_BOX,
    KISH_PHYSICS_SPHERE,
    KISH_PHYSICS_CAPSULE, // along Y, as is a cylinder
    KISH_PHYSICS_CYLINDER,
    KISH_PHYSICS_CONVEX_HULL,
    KISH_PHYSICS_MESH,         // its triangles' fronts; on a dynamic body or in a query, its convex hull
    KISH_PHYSICS_HEIGHT_FIELD, // never dynamic
    KISH_PHYSICS_COMPOUND,
} kish_physics_shape_type;

// A part of a compound, and its place in that.
typedef struct kish_physics_child {
    kish_physics_shape shape;
    kish_transform transform;
} kish_physics_child;

typedef struct kish_physics_shape_def {
    kish_cookie cookie;
    kish_physics_shape_type type; // default box
    // If not null, the shape is made from the meshes at and below this node, in its space and with no skin or morph.
    // Their box then stands for `center`, `size`, `radius` and `height`, and their triangles for `heights`.
    kish_node mesh;
    kish_vec3 center;   // default zero
    kish_quat rotation; // about the centre; default none
    kish_vec3 size;     // of a box, and in X and Z of a height field; default (1, 1, 1)
    float radius;       // default 0.5
    float height;       // from end to end; default 2

    const kish_vec3* points; // of a hull that has no `mesh`
    uint32_t point_count;
    const float* heights;          // rows along X, from the least Z
    uint32_t samples_x, samples_z; // of a height field, along each axis
    const kish_physics_child* children;
    uint32_t child_count;
} kish_physics_shape_def;

// It copies the def's arrays, and any number of bodies may share it.
KISH_API kish_physics_shape_def kish_default_physics_shape_def(void);
KISH_API kish_physics_shape kish_create_physics_shape(kish_engine* engine, kish_physics_world world,
                                                      const kish_physics_shape_def* def);
// It lasts while a body or a compound uses it.
KISH_API kish_result kish_release_physics_shape(kish_engine* engine, kish_physics_shape shape);

// Bodies

typedef enum kish_physics_motion {
    KISH_PHYSICS_STATIC,
    KISH_PHYSICS_KINEMATIC, // moved by its node or its velocity, and by nothing that it meets
    KISH_PHYSICS_DYNAMIC,
} kish_physics_motion;

// What a body does when you move its node.
typedef enum kish_physics_prestep {
    KISH_PRESTEP_AUTO, // action if it is kinematic, and else teleport
    KISH_PRESTEP_TELEPORT,
    KISH_PRESTEP_ACTION, // it travels there, carrying and pushing others
    KISH_PRESTEP_DISABLED,
} kish_physics_prestep;

// Bits for the world's axes.
enum {
    KISH_LOCK_X = 1,
    KISH_LOCK_Y = 2,
    KISH_LOCK_Z = 4,
    KISH_LOCK_ROTATION_X = 8,
    KISH_LOCK_ROTATION_Y = 16,
    KISH_LOCK_ROTATION_Z = 32,
};

// Two things meet if each one's membership has a bit of the other's `collides_with`. Both default to all bits.
typedef struct kish_physics_filter {
    uint32_t membership, collides_with;
} kish_physics_filter;

typedef struct kish_physics_body_def {
    kish_cookie cookie;
    kish_physics_shape shape;
    kish_physics_motion motion;   // default dynamic
    kish_physics_prestep prestep; // default auto

    float mass;                    // default 0: from the density
    float density;                 // default 1,000
    bool has_center_of_mass;       // default false: the shape's
    kish_vec3 center_of_mass;      // in the node's space
    kish_vec3 inertia;             // about three axes, in kg m^2; default zero: the shape's
    kish_quat inertia_orientation; // of those axes; default none

    float friction;        // two bodies have the geometric mean of theirs; default 0.2
    float restitution;     // from 0 to 1; two bodies have the greater; default 0.2
    float linear_damping;  // the share of its speed lost in a second; default 0
    float angular_damping; // default 0.1
    float gravity_factor;  // default 1
    uint32_t locks;        // KISH_LOCK_ bits; default none

    kish_physics_filter filter;
    bool is_trigger;         // it reports what enters it, and stops nothing; default false
    bool reports_collisions; // default false
    bool is_continuous;      // it does not pass through thin things when fast; default true
    bool can_sleep;          // default true
    bool starts_asleep;      // default false
} kish_physics_body_def;

typedef struct kish_physics_body_state {
    kish_vec3 position; // at the latest step
    kish_quat rotation;
    kish_vec3 linear_velocity, angular_velocity;
    kish_vec3 center_of_mass;
    float mass;
    bool is_awake;
} kish_physics_body_state;

KISH_API kish_physics_body_def kish_default_physics_body_def(void);
// A node has one body at most, which ends with it and is cloned with it.
KISH_API kish_physics_body kish_create_physics_body(kish_engine* engine, kish_physics_world world, kish_node node,
                                                    const kish_physics_body_def* def);
// The same, with a shape of that type fitted to the meshes at and below the node, in place of the def's.
KISH_API kish_physics_body kish_create_physics_aggregate(kish_engine* engine, kish_physics_world world, kish_node node,
                                                         kish_physics_shape_type type,
                                                         const kish_physics_body_def* def);
// Its constraints end with it, and its node stays.
KISH_API kish_result kish_destroy_physics_body(kish_engine* engine, kish_physics_body body);
// Null, with no error, if it has none.
KISH_API kish_physics_body kish_get_physics_body(kish_engine* engine, kish_node node);
// The node that it moves.
KISH_API kish_node kish_get_physics_body_node(kish_engine* engine, kish_physics_body body);
// Its shape is borrowed.
KISH_API kish_physics_body_def kish_get_physics_body_def(kish_engine* engine, kish_physics_body body);
// The body keeps its place, its velocity and its constraints.
KISH_API kish_result kish_set_physics_body_def(kish_engine* engine, kish_physics_body body,
                                               const kish_physics_body_def* def);
// Where it is and how it moves.
KISH_API kish_physics_body_state kish_get_physics_body_state(kish_engine* engine, kish_physics_body body);

// Puts it where its node is, whatever its prestep.
KISH_API kish_result kish_teleport_physics_body(kish_engine* engine, kish_physics_body body);
// The rest do nothing to a static body, and forces and impulses move only a dynamic one.
KISH_API kish_result kish_set_physics_body_awake(kish_engine* engine, kish_physics_body body, bool awake);
KISH_API kish_result kish_set_physics_body_linear_velocity(kish_engine* engine, kish_physics_body body,
                                                           kish_vec3 velocity);
KISH_API kish_result kish_set_physics_body_angular_velocity(kish_engine* engine, kish_physics_body body,
                                                            kish_vec3 velocity);
// A NULL point is the centre of mass.
KISH_API kish_result kish_apply_physics_impulse(kish_engine* engine, kish_physics_body body, kish_vec3 impulse,
                                                const kish_vec3* point);
// About the centre of mass, in N m s.
KISH_API kish_result kish_apply_physics_angular_impulse(kish_engine* engine, kish_physics_body body, kish_vec3 impulse);
// It lasts for the world's next frame; from one of the world's callbacks or before kish_step_physics, for one step.
KISH_API kish_result kish_apply_physics_force(kish_engine* engine, kish_physics_body body, kish_vec3 force,
                                              const kish_vec3* point);

// Events

// Two bodies touch for the first time, still do, or have parted.
typedef enum kish_contact_phase {
    KISH_CONTACT_STARTED,
    KISH_CONTACT_CONTINUED,
    KISH_CONTACT_FINISHED
} kish_contact_phase;

typedef struct kish_physics_contact {
    kish_contact_phase phase;
    kish_physics_body body;  // the trigger, or one that reports collisions
    kish_physics_body other; // either may have been destroyed by now
    kish_vec3 point;
    kish_vec3 normal; // from `body` to `other`
    float distance;   // below 0 where they overlap
    float impulse;    // an estimate, in N s; 0 for a trigger, a character, or a contact that has finished
} kish_physics_contact;

// `contact` lasts until it returns.
typedef void (*kish_physics_contact_fn)(kish_engine* engine, const kish_physics_contact* contact, void* user);

// A pair has one event a step at most. Falling asleep does not finish a contact, and it is silent meanwhile.
KISH_API kish_listener kish_on_physics_collision(kish_engine* engine, kish_physics_world world,
                                                 kish_physics_contact_fn callback, void* user);
// It hears only of entering, as STARTED, and of leaving, as FINISHED.
KISH_API kish_listener kish_on_physics_trigger(kish_engine* engine, kish_physics_world world,
                                               kish_physics_contact_fn callback, void* user);

// Queries. Each gives the nearest hit, or one with a null body.

typedef struct kish_physics_query_def {
    kish_cookie cookie;
    kish_physics_filter filter;
    kish_physics_body ignored; // default null
    bool hits_triggers;        // default false
} kish_physics_query_def;

typedef struct kish_physics_hit {
    kish_physics_body body;
    kish_vec3 point, normal; // on that body
    kish_vec3 query_point;   // on the ray or your shape
    float distance;          // that was travelled; for proximity, the gap, which is below 0 for an overlap
    int32_t triangle;        // of a mesh shape, counting through its meshes; else -1
} kish_physics_hit;

KISH_API kish_physics_query_def kish_default_physics_query_def(void);
// It passes out of a convex shape that it starts in.
KISH_API kish_physics_hit kish_cast_physics_ray(kish_engine* engine, kish_physics_world world, kish_vec3 from,
                                                kish_vec3 to, const kish_physics_query_def* def);
// Sweeps the shape along a line, without turning it.
KISH_API kish_physics_hit kish_cast_physics_shape(kish_engine* engine, kish_physics_world world,
                                                  kish_physics_shape shape, kish_quat rotation, kish_vec3 from,
                                                  kish_vec3 to, const kish_physics_query_def* def);
// The body that is nearest to the shape, within `max_distance`.
KISH_API kish_physics_hit kish_find_physics_proximity(kish_engine* engine, kish_physics_world world,
                                                      kish_physics_shape shape, kish_quat rotation, kish_vec3 position,
                                                      float max_distance, const kish_physics_query_def* def);

// Constraints. Each body has a frame: X is its axis, Y its perpendicular. The type says how B's may move in A's.

typedef enum kish_physics_constraint_type {
    KISH_CONSTRAINT_BALL_AND_SOCKET, // it turns freely
    KISH_CONSTRAINT_DISTANCE,        // the pivots keep `distance`
    KISH_CONSTRAINT_HINGE,           // it turns about X
    KISH_CONSTRAINT_SLIDER,          // it moves along X, and turns about it
    KISH_CONSTRAINT_LOCK,
    KISH_CONSTRAINT_PRISMATIC, // it moves along X
    KISH_CONSTRAINT_SIX_DOF,   // only the limits hold it
} kish_physics_constraint_type;

// What a limit applies to, in A's frame.
typedef enum kish_physics_axis {
    KISH_AXIS_LINEAR_X,
    KISH_AXIS_LINEAR_Y,
    KISH_AXIS_LINEAR_Z,
    KISH_AXIS_ANGULAR_X,
    KISH_AXIS_ANGULAR_Y,
    KISH_AXIS_ANGULAR_Z,
    KISH_AXIS_DISTANCE,
    KISH_AXIS_COUNT,
} kish_physics_axis;

typedef struct kish_physics_limit {
    float min, max;           // default minus and plus infinity; angles end at pi either way
    float stiffness, damping; // of a spring beyond them, in N/m and N s/m, and not for angles; default 0: a hard stop
} kish_physics_limit;

// In the space of its body's node; with a null body, in the world.
typedef struct kish_physics_pivot {
    kish_vec3 point;         // default zero
    kish_vec3 axis;          // default (1, 0, 0)
    kish_vec3 perpendicular; // default zero: one that follows from the axis
} kish_physics_pivot;

typedef struct kish_physics_constraint_def {
    kish_cookie cookie;
    kish_physics_constraint_type type; // default ball and socket
    kish_physics_pivot a, b;
    float distance;                             // default 0
    kish_physics_limit limits[KISH_AXIS_COUNT]; // on what the type leaves free
    bool collides;                              // whether the two bodies still do; default false
} kish_physics_constraint_def;

KISH_API kish_physics_constraint_def kish_default_physics_constraint_def(void);
// One of the bodies may be null, for the world itself. It ends with either.
KISH_API kish_physics_constraint kish_create_physics_constraint(kish_engine* engine, kish_physics_body a,
                                                                kish_physics_body b,
                                                                const kish_physics_constraint_def* def);
// A disabled one holds nothing.
KISH_API kish_result kish_set_physics_constraint_enabled(kish_engine* engine, kish_physics_constraint constraint,
                                                         bool enabled);
// Its bodies go on without it.
KISH_API kish_result kish_destroy_physics_constraint(kish_engine* engine, kish_physics_constraint constraint);

// Characters: upright capsules that walk, climb steps, ride platforms and push. Each is a body, too.

typedef struct kish_character_def {
    kish_cookie cookie;
    float height, radius; // whatever the node's scale; default 1.8 and 0.3
    kish_vec3 up;         // default (0, 1, 0)
    float max_slope;      // that it can stand on; default pi / 3
    float step_height;    // default 0.4
    float acceleration;   // towards the velocity that it is given; default 50
    float mass;           // with which it weighs on things; default 70
    float strength;       // the force with which it pushes them; default 500
    kish_physics_filter filter;
    bool reports_collisions; // default false
} kish_character_def;

// It is in the air, on a slope beyond `max_slope`, or standing.
typedef enum kish_character_support {
    KISH_CHARACTER_UNSUPPORTED,
    KISH_CHARACTER_SLIDING,
    KISH_CHARACTER_SUPPORTED,
} kish_character_support;

typedef struct kish_character_state {
    kish_character_support support;
    kish_vec3 velocity; // as it really moved
    kish_physics_body ground;
    kish_vec3 ground_normal, ground_velocity;
} kish_character_state;

KISH_API kish_character_def kish_default_character_def(void);
// The node's position is the capsule's centre, and moving it teleports. Its rotation stays yours.
KISH_API kish_physics_body kish_create_character(kish_engine* engine, kish_physics_world world, kish_node node,
                                                 const kish_character_def* def);
// Its feet stay where they are, as for a crouch.
KISH_API kish_result kish_set_character_def(kish_engine* engine, kish_physics_body character,
                                            const kish_character_def* def);
// How it walks from now on, across its ground. Gravity and that ground's own movement are added.
KISH_API kish_result kish_set_character_velocity(kish_engine* engine, kish_physics_body character, kish_vec3 velocity);
// Gives it that speed upwards, even in the air.
KISH_API kish_result kish_jump_character(kish_engine* engine, kish_physics_body character, float speed);
// Moves it now, sliding along what is in the way.
KISH_API kish_result kish_move_character(kish_engine* engine, kish_physics_body character, kish_vec3 displacement);
// What it stands on, and how it moves.
KISH_API kish_character_state kish_get_character_state(kish_engine* engine, kish_physics_body character);

// The debug view: lines in `scene` for each body's shape and each constraint's frames, until the listener is destroyed.
KISH_API kish_listener kish_create_physics_viewer(kish_engine* engine, kish_physics_world world, kish_scene scene,
                                                  kish_color4 color);
