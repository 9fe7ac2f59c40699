#include <kish/kish.h>

static kish_node figure;

static void on_input(kish_engine* engine, const kish_input* input, void* user) {
    (void)user;
    if (input->key != KISH_KEY_SPACE || !kish_get_animation_count(engine, figure)) return; // it has none while it loads
    kish_animation_group walk = kish_find_animation(engine, figure, "Walk");
    kish_animation_group run = kish_find_animation(engine, figure, "Run");
    if (input->type == KISH_INPUT_KEY_DOWN) kish_cross_fade_animation_groups(engine, walk, run, 0.3F);
    if (input->type == KISH_INPUT_KEY_UP) kish_cross_fade_animation_groups(engine, run, walk, 0.3F);
}

static void build_scene(kish_engine* engine, kish_surface surface) {
    kish_scene scene = kish_create_scene(engine, surface);
    kish_node camera = kish_create_arc_rotate_camera(engine, 0.9F, 1.25F, 3.5F, (kish_vec3){0, 0.8F, 0});
    kish_set_camera(engine, scene, camera);
    kish_set_environment(engine, scene, kish_create_studio_environment(engine));

    kish_pbr_def stone = kish_default_pbr_def();
    stone.base_color = (kish_color4){0.2F, 0.25F, 0.3F, 1};
    stone.metallic = 0;
    kish_node ground = kish_create_ground(engine, NULL, kish_create_pbr_material(engine, &stone));
    kish_set_scaling(engine, ground, (kish_vec3){4, 1, 4});
    kish_add_to_scene(engine, scene, ground);

    figure = kish_get_asset_root(engine, kish_start_loading_gltf(engine, "character.glb", NULL));
    kish_add_to_scene(engine, scene, figure);

    kish_node sun = kish_create_directional_light(engine, (kish_vec3){1, -2, -1}, 3);
    kish_add_to_scene(engine, scene, sun);
    kish_set_pcf_shadow(engine, sun, NULL);
    kish_add_shadow_caster(engine, sun, figure);
    kish_set_receive_shadows(engine, ground, true);

    kish_attach_control(engine, camera, scene, NULL);
    kish_on_input(engine, surface, on_input, NULL);
}
