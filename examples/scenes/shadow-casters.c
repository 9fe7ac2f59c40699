// What can cast: a skinned and morphed figure, a baked one, thin instances, a cut-out and a translucent pane. Their
// shadows fall on the background ground, and at the front on a material that shows nothing else.
#include "props.h"

static Gallery stage;
static kish_node lamp;
static kish_asset model;

static kish_node add_caster(kish_node node, kish_vec3 position) {
    kish_add_shadow_caster(stage.engine, lamp, node);
    return add_at(&stage, node, position);
}

static void add_figures(kish_engine* engine, kish_result result, void* user) {
    (void)user;
    if (result) return;
    kish_node root = kish_get_asset_root(engine, model);
    kish_node baked = kish_create_baked_instance(engine, kish_bake_animations(engine, root, 60));
    kish_play_baked_clip(engine, add_caster(baked, (kish_vec3){-1.2F, 0, 0}), 0, 0.2F, 1);

    kish_node live = add_caster(kish_clone_node(engine, root), (kish_vec3){-2.4F, 0, 0});
    kish_animation_group run = kish_find_animation(engine, live, "Run");
    kish_go_to_time(engine, run, 0.2F);
    kish_play_animation(engine, run);
    kish_set_morph_target_weight(engine, kish_find_node(engine, live, "Body"), 0, 2);
}

static void add_props(kish_engine* engine) {
    kish_node boxes = kish_create_box(engine, 0.3F, create_finish(&stage, (kish_color3){0.9F, 0.5F, 0.1F}, 0, 1));
    kish_set_thin_instance_count(engine, add_caster(boxes, (kish_vec3){0, 0.15F, 0}), 4);
    kish_mat3x4* matrices = kish_edit_thin_instance_matrices(engine, boxes, 0, 4);
    for (int i = 0; matrices && i < 4; i++) matrices[i].rows[1][3] = (float)i * 0.5F;

    kish_pbr_def def = kish_default_pbr_def();
    def.metallic = 0;
    def.double_sided = true;
    def.alpha_mode = KISH_ALPHA_BLEND;
    def.base_color = (kish_color4){0.1F, 0.4F, 0.9F, 0.5F};
    add_caster(kish_create_plane(engine, 1, 1.6F, kish_create_pbr_material(engine, &def)), (kish_vec3){2.4F, 0.8F, 0});
    def.alpha_mode = KISH_ALPHA_MASK;
    def.base_color = (kish_color4){1, 1, 1, 1};
    def.base_color_map.texture = kish_start_loading_texture(engine, ASSET("patterns.png"), KISH_COLOR_SPACE_SRGB, NULL);
    add_caster(kish_create_plane(engine, 1, 1.6F, kish_create_pbr_material(engine, &def)), (kish_vec3){1.1F, 0.8F, 0});
}

static void add_grounds(kish_engine* engine) {
    kish_background_ground_def def = kish_default_background_ground_def();
    def.color = (kish_color3){0.5F, 0.5F, 0.4F};
    def.map.texture = kish_create_solid_texture(engine, (kish_color4){1, 1, 1, 1}, KISH_COLOR_SPACE_LINEAR);
    def.shadow_level = 0.2F;
    kish_node back = add_at(&stage, kish_create_background_ground(engine, &def), (kish_vec3){0, 0, 0});
    kish_set_scaling(engine, back, (kish_vec3){9, 1, 2});
    kish_set_receive_shadows(engine, back, true);

    kish_shadow_only_def tint = kish_default_shadow_only_def();
    tint.opacity = 0.7F;
    kish_node front = kish_create_ground(engine, NULL, kish_create_shadow_only_material(engine, &tint));
    kish_set_scaling(engine, add_at(&stage, front, (kish_vec3){0, 0, 3}), (kish_vec3){9, 1, 4});
    kish_set_receive_shadows(engine, front, true);
}

void build_shadow_casters(const Gallery* gallery) {
    kish_engine* engine = gallery->engine;
    stage = *gallery;
    add_orbit_camera(gallery, 1.5F, 0.9F, 6.5F);
    kish_set_clear_color(engine, gallery->scene, (kish_color4){0.8F, 0.85F, 0.9F, 1});
    kish_add_to_scene(engine, gallery->scene, kish_create_hemispheric_light(engine, (kish_vec3){0, 1, 1}, 1));
    lamp = kish_create_spot_light(engine, (kish_vec3){1, 6, -6}, (kish_vec3){-1, -5.5F, 6}, 1, 1, 0);
    kish_add_to_scene(engine, gallery->scene, lamp);
    kish_shadow_def shadow = kish_default_shadow_def();
    shadow.near_plane = 1;
    shadow.far_plane = 30;
    shadow.blended = KISH_BLENDED_SHADOW_SOFT;
    kish_set_pcf_shadow(engine, lamp, &shadow);
    add_grounds(engine);
    add_props(engine);
    model = kish_start_loading_gltf(engine, ASSET("character.glb"), &(kish_load_options){.on_done = add_figures});
}
