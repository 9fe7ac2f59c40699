// What the gallery's scenes leave out of Jolt's browser build: events, filters, queries and the other shapes.
#include <kish/kish.h>
#include <kish/physics.h>
#include <stdio.h>

static const kish_quat UPRIGHT = {0, 0, 0, 1};
static kish_engine* engine;
static kish_physics_world world;

static kish_physics_body add(kish_physics_shape_def shape, kish_physics_body_def def, kish_vec3 position) {
    kish_node node = kish_create_transform_node(engine, NULL);
    kish_set_position(engine, node, position);
    def.shape = kish_create_physics_shape(engine, world, &shape);
    return kish_create_physics_body(engine, world, node, &def);
}

static void tell(kish_engine* its_engine, const kish_physics_contact* contact, void* label) {
    (void)its_engine;
    if (contact->phase == KISH_CONTACT_CONTINUED) return;
    printf("%s: %d %.0f\n", (char*)label, contact->phase, (double)contact->impulse);
}

static void drop_things(void) {
    kish_physics_shape_def box = kish_default_physics_shape_def(), field = box;
    kish_physics_body_def moving = kish_default_physics_body_def();
    moving.restitution = 0;
    moving.mass = 2;
    kish_physics_body_def fixed = moving;
    fixed.motion = KISH_PHYSICS_STATIC;
    field.type = KISH_PHYSICS_HEIGHT_FIELD;
    field.heights = (const float[]){0, 0, 0, 0, 0, 0, 0, 0, 3};
    field.samples_x = field.samples_z = 3;
    field.size = (kish_vec3){40, 0, 40};
    add(field, fixed, (kish_vec3){0});
    fixed.is_trigger = true;
    add(box, fixed, (kish_vec3){-5, 3, -5});
    moving.reports_collisions = true;
    kish_physics_body cube = add(box, moving, (kish_vec3){-5, 5.5F, -5});
    moving.filter.collides_with = 0;
    moving.has_center_of_mass = true;
    moving.center_of_mass.x = 1;
    kish_physics_body ghost = add(box, moving, (kish_vec3){-9, 1, -9});
    kish_apply_physics_impulse(engine, ghost, (kish_vec3){0, 0, -4}, NULL);
    kish_physics_constraint_def rod = kish_default_physics_constraint_def();
    rod.type = KISH_CONSTRAINT_SIX_DOF;
    rod.a.point = (kish_vec3){0, 9, -9};
    rod.limits[KISH_AXIS_DISTANCE].max = 2;
    kish_physics_body bob = add(box, moving, (kish_vec3){0, 8, -9});
    kish_create_physics_constraint(engine, (kish_physics_body){0}, bob, &rod);
    kish_on_physics_trigger(engine, world, tell, "trigger");
    kish_on_physics_collision(engine, world, tell, "collision");
    kish_step_physics(engine, world, 120);
    kish_physics_body_state state = kish_get_physics_body_state(engine, ghost);
    printf("cube: %.1f\n", (double)kish_get_physics_body_state(engine, cube).position.y);
    printf("ghost: %.1f %.0f %.1f\n", (double)state.center_of_mass.x, (double)state.position.y,
           (double)state.linear_velocity.z);
    printf("bob: %d\n", kish_get_physics_body_state(engine, bob).position.y > 6.9F);
}

static void ask_things(void) {
    kish_physics_shape_def def = kish_default_physics_shape_def();
    kish_physics_shape box = kish_create_physics_shape(engine, world, &def);
    def.type = KISH_PHYSICS_COMPOUND;
    def.children =
        (kish_physics_child[]){{box, {{-2, 0, 0}, UPRIGHT, {1, 1, 1}}}, {box, {{2, 0, 0}, UPRIGHT, {1, 3, 1}}}};
    def.child_count = 2;
    kish_physics_body pair = add(def, kish_default_physics_body_def(), (kish_vec3){0, 50, 0});
    kish_physics_hit ray =
        kish_cast_physics_ray(engine, world, (kish_vec3){20 - 1e-3F, 9, 10}, (kish_vec3){20 - 1e-3F, -9, 10}, NULL);
    kish_physics_hit sweep =
        kish_cast_physics_shape(engine, world, box, UPRIGHT, (kish_vec3){2, 60, 0}, (kish_vec3){2, 40, 0}, NULL);
    kish_physics_hit near = kish_find_physics_proximity(engine, world, box, UPRIGHT, (kish_vec3){-6, 50, 0}, 5, NULL);
    printf("mass: %.0f\n", (double)kish_get_physics_body_state(engine, pair).mass);
    printf("queries: %.1f %.1f %.1f %.1f\n", (double)ray.point.y, (double)sweep.distance, (double)sweep.normal.y,
           (double)near.distance);
}

// Each of 64 cubes in one place touches all the others.
static void crowd_things(void) {
    kish_physics_def def = kish_default_physics_def();
    def.max_bodies = 64;
    world = kish_create_physics_world(engine, (kish_scene){0}, &def);
    for (uint32_t i = 0; i < def.max_bodies; i++)
        add(kish_default_physics_shape_def(), kish_default_physics_body_def(), (kish_vec3){0});
    printf("crowded: %s\n", kish_result_name(kish_step_physics(engine, world, 1)));
}

// As many as a world holds by default, all awake, take the most of a step's scratch.
static void fill_a_world(void) {
    world = kish_create_physics_world(engine, (kish_scene){0}, NULL);
    kish_physics_body_def def = kish_default_physics_body_def();
    def.shape = kish_create_physics_shape(engine, world, NULL);
    for (uint32_t i = 0; i < kish_default_physics_def().max_bodies; i++) {
        kish_node node = kish_create_transform_node(engine, NULL);
        kish_set_position(engine, node, (kish_vec3){(float)(i & 127) * 2, 0, (float)(i >> 7) * 2});
        kish_create_physics_body(engine, world, node, &def);
    }
    printf("full: %s\n", kish_result_name(kish_step_physics(engine, world, 1)));
    kish_destroy_physics_world(engine, world);
}

int main(void) {
    engine = kish_create_engine(NULL, NULL);
    kish_scene scene = kish_create_scene(engine, kish_create_window(engine, NULL));
    for (int i = 0; i < 8; i++) { // more than Jolt's heap could hold, if they did not end
        if (i) kish_destroy_physics_world(engine, world);
        world = kish_create_physics_world(engine, scene, NULL);
    }
    drop_things();
    ask_things();
    kish_create_physics_viewer(engine, world, scene, (kish_color4){1, 1, 1, 1});
    kish_render_frame(engine, 0);
    printf("outlines: %.1f\n", (double)kish_get_scene_bounds(engine, scene).max.y);
    kish_destroy_physics_world(engine, world);
    fill_a_world();
    kish_result result = kish_get_error(engine)->code;
    crowd_things();
    printf("%s\n", kish_result_name(result));
    return 0;
}
