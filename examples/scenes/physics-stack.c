// Things that were dropped and have settled: a pyramid of boxes, other shapes, a flap on a hinge and a weight on a
// spring. Then a ball is thrown at them, every few seconds.
#include "props.h"

#include <kish/physics.h>

enum { ROWS = 5 };
static const kish_physics_body WORLD_ITSELF = {0};

static kish_physics_world world;
static kish_physics_body ball;
static float waited;

static kish_physics_body add_body(const Gallery* gallery, kish_node mesh, kish_vec3 position,
                                  kish_physics_shape_type type) {
    kish_physics_body_def def = kish_default_physics_body_def();
    def.friction = 0.6F;
    def.restitution = 0;
    def.mass = 10;
    return kish_create_physics_aggregate(gallery->engine, world, add_at(gallery, mesh, position), type, &def);
}

static void throw_ball(kish_engine* engine, float seconds, void* user) {
    (void)user;
    if ((waited += seconds) < 3) return;
    waited = 0;
    kish_set_position(engine, kish_get_physics_body_node(engine, ball), (kish_vec3){0.3F, 2, -9});
    kish_set_physics_body_linear_velocity(engine, ball, (kish_vec3){0, 2, 25});
}

static void add_constraints(const Gallery* gallery, kish_material material) {
    kish_engine* engine = gallery->engine;
    kish_physics_constraint_def hinge = kish_default_physics_constraint_def();
    hinge.type = KISH_CONSTRAINT_HINGE;
    hinge.a = (kish_physics_pivot){{-6, 4, 0}, {0, 0, 1}};
    hinge.b = (kish_physics_pivot){{-1, 0, 0}, {0, 0, 1}};
    hinge.limits[KISH_AXIS_ANGULAR_X] = (kish_physics_limit){-0.5F, 0.5F};
    kish_node flap = kish_create_cuboid(engine, (kish_vec3){2, 0.2F, 1}, NULL, material);
    kish_create_physics_constraint(engine, WORLD_ITSELF,
                                   add_body(gallery, flap, (kish_vec3){-5, 4, 0}, KISH_PHYSICS_BOX), &hinge);

    kish_physics_constraint_def spring = kish_default_physics_constraint_def();
    spring.type = KISH_CONSTRAINT_PRISMATIC;
    spring.a = (kish_physics_pivot){{5, 4, 0}, {0, 1, 0}};
    spring.b.axis = spring.a.axis;
    spring.limits[KISH_AXIS_LINEAR_X] = (kish_physics_limit){0, 0, .stiffness = 100, .damping = 50};
    kish_physics_body weight =
        add_body(gallery, kish_create_box(engine, 1, material), spring.a.point, KISH_PHYSICS_CONVEX_HULL);
    kish_physics_body_def def = kish_get_physics_body_def(engine, weight);
    def.can_sleep = false; // or it would doze off at the slow end of a swing
    kish_set_physics_body_def(engine, weight, &def);
    kish_create_physics_constraint(engine, WORLD_ITSELF, weight, &spring);
}

void build_physics_stack(const Gallery* gallery) {
    kish_engine* engine = gallery->engine;
    add_orbit_camera(gallery, -1.3F, 1.25F, 17);
    kish_add_to_scene(engine, gallery->scene, kish_create_hemispheric_light(engine, (kish_vec3){0.3F, 1, -0.6F}, 1));
    world = kish_create_physics_world(engine, gallery->scene, NULL);

    kish_physics_body_def fixed = kish_default_physics_body_def();
    fixed.motion = KISH_PHYSICS_STATIC;
    fixed.friction = 0.6F;
    fixed.restitution = 0;
    kish_node floor = kish_create_cuboid(engine, (kish_vec3){14, 1, 10}, NULL,
                                         create_finish(gallery, (kish_color3){0.3F, 0.35F, 0.3F}, 0, 0.9F));
    kish_create_physics_aggregate(engine, world, add_at(gallery, floor, (kish_vec3){0, -0.5F, 0}), KISH_PHYSICS_MESH,
                                  &fixed);

    kish_material wood = create_finish(gallery, (kish_color3){0.8F, 0.4F, 0.2F}, 0, 0.6F);
    for (int row = 0; row < ROWS; row++) {
        for (int i = 0; i < ROWS - row; i++) {
            kish_vec3 position = {((float)i - (float)(ROWS - row - 1) / 2) * 1.2F, 0.51F + (float)row * 1.01F, 0};
            add_body(gallery, kish_create_box(engine, 1, wood), position, KISH_PHYSICS_BOX);
        }
    }
    kish_material paint = create_finish(gallery, (kish_color3){0.2F, 0.4F, 0.8F}, 0, 0.6F);
    ball = add_body(gallery, kish_create_sphere(engine, NULL, paint), (kish_vec3){-2, 3, -3}, KISH_PHYSICS_SPHERE);
    add_body(gallery, kish_create_cylinder(engine, NULL, paint), (kish_vec3){4, 1.2F, -3}, KISH_PHYSICS_CYLINDER);
    add_constraints(gallery, paint);

    kish_step_physics(engine, world, 300);
    waited = 0;
    kish_on_physics_after_step(engine, world, throw_ball, NULL);
}
