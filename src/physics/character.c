// Characters. Jolt's virtual character finds the way, and a kinematic body is put there for all else to meet.
#include "base/memory.h"
#include "physics/physics.h"

static const float PADDING = 0.02F; // the gap that it keeps. The capsule that finds the way is thinner by this.

typedef struct Character {
    kish_character_def def; // its `up` has unit length
    JoltCharacter* walker;
    kish_vec3 walker_at; // where that last looked around
    bool has_looked;
    kish_vec3 wanted, pace; // across the ground
    kish_vec3 carried;      // by the ground, or since leaving it, with the fall
    bool is_jumping;
    kish_vec3 velocity;
} Character;

kish_character_def kish_default_character_def(void) {
    return (kish_character_def){.cookie = KISH_COOKIE,
                                .height = 1.8F,
                                .radius = 0.3F,
                                .up = {0, 1, 0},
                                .max_slope = KISH_PI / 3,
                                .step_height = 0.4F,
                                .acceleration = 50,
                                .mass = 70,
                                .strength = 500,
                                .filter = {UINT32_MAX, UINT32_MAX}};
}

static kish_result settle_def(kish_engine* engine, kish_character_def* def) {
    KISH_TRY(kish_check_def(engine, def));
    CHECK_RANGE(def->radius, 2 * PADDING, 1e4F, "a character's radius");
    CHECK_RANGE(def->height, 2 * def->radius, 1e5F, "a character's height");
    CHECK_FLOATS(def->up, "the up direction");
    CHECK_RANGE(kish_length_vec3(def->up), PHYSICS_SMALLEST, INFINITY, "the up direction's length");
    CHECK_RANGE(def->max_slope, 0.02F, KISH_PI / 2, "the greatest slope");
    CHECK_RANGE(def->step_height, 0, 1e5F, "the step height");
    CHECK_RANGE(def->acceleration, 0, INFINITY, "the acceleration");
    CHECK_RANGE(def->mass, 0, PHYSICS_LARGEST, "the mass");
    CHECK_RANGE(def->strength, 0, INFINITY, "the strength");
    def->up = kish_normalize_vec3(def->up);
    return KISH_OK;
}

static kish_physics_shape create_capsule(World* world, const kish_character_def* def, float inset) {
    kish_physics_shape_def capsule = kish_default_physics_shape_def();
    capsule.type = KISH_PHYSICS_CAPSULE;
    capsule.radius = def->radius - inset;
    capsule.height = fmaxf(def->height - 2 * inset, 2 * capsule.radius);
    capsule.rotation = (kish_quat){def->up.z, 0, -def->up.x, 1 + def->up.y}; // from Y to `up`
    return kish_create_physics_shape(world->engine, (kish_physics_world){kish_id_of(world)}, &capsule);
}

// The caller releases its shape.
static kish_physics_body_def describe_body(World* world, const kish_character_def* def) {
    kish_physics_body_def body = kish_default_physics_body_def();
    body.shape = create_capsule(world, def, 0);
    body.motion = KISH_PHYSICS_KINEMATIC;
    body.prestep = KISH_PRESTEP_TELEPORT;
    body.restitution = 0;
    body.filter = def->filter;
    body.reports_collisions = def->reports_collisions;
    body.can_sleep = false;
    return body;
}

static kish_result set_walker(Body* body, const kish_character_def* def) {
    World* world = body->world;
    Shape* shape = kish_find(world->engine, &kish_physics_shape_object, create_capsule(world, def, PADDING).id);
    if (!shape) return kish_failure(world->engine);
    Character* character = body->character;
    if (character->walker) world->jolt->destroy_character(character->walker);
    JoltCharacterDef settings = {
        shape->exact, def->up, def->max_slope, def->mass, def->strength, PADDING, def->height / 2 - def->radius};
    character->walker = world->jolt->create_character(world->simulation, &settings);
    character->def = *def;
    character->has_looked = false;
    kish_disown(world->engine, shape);
    return KISH_OK;
}

static bool add_character(Body* body, const kish_character_def* def) {
    kish_engine* engine = body->world->engine;
    uint64_t* id = KISH_PUSH(engine, body->world->characters);
    if (!id || !(body->character = kish_allocate(engine, sizeof *body->character))) return false;
    *id = kish_id_of(body);
    return !set_walker(body, def);
}

bool kish_copy_character(const Body* source, Body* copy) {
    return add_character(copy, &source->character->def);
}

void kish_free_character(Body* body) {
    if (body->character && body->character->walker) body->world->jolt->destroy_character(body->character->walker);
    kish_free(body->world->engine, body->character);
}

static void run_walker(Body* body, JoltWalk* walk, bool reports) {
    World* world = body->world;
    Character* character = body->character;
    world->query = (kish_physics_query_def){.filter = character->def.filter, .ignored = {kish_id_of(body)}};
    walk->position = body->parts.items->now.position;
    world->jolt->walk(world->simulation, character->walker, walk, reports ? body->parts.items->id : JOLT_NO_BODY);
    character->walker_at = walk->position;
    character->has_looked = true;
}

static JoltGround find_ground(Body* body) {
    const Character* character = body->character;
    f32x4 gap = kish_abs4(kish_widen(character->walker_at, 0) - kish_widen(body->parts.items->now.position, 0));
    if (!character->has_looked || kish_any4(gap > PADDING / 4)) run_walker(body, &(JoltWalk){0}, false);
    JoltGround ground;
    body->world->jolt->read_ground(character->walker, &ground);
    return ground;
}

// Gives where it arrives.
static kish_vec3 move(Body* body, kish_vec3 velocity, float seconds, bool reports) {
    const Character* character = body->character;
    kish_vec3 step = kish_scale_vec3(character->def.up, character->def.step_height);
    JoltWalk walk = {.velocity = velocity,
                     .gravity = body->world->def.gravity,
                     .step_up = step,
                     .step_down = kish_scale_vec3(step, character->is_jumping ? 0 : -1),
                     .seconds = seconds};
    run_walker(body, &walk, reports);
    return walk.position;
}

static kish_vec3 add_scaled(kish_vec3 a, kish_vec3 b, float factor) {
    return kish_add_vec3(a, kish_scale_vec3(b, factor));
}

static void quicken(Character* character, float seconds) {
    kish_vec3 up = character->def.up, wanted = add_scaled(character->wanted, up, -kish_dot_vec3(character->wanted, up));
    kish_vec3 change = kish_subtract_vec3(wanted, character->pace);
    float size = kish_length_vec3(change), most = character->def.acceleration * seconds;
    character->pace = size > most ? add_scaled(character->pace, change, most / size) : wanted;
}

static void walk(Body* body) {
    const World* world = body->world;
    Character* character = body->character;
    const Part* part = body->parts.items;
    float seconds = world->def.timestep;
    kish_vec3 up = character->def.up;
    JoltGround ground = find_ground(body);
    quicken(character, seconds);
    kish_vec3 velocity;
    if (ground.footing == JOLT_ON_GROUND && !character->is_jumping) {
        // It walks in the ground's plane and presses straight into it, so that a slope neither slows nor slides it.
        float rise = -kish_dot_vec3(character->pace, ground.normal) / fmaxf(kish_dot_vec3(up, ground.normal), 0.1F);
        character->carried = ground.velocity;
        velocity = add_scaled(kish_add_vec3(character->pace, ground.velocity), up, fminf(rise, 0));
        velocity = add_scaled(velocity, ground.normal, -kish_length_vec3(world->def.gravity) * seconds);
    } else {
        character->carried = add_scaled(character->carried, world->def.gravity, seconds);
        float speed = kish_length_vec3(character->carried), most = world->def.max_linear_speed;
        if (speed > most) character->carried = kish_scale_vec3(character->carried, most / speed);
        velocity = kish_add_vec3(character->pace, character->carried);
    }
    Pose pose = {move(body, velocity, seconds, character->def.reports_collisions), part->now.rotation};
    character->velocity = kish_scale_vec3(kish_subtract_vec3(pose.position, part->now.position), 1 / seconds);
    float meant = kish_dot_vec3(character->carried, up), rose = kish_dot_vec3(character->velocity, up);
    if (meant > 0 && rose < meant / 2) character->carried = add_scaled(character->carried, up, -meant); // a ceiling
    // A jump ends at its top, or on ground that rises to meet it.
    character->is_jumping &= kish_dot_vec3(kish_subtract_vec3(character->carried, ground.velocity), up) > 0;
    world->jolt->move_body(world->simulation, part->id, &pose, 0);
}

void kish_walk_characters(World* world) {
    uint32_t kept = 0;
    for (uint32_t i = 0; i < world->characters.count; i++) {
        Body* body = kish_find(world->engine, &kish_body_type.object, world->characters.items[i]);
        if (!body) continue;
        world->characters.items[kept++] = kish_id_of(body);
        if (body->parts.count && body->parts.items->id != JOLT_NO_BODY) walk(body);
    }
    world->characters.count = kept;
}

kish_physics_body kish_create_character(kish_engine* engine, kish_physics_world handle, kish_node node,
                                        const kish_character_def* def) {
    kish_character_def settings = def ? *def : kish_default_character_def();
    World* world = kish_resolve_world(engine, handle);
    if (!world || settle_def(engine, &settings)) return (kish_physics_body){0};
    kish_physics_body_def its_def = describe_body(world, &settings);
    Body* body = kish_add_body(engine, world, kish_resolve_node(engine, node), &its_def);
    if (its_def.shape.id) kish_release_physics_shape(engine, its_def.shape);
    if (body && add_character(body, &settings) && !kish_read_body(body)) return (kish_physics_body){kish_id_of(body)};
    kish_detach(engine, body);
    return (kish_physics_body){0};
}

static Body* resolve_character(kish_engine* engine, kish_physics_body handle) {
    uint32_t first, end;
    Body* body = kish_resolve_body(engine, handle, &first, &end);
    if (!body || body->character) return body;
    KISH_FAIL(engine, KISH_ERROR_INVALID_HANDLE, "the body is no character");
    return NULL;
}

static kish_result place(Body* body, kish_vec3 position) {
    Pose pose = {position, {0, 0, 0, 1}};
    kish_teleport_part(body, 0, pose);
    return kish_write_part(body, 0, pose);
}

kish_result kish_set_character_def(kish_engine* engine, kish_physics_body handle, const kish_character_def* def) {
    kish_character_def settings = def ? *def : kish_default_character_def();
    Body* body = resolve_character(engine, handle);
    if (!body || settle_def(engine, &settings)) return kish_failure(engine);
    kish_character_def old = body->character->def;
    kish_physics_body_def its_def = describe_body(body->world, &settings);
    if (!its_def.shape.id) return kish_failure(engine);
    kish_result result = set_walker(body, &settings);
    if (!result) result = kish_redefine_body(body, &its_def);
    kish_release_physics_shape(engine, its_def.shape);
    kish_vec3 feet = add_scaled(body->parts.items->now.position, old.up, -old.height / 2);
    return result ? result : place(body, add_scaled(feet, settings.up, settings.height / 2));
}

kish_result kish_set_character_velocity(kish_engine* engine, kish_physics_body handle, kish_vec3 velocity) {
    CHECK_FLOATS(velocity, "the velocity");
    Body* body = resolve_character(engine, handle);
    if (!body) return kish_failure(engine);
    body->character->wanted = velocity;
    return KISH_OK;
}

kish_result kish_jump_character(kish_engine* engine, kish_physics_body handle, float speed) {
    CHECK_RANGE(speed, 0, PHYSICS_LARGEST, "the speed of a jump");
    Body* body = resolve_character(engine, handle);
    if (!body) return kish_failure(engine);
    Character* character = body->character;
    JoltGround ground = find_ground(body);
    kish_vec3 up = character->def.up;
    float lift = ground.footing == JOLT_ON_GROUND ? kish_dot_vec3(ground.velocity, up) : 0;
    character->carried = add_scaled(character->carried, up, speed + lift - kish_dot_vec3(character->carried, up));
    character->is_jumping = true;
    return KISH_OK;
}

kish_result kish_move_character(kish_engine* engine, kish_physics_body handle, kish_vec3 displacement) {
    CHECK_FLOATS(displacement, "the displacement");
    Body* body = resolve_character(engine, handle);
    if (!body) return kish_failure(engine);
    KISH_TRY(kish_read_nodes(body->world));
    find_ground(body);
    float seconds = body->world->def.timestep;
    return place(body, move(body, kish_scale_vec3(displacement, 1 / seconds), seconds, false));
}

kish_character_state kish_get_character_state(kish_engine* engine, kish_physics_body handle) {
    Body* body = resolve_character(engine, handle);
    if (!body) return (kish_character_state){0};
    JoltGround ground = find_ground(body);
    kish_character_state state = {.velocity = body->character->velocity};
    if (ground.footing != JOLT_ON_GROUND && ground.footing != JOLT_ON_STEEP_GROUND) return state;
    return (kish_character_state){ground.footing == JOLT_ON_GROUND ? KISH_CHARACTER_SUPPORTED : KISH_CHARACTER_SLIDING,
                                  state.velocity, kish_handle_of_part(kish_place_of(body->world, ground.body)),
                                  ground.normal, ground.velocity};
}
