// The little of Jolt that src/physics/ needs. It checks nothing and decides nothing: C++ serves it natively, and
// JavaScript in a browser, which reads these structs word by word.
#pragma once

#include <kish/physics.h>

typedef struct JoltWorld JoltWorld;
typedef struct JoltShape JoltShape;
typedef struct JoltJoint JoltJoint;
typedef struct JoltCharacter JoltCharacter;

// Its low bits are an index, below the world's `max_bodies`.
typedef uint32_t JoltBody;
#define JOLT_NO_BODY UINT32_MAX
enum { JOLT_INDEX_MASK = 0x7FFFFF, JOLT_FLAW_SIZE = 200, JOLT_CONTACTS_A_BODY = 8 };

typedef struct Pose {
    kish_vec3 position;
    kish_quat rotation;
} Pose;

typedef struct BodyPose {
    JoltBody body;
    Pose pose;
} BodyPose;

typedef struct JoltContact {
    JoltBody a, b;
    kish_vec3 point, normal; // from a to b
    float distance, impulse;
} JoltContact;

typedef struct JoltWorldDef {
    uint32_t max_bodies, thread_count;
    float slop; // how deep resting bodies may lie in each other
    void* user;
    bool (*can_collide)(void* user, JoltBody a, JoltBody b); // asked, on any thread, if either is picky
    bool (*can_hit)(void* user, JoltBody body);              // asked by queries and characters
    JoltContact* (*add_contact)(void* user);                 // where to write one, or NULL; one thread at a time
} JoltWorldDef;

// These follow kish_physics_shape_type.
enum { JOLT_SCALED = KISH_PHYSICS_COMPOUND + 1, JOLT_REBALANCED };

typedef struct JoltChild {
    JoltShape* shape;
    Pose pose;
} JoltChild;

typedef struct JoltShapeDef {
    uint32_t type;
    // A box's half size; radius and half height; the spacing of heights; a scale; or a shift of the centre of mass.
    kish_vec3 size;
    float rounding;
    uint32_t count;    // of points or children, or of heights along a side
    const void* items; // points, heights, children, or the shape that is scaled or rebalanced
    uint32_t triangle_count;
    const uint32_t* indices;
} JoltShapeDef;

// At a density of 1,000.
typedef struct JoltMeasures {
    float mass;
    kish_vec3 inertia[3];
    kish_vec3 center_of_mass, size;
} JoltMeasures;

typedef struct JoltBodyDef {
    JoltShape* shape;
    Pose pose;
    uint32_t motion, free_axes;
    float mass;
    kish_vec3 inertia[3];
    float friction, restitution, linear_damping, angular_damping, gravity_factor, max_linear_speed, max_angular_speed;
    bool is_trigger, is_continuous, can_sleep, is_awake, is_picky, reports;
} JoltBodyDef;

typedef struct JoltBodyState {
    Pose pose;
    kish_vec3 linear_velocity, angular_velocity;
    uint32_t is_awake;
} JoltBodyState;

typedef enum JoltPush {
    JOLT_LINEAR_VELOCITY,
    JOLT_ANGULAR_VELOCITY,
    JOLT_IMPULSE,
    JOLT_ANGULAR_IMPULSE,
    JOLT_WAKE,
    JOLT_SLEEP,
    JOLT_WAKE_AROUND,
} JoltPush;

typedef struct JoltJointDef {
    JoltBody bodies[2];
    kish_physics_pivot pivots[2]; // from the centres of mass
    uint32_t is_distance;         // then only the first limit counts
    kish_physics_limit limits[6];
} JoltJointDef;

typedef enum JoltQueryType { JOLT_RAY, JOLT_SWEEP, JOLT_PROXIMITY } JoltQueryType;

typedef struct JoltQuery {
    JoltQueryType type;
    JoltShape* shape;
    Pose pose; // of its centre of mass
    kish_vec3 travel;
    float reach;
} JoltQuery;

typedef struct JoltHit {
    JoltBody body;
    float amount;                         // the share of the travel, or the gap
    kish_vec3 point, query_point, normal; // the last of any length
    int32_t triangle;
} JoltHit;

typedef struct JoltCharacterDef {
    JoltShape* shape;
    kish_vec3 up;
    float max_slope, mass, strength, padding;
    float foot_depth; // only contacts this far below its centre can bear it
} JoltCharacterDef;

typedef struct JoltWalk {
    kish_vec3 position; // it is updated
    kish_vec3 velocity, gravity, step_up, step_down;
    float seconds; // with 0 it only looks around
} JoltWalk;

typedef enum JoltFooting { JOLT_ON_GROUND, JOLT_ON_STEEP_GROUND, JOLT_NOT_SUPPORTED, JOLT_IN_AIR } JoltFooting;

typedef struct JoltGround {
    JoltFooting footing;
    JoltBody body;
    kish_vec3 normal, velocity;
} JoltGround;

// clang-format off
#define JOLT_FUNCTIONS(F)                                                                                              \
    /* NULL if there is no room for it. Closing ends its bodies; its joints and characters must have ended. */         \
    F(JoltWorld*, open, (const JoltWorldDef* def))                                                                     \
    F(void, close, (JoltWorld* world))                                                                                 \
    F(void, tune, (JoltWorld* world, const kish_vec3* gravity, uint32_t iterations))                                   \
    F(void, optimize, (JoltWorld* world))                                                                              \
    /* False if contacts were dropped for lack of room. */                                                             \
    F(bool, step, (JoltWorld* world, float seconds))                                                                   \
    F(uint32_t, list_awake, (JoltWorld* world, BodyPose* poses))                                                       \
    /* NULL, with Jolt's words in `flaw`, if it cannot be made. */                                                     \
    F(JoltShape*, create_shape, (const JoltShapeDef* def, char* flaw))                                                 \
    F(void, release_shape, (JoltShape* shape))                                                                         \
    F(void, measure_shape, (JoltShape* shape, JoltMeasures* measures))                                                 \
    /* Gives the number of its triangles' corners, and writes them, from its centre of mass, unless that is NULL. */   \
    F(uint32_t, trace_shape, (JoltShape* shape, kish_vec3* corners))                                                   \
    F(JoltBody, add_body, (JoltWorld* world, const JoltBodyDef* def))                                                  \
    F(void, remove_body, (JoltWorld* world, JoltBody body))                                                            \
    F(void, read_body, (JoltWorld* world, JoltBody body, JoltBodyState* state))                                        \
    /* With 0 seconds it is there at once, and no more awake than it was. */                                           \
    F(void, move_body, (JoltWorld* world, JoltBody body, const Pose* pose, float seconds))                             \
    F(void, push_body, (JoltWorld* world, JoltBody body, JoltPush push, const kish_vec3* vector))                      \
    F(JoltJoint*, add_joint, (JoltWorld* world, const JoltJointDef* def))                                              \
    F(void, remove_joint, (JoltWorld* world, JoltJoint* joint))                                                        \
    F(bool, query, (JoltWorld* world, const JoltQuery* query, JoltHit* hit))                                           \
    F(JoltCharacter*, create_character, (JoltWorld* world, const JoltCharacterDef* def))                               \
    F(void, destroy_character, (JoltCharacter* character))                                                             \
    /* What it touches is added as contacts of `reporter`, unless that is JOLT_NO_BODY. */                             \
    F(void, walk, (JoltWorld* world, JoltCharacter* character, JoltWalk* walk, JoltBody reporter))                     \
    F(void, read_ground, (JoltCharacter* character, JoltGround* ground))
// clang-format on

typedef struct Jolt {
#define JOLT_MEMBER(Result, name, parameters) Result(*name) parameters; // NOLINT(bugprone-macro-parentheses)
    JOLT_FUNCTIONS(JOLT_MEMBER)
#undef JOLT_MEMBER
} Jolt;

// NULL, with the error recorded, if it cannot be had. It stays loaded.
const Jolt* kish_load_jolt(kish_engine* engine);
