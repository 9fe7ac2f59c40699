// Constraints. Each type is a set of locked axes of one joint, with a second joint for a limit on the distance.
#include "math/precise.h"
#include "physics/physics.h"

#include <float.h>

enum { LINEAR = 7, ANGULAR = 56, ALONG_X = 1, ABOUT_X = 8 };
static const uint8_t LOCKED_AXES[] = {
    [KISH_CONSTRAINT_BALL_AND_SOCKET] = LINEAR,
    [KISH_CONSTRAINT_HINGE] = LINEAR + ANGULAR - ABOUT_X,
    [KISH_CONSTRAINT_SLIDER] = LINEAR + ANGULAR - ALONG_X - ABOUT_X,
    [KISH_CONSTRAINT_LOCK] = LINEAR + ANGULAR,
    [KISH_CONSTRAINT_PRISMATIC] = LINEAR + ANGULAR - ALONG_X,
    [KISH_CONSTRAINT_SIX_DOF] = 0,
};

kish_physics_constraint_def kish_default_physics_constraint_def(void) {
    kish_physics_constraint_def def = {.cookie = KISH_COOKIE, .a.axis = {1, 0, 0}, .b.axis = {1, 0, 0}};
    for (int axis = 0; axis < KISH_AXIS_COUNT; axis++) def.limits[axis] = (kish_physics_limit){-INFINITY, INFINITY};
    return def;
}

static kish_result settle_pivot(kish_engine* engine, kish_physics_pivot* pivot) {
    CHECK_FLOATS(*pivot, "a pivot");
    kish_vec3 axis = pivot->axis = kish_normalize_vec3(pivot->axis), other = kish_normalize_vec3(pivot->perpendicular);
    if (kish_is_zero(other)) other = fabsf(axis.y) < 0.9F ? (kish_vec3){0, 1, 0} : (kish_vec3){0, 0, 1};
    kish_vec3 third = kish_cross_vec3(axis, other);
    if (!(kish_length_vec3(third) > 1e-3F)) {
        return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT,
                         "a pivot's axis is zero, or parallel to its perpendicular");
    }
    pivot->perpendicular = kish_normalize_vec3(kish_cross_vec3(third, axis));
    return KISH_OK;
}

// Checks it, and turns its type into limits as Jolt takes them.
static kish_result settle_def(kish_engine* engine, kish_physics_constraint_def* def) {
    KISH_TRY(kish_check_def(engine, def));
    CHECK_RANGE((float)def->type, 0, KISH_CONSTRAINT_SIX_DOF, "the type");
    CHECK_RANGE(def->distance, 0, PHYSICS_LARGEST, "the distance");
    KISH_TRY(settle_pivot(engine, &def->a));
    KISH_TRY(settle_pivot(engine, &def->b));
    for (int axis = 0; axis < KISH_AXIS_COUNT; axis++) {
        kish_physics_limit* limit = &def->limits[axis];
        CHECK_RANGE(limit->min, -INFINITY, PHYSICS_LARGEST, "a limit's min");
        CHECK_RANGE(limit->max, axis == KISH_AXIS_DISTANCE ? fmaxf(limit->min, 0) : fmaxf(limit->min, -PHYSICS_LARGEST),
                    INFINITY, "a limit's max");
        CHECK_RANGE(limit->stiffness, 0, PHYSICS_LARGEST, "a limit's stiffness");
        CHECK_RANGE(limit->damping, 0, PHYSICS_LARGEST, "a limit's damping");
        if (ANGULAR >> axis & 1 && limit->stiffness > 0) {
            return KISH_FAIL(engine, KISH_ERROR_UNSUPPORTED, "a limit on an angle cannot be a spring");
        }
        if (LOCKED_AXES[def->type] >> axis & 1) *limit = (kish_physics_limit){0};
        limit->min = fmaxf(limit->min, axis == KISH_AXIS_DISTANCE ? 0 : -FLT_MAX);
        limit->max = fminf(limit->max, FLT_MAX);
    }
    kish_physics_limit* distance = &def->limits[KISH_AXIS_DISTANCE];
    if (def->type == KISH_CONSTRAINT_DISTANCE) distance->min = distance->max = def->distance;
    return KISH_OK;
}

static bool is_limited(const kish_physics_limit* limit, float floor) {
    return limit->min > floor || limit->max < FLT_MAX;
}

// NULL for the world itself, and once the body is ending.
static const Part* part_of(const Constraint* constraint, int side) {
    const Body* body = constraint->bodies[side];
    return body && constraint->instances[side] < body->parts.count ? &body->parts.items[constraint->instances[side]]
                                                                   : NULL;
}

static void wake(const Constraint* constraint) {
    for (int side = 0; side < 2; side++) {
        const Part* part = part_of(constraint, side);
        if (part && part->born_at != constraint->world->step)
            kish_push_part(constraint->world, part, JOLT_WAKE, (kish_vec3){0});
    }
}

static void loosen(Constraint* constraint) {
    for (int i = 0; i < 2; i++) {
        if (constraint->joints[i])
            constraint->world->jolt->remove_joint(constraint->world->simulation, constraint->joints[i]);
        constraint->joints[i] = NULL;
    }
}

static void fasten(Constraint* constraint) {
    if (!constraint->is_enabled || constraint->joints[0] || constraint->joints[1]) return;
    const World* world = constraint->world;
    JoltJointDef def = {{JOLT_NO_BODY, JOLT_NO_BODY}, {constraint->def.a, constraint->def.b}};
    for (int side = 0; side < 2; side++) {
        const Part* part = part_of(constraint, side);
        kish_physics_pivot* pivot = &def.pivots[side];
        if (!part) {
            pivot->point = kish_shift_point((kish_vec3){0}, constraint->fixed_point, world->center);
            continue;
        }
        if ((def.bodies[side] = part->id) == JOLT_NO_BODY) return;
        kish_vec3 signs = {copysignf(1, part->scale.x), copysignf(1, part->scale.y), copysignf(1, part->scale.z)};
        *pivot = (kish_physics_pivot){
            kish_subtract_vec3(kish_multiply_vec3(pivot->point, part->scale), part->center_of_mass),
            kish_multiply_vec3(pivot->axis, signs), kish_multiply_vec3(pivot->perpendicular, signs)};
    }
    bool has_limits = false;
    for (int axis = 0; axis < KISH_AXIS_DISTANCE; axis++) {
        def.limits[axis] = constraint->def.limits[axis];
        has_limits |= is_limited(&def.limits[axis], -FLT_MAX);
    }
    if (has_limits) constraint->joints[0] = world->jolt->add_joint(world->simulation, &def);
    def.is_distance = true;
    def.limits[0] = constraint->def.limits[KISH_AXIS_DISTANCE];
    if (is_limited(def.limits, 0)) constraint->joints[1] = world->jolt->add_joint(world->simulation, &def);
}

void kish_loosen_constraints(Body* body) {
    for (uint32_t i = 0; i < body->constraints.count; i++) loosen(body->constraints.items[i]);
}

void kish_fasten_constraints(Body* body) {
    for (uint32_t i = 0; i < body->constraints.count; i++) fasten(body->constraints.items[i]);
}

void kish_end_constraints(Body* body, uint32_t first_instance) {
    for (uint32_t i = body->constraints.count; i--;) {
        Constraint* each = body->constraints.items[i];
        bool ends = false;
        for (int side = 0; side < 2; side++)
            ends |= each->bodies[side] == body && each->instances[side] >= first_instance;
        if (ends) kish_disown(body->world->engine, each);
    }
}

void kish_swap_constraints(Body* body, uint32_t one, uint32_t other) {
    for (uint32_t i = 0; i < body->constraints.count * 2; i++) {
        Constraint* each = body->constraints.items[i / 2];
        uint32_t* instance = &each->instances[i % 2];
        if (each->bodies[i % 2] == body && (*instance == one || *instance == other)) *instance ^= one ^ other;
    }
}

// Two instances of one body list it once.
static Body* lister_of(const Constraint* constraint, int side) {
    return side && constraint->bodies[0] == constraint->bodies[1] ? NULL : constraint->bodies[side];
}

static void finish_constraint(kish_engine* engine, void* object) {
    (void)engine;
    Constraint* constraint = object;
    loosen(constraint);
    wake(constraint);
    for (int side = 0; side < 2; side++) {
        Body* body = lister_of(constraint, side);
        if (!body) continue;
        uint32_t at = --body->constraints.count;
        while (body->constraints.items[at] != constraint) at--;
        body->constraints.items[at] = body->constraints.items[body->constraints.count];
    }
}

static const ObjectType CONSTRAINT_TYPE = {KISH_TEXT("constraint"), finish_constraint};

static kish_result take_body(kish_engine* engine, kish_physics_body handle, int side, Constraint* constraint) {
    if (!handle.id) return KISH_OK;
    uint32_t end;
    Body* body = constraint->bodies[side] = kish_resolve_body(engine, handle, &constraint->instances[side], &end);
    if (!body || !KISH_RESERVE(engine, body->constraints, body->constraints.count + 1)) return kish_failure(engine);
    if (end != constraint->instances[side] + 1)
        return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "a constraint holds one instance, not all");
    if (constraint->world && constraint->world != body->world)
        return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "the bodies are in different worlds");
    constraint->world = body->world;
    return KISH_OK;
}

static kish_result prepare(kish_engine* engine, kish_physics_body a, kish_physics_body b, Constraint* constraint) {
    KISH_TRY(settle_def(engine, &constraint->def));
    KISH_TRY(take_body(engine, a, 0, constraint));
    KISH_TRY(take_body(engine, b, 1, constraint));
    if (part_of(constraint, 0) == part_of(constraint, 1))
        return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "a constraint needs two different bodies");
    constraint->fixed_point = kish_step_dvec3(
        engine->nodes.origin, kish_dvec3_of(a.id ? constraint->def.b.point : constraint->def.a.point), 1);
    if (constraint->def.collides || !a.id || !b.id || constraint->bodies[0]->is_picky ||
        constraint->bodies[1]->is_picky)
        return KISH_OK;
    Body* picky = constraint->bodies[constraint->bodies[1]->def.motion == KISH_PHYSICS_DYNAMIC]; // not the ground
    picky->is_picky = true;
    return kish_rebuild_body(picky);
}

kish_physics_constraint kish_create_physics_constraint(kish_engine* engine, kish_physics_body a, kish_physics_body b,
                                                       const kish_physics_constraint_def* def) {
    Constraint draft = {.def = def ? *def : kish_default_physics_constraint_def(), .is_enabled = true};
    Constraint* constraint =
        prepare(engine, a, b, &draft) ? NULL : kish_create_object(engine, &CONSTRAINT_TYPE, sizeof draft);
    if (!constraint) return (kish_physics_constraint){0};
    draft.object = constraint->object;
    *constraint = draft;
    for (int side = 0; side < 2; side++) {
        Body* body = lister_of(constraint, side);
        if (body) body->constraints.items[body->constraints.count++] = constraint;
    }
    fasten(constraint);
    wake(constraint);
    return (kish_physics_constraint){kish_id_of(constraint)};
}

kish_result kish_set_physics_constraint_enabled(kish_engine* engine, kish_physics_constraint handle, bool enabled) {
    Constraint* constraint = kish_resolve(engine, &CONSTRAINT_TYPE, handle.id);
    if (!constraint) return kish_failure(engine);
    if (constraint->is_enabled == enabled) return KISH_OK;
    constraint->is_enabled = enabled;
    loosen(constraint);
    fasten(constraint);
    wake(constraint);
    return KISH_OK;
}

kish_result kish_destroy_physics_constraint(kish_engine* engine, kish_physics_constraint constraint) {
    return kish_disown_handle(engine, &CONSTRAINT_TYPE, constraint.id);
}
