// Bodies: their life on a node, and their defs.
#include "base/memory.h"
#include "physics/physics.h"

enum { ALL_LOCKS = 63 };

kish_physics_body_def kish_default_physics_body_def(void) {
    return (kish_physics_body_def){.cookie = KISH_COOKIE,
                                   .motion = KISH_PHYSICS_DYNAMIC,
                                   .density = 1000,
                                   .inertia_orientation = {0, 0, 0, 1},
                                   .friction = 0.2F,
                                   .restitution = 0.2F,
                                   .angular_damping = 0.1F,
                                   .gravity_factor = 1,
                                   .filter = {UINT32_MAX, UINT32_MAX},
                                   .is_continuous = true,
                                   .can_sleep = true};
}

static kish_result check_def(kish_engine* engine, const kish_physics_body_def* def) {
    KISH_TRY(kish_check_def(engine, def));
    CHECK_RANGE((float)def->motion, 0, KISH_PHYSICS_DYNAMIC, "the motion");
    CHECK_RANGE((float)def->prestep, 0, KISH_PRESTEP_DISABLED, "the prestep");
    if (def->mass != 0) CHECK_RANGE(def->mass, PHYSICS_LEAST_MASS, PHYSICS_LARGEST, "a mass that is not 0");
    CHECK_RANGE(def->density, PHYSICS_LEAST_MASS, PHYSICS_LARGEST, "the density");
    CHECK_FLOATS(def->center_of_mass, "the centre of mass");
    for (int i = 0; i < 3 && !kish_is_zero(def->inertia); i++) {
        CHECK_RANGE(kish_widen(def->inertia, 0)[i], PHYSICS_LEAST_MASS, 1e15F, "each moment of inertia");
    }
    CHECK_FLOATS(def->inertia_orientation, "the inertia's orientation");
    CHECK_RANGE(def->friction, 0, PHYSICS_LARGEST, "the friction");
    CHECK_RANGE(def->restitution, 0, 1, "the restitution");
    CHECK_RANGE(def->linear_damping, 0, PHYSICS_LARGEST, "the linear damping");
    CHECK_RANGE(def->angular_damping, 0, PHYSICS_LARGEST, "the angular damping");
    CHECK_FLOATS(def->gravity_factor, "the gravity factor");
    if (def->locks >= ALL_LOCKS) {
        return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT,
                         "the locks must leave an axis free: make the body static instead");
    }
    Shape* shape = kish_resolve(engine, &kish_physics_shape_object, def->shape.id);
    return shape && (def->motion != KISH_PHYSICS_DYNAMIC || kish_solid_of(engine, shape)) ? KISH_OK
                                                                                          : kish_failure(engine);
}

static void finish_body(kish_engine* engine, void* object) {
    Body* body = object;
    World* world = body->world;
    kish_end_constraints(body, 0);
    kish_free_character(body);
    for (uint32_t i = 0; i < body->parts.count; i++) kish_remove_part(body, i);
    Body* last = world->bodies.items[body->place] = world->bodies.items[--world->bodies.count];
    last->place = body->place;
    kish_release(engine, body->shape);
    kish_free(engine, body->parts.items);
    kish_free(engine, body->constraints.items);
}

// The copy joins the simulation when it is next read, by which time its node has been put somewhere.
static bool copy_body(kish_engine* engine, const Attachment* attachment, uint32_t node, uint32_t stamp) {
    (void)stamp;
    const Body* source = (const Body*)attachment;
    Body* copy = kish_add_body(engine, source->world, node, &source->def);
    return copy && (!source->character || kish_copy_character(source, copy));
}

const AttachmentType kish_body_type = {{KISH_TEXT("physics body"), finish_body}, copy_body};

Body* kish_add_body(kish_engine* engine, World* world, uint32_t node, const kish_physics_body_def* def) {
    if (!node || check_def(engine, def)) return NULL;
    if (kish_find_attachment(engine, node, &kish_body_type)) {
        KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "the node has a body already");
        return NULL;
    }
    bool has_room = KISH_RESERVE(engine, world->bodies, world->bodies.count + 1);
    Body* body = has_room ? kish_attach(engine, node, &kish_body_type, sizeof *body) : NULL;
    if (!body) return NULL;
    body->world = world;
    body->def = *def;
    body->shape = kish_retain(kish_find(engine, &kish_physics_shape_object, def->shape.id));
    body->is_stale = world->is_stale = true;
    world->bodies.items[body->place = world->bodies.count++] = body;
    return body;
}

kish_physics_body kish_create_physics_body(kish_engine* engine, kish_physics_world handle, kish_node node,
                                           const kish_physics_body_def* def) {
    kish_physics_body_def settings = def ? *def : kish_default_physics_body_def();
    World* world = kish_resolve_world(engine, handle);
    Body* body = world ? kish_add_body(engine, world, kish_resolve_node(engine, node), &settings) : NULL;
    if (body && !kish_read_body(body)) return kish_get_physics_body(engine, node);
    kish_detach(engine, body);
    return (kish_physics_body){0};
}

kish_physics_body kish_create_physics_aggregate(kish_engine* engine, kish_physics_world world, kish_node node,
                                                kish_physics_shape_type type, const kish_physics_body_def* def) {
    kish_physics_shape_def shape = kish_default_physics_shape_def();
    shape.type = type;
    shape.mesh = node;
    kish_physics_body_def settings = def ? *def : kish_default_physics_body_def();
    settings.shape =
        kish_resolve_node(engine, node) ? kish_create_physics_shape(engine, world, &shape) : (kish_physics_shape){0};
    if (!settings.shape.id) return (kish_physics_body){0};
    kish_physics_body body = kish_create_physics_body(engine, world, node, &settings);
    kish_release_physics_shape(engine, settings.shape);
    return body;
}

static Body* resolve(kish_engine* engine, kish_physics_body handle) {
    return kish_resolve(engine, &kish_body_type.object, handle.id);
}

Body* kish_resolve_body(kish_engine* engine, kish_physics_body handle, uint32_t* first, uint32_t* end) {
    Body* body = resolve(engine, handle);
    if (!body || kish_read_body(body)) return NULL;
    bool is_all = handle.instance == KISH_ALL_INSTANCES;
    *first = is_all ? 0 : (uint32_t)handle.instance;
    *end = is_all ? body->parts.count : *first + 1;
    if (is_all || *first < body->parts.count) return body;
    KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "there is no instance %d: the body has %u", handle.instance,
              body->parts.count);
    return NULL;
}

kish_result kish_destroy_physics_body(kish_engine* engine, kish_physics_body handle) {
    Body* body = resolve(engine, handle);
    if (!body) return kish_failure(engine);
    kish_detach(engine, body);
    return KISH_OK;
}

kish_physics_body kish_get_physics_body(kish_engine* engine, kish_node node) {
    const Body* body = kish_find_attachment(engine, kish_resolve_node(engine, node), &kish_body_type);
    return (kish_physics_body){kish_id_of(body), body && kish_instances_of(body) ? KISH_ALL_INSTANCES : 0};
}

kish_node kish_get_physics_body_node(kish_engine* engine, kish_physics_body handle) {
    const Body* body = resolve(engine, handle);
    return kish_handle_of(&engine->nodes, body ? body->attachment.node : 0);
}

kish_physics_body_def kish_get_physics_body_def(kish_engine* engine, kish_physics_body handle) {
    const Body* body = resolve(engine, handle);
    return body ? body->def : kish_default_physics_body_def();
}

kish_result kish_redefine_body(Body* body, const kish_physics_body_def* def) {
    kish_engine* engine = body->world->engine;
    KISH_TRY(check_def(engine, def));
    Shape* old_shape = body->shape;
    kish_physics_body_def old_def = body->def;
    body->shape = kish_retain(kish_find(engine, &kish_physics_shape_object, def->shape.id));
    body->def = *def;
    kish_result result = kish_rebuild_body(body);
    kish_release(engine, result ? body->shape : old_shape);
    if (!result) return KISH_OK;
    body->shape = old_shape;
    body->def = old_def;
    kish_rebuild_body(body); // some instances may have taken the def already
    return result;
}

kish_result kish_set_physics_body_def(kish_engine* engine, kish_physics_body handle, const kish_physics_body_def* def) {
    Body* body = resolve(engine, handle);
    if (!body) return kish_failure(engine);
    if (body->character)
        return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "a character takes kish_set_character_def");
    KISH_TRY(kish_read_body(body));
    kish_physics_body_def settings = def ? *def : kish_default_physics_body_def();
    return kish_redefine_body(body, &settings);
}
