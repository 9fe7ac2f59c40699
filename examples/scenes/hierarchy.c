// A wheel of cloned arms that turns at a fixed step, through an orthographic camera. Every other arm is mirrored and
// one is hidden; the clones share their geometry, so they are drawn as instances.
#include "gallery.h"

enum { ARM_COUNT = 10, LINK_COUNT = 6, HIDDEN_ARM = 7 };

static kish_node wheel;

static void turn(kish_engine* engine, float delta_seconds, void* user) {
    (void)user;
    kish_quat step = kish_quat_from_euler(0, delta_seconds, 0);
    kish_set_rotation(engine, wheel, kish_multiply_quat(step, kish_get_transform(engine, wheel).rotation));
}

static kish_node create_arm(kish_engine* engine) {
    kish_node arm = kish_create_transform_node(engine, "arm");
    kish_node parent = arm;
    for (int i = 0; i < LINK_COUNT; i++) {
        kish_standard_def paint = kish_default_standard_def();
        paint.diffuse = (kish_color3){0.2F + 0.16F * (float)i, 0.7F, 0.9F - 0.15F * (float)i};
        paint.alpha = i == LINK_COUNT - 1 ? 0.5F : 1;
        kish_node link = kish_create_box(engine, 0.6F, kish_create_standard_material(engine, &paint));
        kish_transform transform = {
            {0, 0, i ? 0.75F : 1.4F}, kish_quat_from_euler(-0.25F, 0.1F, 0.2F), {0.9F, 0.85F, 0.95F}};
        kish_set_transform(engine, link, &transform);
        kish_attach_node(engine, link, parent);
        parent = link;
    }
    return arm;
}

void build_hierarchy(const Gallery* gallery) {
    kish_engine* engine = gallery->engine;
    kish_node camera = kish_create_arc_rotate_camera(engine, 1, 1.1F, 20, (kish_vec3){0, 0.9F, 0});
    kish_lens lens = kish_get_lens(engine, camera);
    lens.orthographic_height = 6.4F;
    kish_set_lens(engine, camera, lens);
    kish_set_camera(engine, gallery->scene, camera);
    kish_attach_control(engine, camera, gallery->scene, NULL);
    kish_add_to_scene(engine, gallery->scene, kish_create_hemispheric_light(engine, (kish_vec3){0.4F, 1, 0.2F}, 1));

    wheel = kish_create_transform_node(engine, "wheel");
    kish_add_to_scene(engine, gallery->scene, wheel);
    kish_node original = create_arm(engine);
    for (int i = 0; i < ARM_COUNT; i++) {
        kish_node arm = kish_clone_node(engine, original);
        kish_set_rotation(engine, arm, kish_quat_from_euler(0, 2 * PI * (float)i / ARM_COUNT, 0));
        kish_set_scaling(engine, arm, (kish_vec3){i % 2 ? -1 : 1, 1, 1});
        kish_set_visible(engine, arm, i != HIDDEN_ARM);
        kish_attach_node(engine, arm, wheel);
    }
    kish_destroy_node(engine, original);

    kish_set_fixed_delta(engine, gallery->scene, 0.01F);
    kish_on_before_render(engine, gallery->scene, turn, NULL);
}
