// Three characters that have walked ahead: one up steps, one up a ramp, and one onto a lift that then rose. Walls
// stopped them all. W, A, S and D steer them, and the space bar jumps.
#include "props.h"

#include <kish/physics.h>

enum { WALKER_COUNT = 3 };
static const float SPEED = 3;

static kish_physics_world world;
static kish_physics_body walkers[WALKER_COUNT];
static bool held[KISH_KEY_W + 1];

static kish_node add_block(const Gallery* gallery, kish_material material, kish_vec3 position, kish_vec3 size,
                           kish_physics_motion motion) {
    kish_node block = add_at(gallery, kish_create_cuboid(gallery->engine, size, NULL, material), position);
    kish_physics_body_def def = kish_default_physics_body_def();
    def.motion = motion;
    kish_create_physics_aggregate(gallery->engine, world, block, KISH_PHYSICS_BOX, &def);
    return block;
}

static void walk(kish_engine* engine, kish_vec3 direction) {
    for (int i = 0; i < WALKER_COUNT; i++)
        kish_set_character_velocity(engine, walkers[i], kish_scale_vec3(kish_normalize_vec3(direction), SPEED));
}

static void steer(kish_engine* engine, const kish_input* input, void* user) {
    (void)user;
    bool is_down = input->type == KISH_INPUT_KEY_DOWN;
    if (!is_down && input->type != KISH_INPUT_KEY_UP) return;
    if (input->key <= KISH_KEY_W) held[input->key] = is_down;
    walk(engine,
         (kish_vec3){(float)(held[KISH_KEY_D] - held[KISH_KEY_A]), 0, (float)(held[KISH_KEY_W] - held[KISH_KEY_S])});
    for (int i = 0; is_down && input->key == KISH_KEY_SPACE && i < WALKER_COUNT; i++) {
        if (kish_get_character_state(engine, walkers[i]).support == KISH_CHARACTER_SUPPORTED)
            kish_jump_character(engine, walkers[i], 5);
    }
}

void build_physics_character(const Gallery* gallery) {
    kish_engine* engine = gallery->engine;
    add_orbit_camera(gallery, -2, 1.1F, 15);
    kish_add_to_scene(engine, gallery->scene, kish_create_hemispheric_light(engine, (kish_vec3){-0.5F, 1, -0.3F}, 1));
    world = kish_create_physics_world(engine, gallery->scene, NULL);

    kish_material stone = create_finish(gallery, (kish_color3){0.4F, 0.4F, 0.35F}, 0, 0.9F);
    kish_material paint = create_finish(gallery, (kish_color3){0.2F, 0.4F, 0.8F}, 0, 0.6F);
    add_block(gallery, stone, (kish_vec3){0, -0.5F, 0}, (kish_vec3){12, 1, 10}, KISH_PHYSICS_STATIC);
    add_block(gallery, stone, (kish_vec3){4.5F, 2, 0}, (kish_vec3){1, 4, 10}, KISH_PHYSICS_STATIC);
    for (int i = 0; i < 3; i++) {
        add_block(gallery, paint, (kish_vec3){1.5F + (float)i / 2, 0.15F + 0.3F * (float)i, -3},
                  (kish_vec3){5 - (float)i, 0.3F, 2}, KISH_PHYSICS_STATIC);
    }
    kish_node ramp = add_block(gallery, paint, (kish_vec3){1, 0.6F, 0}, (kish_vec3){7, 0.2F, 2}, KISH_PHYSICS_STATIC);
    kish_set_rotation(engine, ramp, kish_quat_from_euler(0, 0, 0.3F));
    kish_node lift =
        add_block(gallery, paint, (kish_vec3){3, 0.1F, 3}, (kish_vec3){2, 0.2F, 2}, KISH_PHYSICS_KINEMATIC);

    kish_capsule_def capsule = kish_default_capsule_def();
    capsule.height = 1.8F;
    capsule.radius_top = capsule.radius_bottom = 0.3F;
    kish_material coat = create_finish(gallery, (kish_color3){0.9F, 0.3F, 0.1F}, 0, 0.6F);
    for (int i = 0; i < WALKER_COUNT; i++) {
        kish_node figure =
            add_at(gallery, kish_create_capsule(engine, &capsule, coat), (kish_vec3){-4, 1, (float)i * 3 - 3});
        walkers[i] = kish_create_character(engine, world, figure, NULL);
    }

    walk(engine, (kish_vec3){1, 0, 0});
    kish_step_physics(engine, world, 240);
    walk(engine, (kish_vec3){0});
    kish_set_position(engine, lift, (kish_vec3){3, 2.1F, 3});
    kish_step_physics(engine, world, 120); // it takes all of these to get there
    kish_step_physics(engine, world, 30);
    kish_on_input(engine, kish_get_scene_surface(engine, gallery->scene), steer, NULL);
}
