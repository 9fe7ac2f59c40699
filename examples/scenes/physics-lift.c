// Stacks of crates, as thin instances, on a lift that never stops, so that none of them can sleep.
#include "props.h"

#include <kish/physics.h>
#include <math.h>

enum { DEFAULT_COUNT = 100, STACK_HEIGHT = 4 };

static struct {
    kish_node node;
    float time;
} lift;

static void move_lift(kish_engine* engine, float delta_seconds, void* user) {
    (void)user;
    lift.time += delta_seconds;
    kish_set_position(engine, lift.node, (kish_vec3){0, -0.5F * cosf(lift.time), 0});
}

void build_physics_lift(const Gallery* gallery) {
    kish_engine* engine = gallery->engine;
    uint32_t count = gallery->count ? gallery->count : DEFAULT_COUNT, side = 1;
    while (side * side * STACK_HEIGHT < count) side++;
    float width = (float)side * 1.5F;
    add_orbit_camera(gallery, 1, 1, width * 1.5F + 8);
    kish_add_to_scene(engine, gallery->scene, kish_create_hemispheric_light(engine, (kish_vec3){0, 1, 0}, 1));
    lift.time = 0;
    // Before the world is made, so that the lift has moved by each step.
    kish_on_before_render(engine, gallery->scene, move_lift, NULL);

    kish_physics_def settings = kish_default_physics_def();
    settings.timestep = 0.016F; // as long as a benchmark's frame
    settings.max_bodies = count + 1;
    kish_physics_world world = kish_create_physics_world(engine, gallery->scene, &settings);
    kish_physics_body_def def = kish_default_physics_body_def();
    def.mass = 1;
    def.friction = 0.6F;
    def.restitution = 0;

    kish_node crates = kish_create_box(engine, 1, create_finish(gallery, (kish_color3){0.8F, 0.4F, 0.2F}, 0, 0.5F));
    kish_add_to_scene(engine, gallery->scene, crates);
    kish_set_thin_instance_count(engine, crates, count);
    kish_mat3x4* matrices = kish_edit_thin_instance_matrices(engine, crates, 0, count);
    for (uint32_t i = 0; matrices && i < count; i++) {
        uint32_t stack = i / STACK_HEIGHT, row = stack / side;
        matrices[i].rows[0][3] = (float)(stack % side) * 1.5F - width / 2 + 0.75F;
        matrices[i].rows[1][3] = (float)(i % STACK_HEIGHT) + 0.5F;
        matrices[i].rows[2][3] = (float)row * 1.5F - width / 2 + 0.75F;
    }
    kish_create_physics_aggregate(engine, world, crates, KISH_PHYSICS_BOX, &def);

    kish_material steel = create_finish(gallery, (kish_color3){0.4F, 0.4F, 0.4F}, 0, 0.5F);
    lift.node = add_at(gallery, kish_create_cuboid(engine, (kish_vec3){width, 1, width}, NULL, steel),
                       (kish_vec3){0, -0.5F, 0});
    def.motion = KISH_PHYSICS_KINEMATIC;
    kish_create_physics_aggregate(engine, world, lift.node, KISH_PHYSICS_BOX, &def);
}
