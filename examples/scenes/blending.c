// One character, loaded once and placed six times. From the left: a walk with a belly; a blend of a walk and a run;
// a cross-fade between them; a wave masked to one arm; an additive bow; and a head turned by hand, with a hat on it.
#include "props.h"

#include <kish/animation.h>
#include <kish/deform.h>

static kish_scene scene;
static kish_asset model;

static kish_node place(kish_engine* engine, float column) {
    kish_node character = kish_clone_node(engine, kish_get_asset_root(engine, model));
    kish_set_position(engine, character, (kish_vec3){2.5F - column, 0, 0});
    kish_set_rotation(engine, character, kish_quat_from_euler(0, 0.6F, 0));
    kish_add_to_scene(engine, scene, character);
    return character;
}

static kish_animation_group play(kish_engine* engine, kish_node character, const char* name, float time, float weight) {
    kish_animation_group group = kish_find_animation(engine, character, name);
    kish_set_animation_weight(engine, group, weight);
    kish_go_to_time(engine, group, time);
    kish_play_animation(engine, group);
    return group;
}

static void mask(kish_engine* engine, kish_animation_group group, kish_mask_mode mode, const char* name) {
    kish_set_animation_mask(engine, group, &(kish_animation_mask){mode, 1, &name, .subtrees = true});
}

static void put_hat_on(kish_engine* engine, kish_node head) {
    kish_pbr_def gold = kish_default_pbr_def();
    gold.base_color = (kish_color4){1, 0.75F, 0.3F, 1};
    gold.roughness = 0.4F;
    kish_node hat = kish_create_box(engine, 0.2F, kish_create_pbr_material(engine, &gold));
    kish_set_position(engine, hat, (kish_vec3){0, 0.36F, 0});
    kish_attach_node(engine, hat, head);
}

static void populate(kish_engine* engine, kish_result result, void* user) {
    (void)user;
    if (result) return;
    kish_node stout = place(engine, 0);
    play(engine, stout, "Walk", 0.2F, 1);
    kish_set_morph_target_weight(engine, kish_find_node(engine, stout, "Body"), 0, 1);

    kish_node jogger = place(engine, 1);
    play(engine, jogger, "Walk", 0.7F, 0.3F);
    play(engine, jogger, "Run", 0.7F, 0.5F);

    kish_node starter = place(engine, 2);
    kish_cross_fade_animation_groups(engine, play(engine, starter, "Walk", 0.15F, 1),
                                     play(engine, starter, "Run", 0.15F, 0), 0.08F);

    kish_node waver = place(engine, 3);
    mask(engine, play(engine, waver, "Walk", 0.6F, 1), KISH_MASK_EXCLUDE, "RightArm");
    const char* waving[] = {"RightArm", "Body"};
    kish_set_animation_mask(engine, play(engine, waver, "Wave", 0.4F, 1),
                            &(kish_animation_mask){KISH_MASK_INCLUDE, 2, waving, .subtrees = true});

    kish_node bower = place(engine, 4);
    play(engine, bower, "Walk", 0.3F, 1);
    kish_set_animation_additive(engine, play(engine, bower, "Bow", 0.4F, 0.8F), true, 0);

    kish_node looker = place(engine, 5), head = kish_find_node(engine, looker, "Head");
    mask(engine, play(engine, looker, "Run", 0.65F, 1), KISH_MASK_EXCLUDE, "Head");
    kish_set_rotation(engine, head, kish_quat_from_euler(-0.2F, 0.9F, 0));
    put_hat_on(engine, head);
}

void build_blending(const Gallery* gallery) {
    kish_engine* engine = gallery->engine;
    scene = gallery->scene;
    add_camera_around(gallery, PI / 2, 1.45F, 4.4F, (kish_vec3){0, 0.9F, 0});
    kish_set_environment(engine, scene, kish_start_loading_environment(engine, ASSET("sky.env"), NULL));
    model = kish_start_loading_gltf(engine, ASSET("character.glb"), &(kish_load_options){.on_done = populate});
}
