// Rays, sweeps and proximity.
#include "physics/physics.h"

kish_physics_query_def kish_default_physics_query_def(void) {
    return (kish_physics_query_def){.cookie = KISH_COOKIE, .filter = {UINT32_MAX, UINT32_MAX}};
}

typedef struct Question {
    JoltQueryType type;
    kish_physics_shape shape;
    kish_quat rotation;
    kish_vec3 from, to;
    float reach;
} Question;

static kish_result prepare(kish_engine* engine, World* world, const Question* question, JoltQuery* query) {
    KISH_TRY(kish_check_def(engine, &world->query));
    CHECK_FLOATS(question->from, "the query's place");
    CHECK_FLOATS(question->to, "the query's end");
    CHECK_FLOATS(question->rotation, "the rotation");
    CHECK_RANGE(question->reach, 0, PHYSICS_LARGEST, "the greatest distance");
    KISH_TRY(kish_read_nodes(world));
    kish_tidy_world(world);
    *query = (JoltQuery){question->type,
                         NULL,
                         {kish_into_world(world, question->from), kish_normalize_quat(question->rotation)},
                         kish_subtract_vec3(question->to, question->from),
                         question->reach};
    if (question->type == JOLT_RAY) return KISH_OK;
    Shape* shape = kish_resolve(engine, &kish_physics_shape_object, question->shape.id);
    if (!shape || !(query->shape = kish_solid_of(engine, shape))) return kish_failure(engine);
    JoltMeasures measures;
    world->jolt->measure_shape(query->shape, &measures);
    query->pose.position =
        kish_add_vec3(query->pose.position, kish_rotate_vec3(query->pose.rotation, measures.center_of_mass));
    return KISH_OK;
}

static kish_physics_hit ask(kish_engine* engine, kish_physics_world handle, Question question,
                            const kish_physics_query_def* def) {
    World* world = kish_resolve_world(engine, handle);
    if (world) world->query = def ? *def : kish_default_physics_query_def();
    JoltQuery query;
    JoltHit hit;
    if (!world || prepare(engine, world, &question, &query) || !world->jolt->query(world->simulation, &query, &hit)) {
        return (kish_physics_hit){.triangle = -1};
    }
    return (kish_physics_hit){kish_handle_of_part(kish_live_place(world, hit.body)),
                              kish_out_of_world(world, hit.point),
                              kish_normalize_vec3(hit.normal),
                              kish_out_of_world(world, hit.query_point),
                              question.type == JOLT_PROXIMITY ? hit.amount
                                                              : hit.amount * kish_length_vec3(query.travel),
                              hit.triangle};
}

kish_physics_hit kish_cast_physics_ray(kish_engine* engine, kish_physics_world world, kish_vec3 from, kish_vec3 to,
                                       const kish_physics_query_def* def) {
    return ask(engine, world, (Question){JOLT_RAY, .from = from, .to = to}, def);
}

kish_physics_hit kish_cast_physics_shape(kish_engine* engine, kish_physics_world world, kish_physics_shape shape,
                                         kish_quat rotation, kish_vec3 from, kish_vec3 to,
                                         const kish_physics_query_def* def) {
    return ask(engine, world, (Question){JOLT_SWEEP, shape, rotation, from, to}, def);
}

kish_physics_hit kish_find_physics_proximity(kish_engine* engine, kish_physics_world world, kish_physics_shape shape,
                                             kish_quat rotation, kish_vec3 position, float max_distance,
                                             const kish_physics_query_def* def) {
    return ask(engine, world, (Question){JOLT_PROXIMITY, shape, rotation, position, position, max_distance}, def);
}
