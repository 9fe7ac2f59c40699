#include "targets.h"

#include <kish/babylon.h>
#include <kish/behavior.h>
#include <kish/inspect.h>
#include <kish/navigation.h>
#include <kish/node_material.h>
#include <kish/splats.h>
#include <stdlib.h>
#include <string.h>

static void run_behavior(Trial* trial, kish_node root) {
    kish_engine* engine = trial->engine;
    if (!kish_has_behavior(engine, root)) return;
    kish_behavior behavior =
        kish_start_behavior(engine, (kish_scene){0}, root, &(kish_behavior_options){.step_budget = 2000, .seed = 1});
    for (int frame = 0; behavior.id && frame < 3; frame++) {
        kish_advance_behavior(engine, behavior, 0.6F);
        kish_select_node(engine, behavior, frame ? kish_get_first_child(engine, root) : root);
    }
}

static void use_model(Trial* trial, kish_asset asset) {
    if (!asset.id) return;
    kish_engine* engine = trial->engine;
    kish_node root = kish_get_asset_root(engine, asset);
    kish_add_to_scene(engine, trial->scene, root);
    kish_measure_model(engine, root);
    for (uint32_t i = 0; i < kish_get_animation_count(engine, root) && i < 4; i++) {
        kish_go_to_time(engine, kish_get_animation(engine, root, i), 0.4F);
    }
    if (kish_get_variant_name(engine, root, 0))
        kish_select_variant(engine, root, kish_get_variant_name(engine, root, 0));
    if (kish_has_gltf_environment(engine, root)) kish_use_gltf_environment(engine, trial->scene, root);
    if (kish_get_babylon_info(engine, root).found) kish_use_babylon_scene(engine, trial->scene, root);
    if (kish_find_camera(engine, root, 0).id) kish_set_camera(engine, trial->scene, kish_find_camera(engine, root, 0));
    run_behavior(trial, root);
    kish_get_scene_bounds(engine, trial->scene);
    kish_node clone = kish_clone_node(engine, root);
    kish_add_to_scene(engine, trial->scene, clone);
    draw(trial);
    kish_cast_ray(engine, trial->scene, (kish_ray){{0.3F, 0.2F, -5}, {0, 0, 1}, 100}, NULL, &(kish_hit){0});
    kish_destroy_asset(engine, asset);
    kish_destroy_node(engine, clone);
}

static void fuzz_gltf(Trial* trial) {
    use_model(trial, kish_load_interactive_gltf(trial->engine, "a.gltf", &trial->options));
}

static void fuzz_babylon(Trial* trial) {
    use_model(trial, kish_load_babylon(trial->engine, "a.babylon", &trial->options));
}

// A .splat file is known only by its name.
static void fuzz_splats(Trial* trial) {
    bool may_be_rows = trial->options.size % sizeof(kish_splat) == 0;
    use_model(trial, kish_load_splats(trial->engine, may_be_rows ? "a.splat" : "a.ply", &trial->options));
}

static void fuzz_flow_graph(Trial* trial) {
    kish_engine* engine = trial->engine;
    if (memmem(trial->options.bytes, trial->options.size, "\"asset\"", strlen("\"asset\""))) {
        fuzz_gltf(trial);
        return;
    }
    kish_material material = kish_create_pbr_material(engine, NULL);
    kish_node box = kish_create_box(engine, 1, material);
    kish_set_name(engine, box, "box");
    kish_add_to_scene(engine, trial->scene, box);
    if (!kish_load_flow_graph(engine, box, "a.json", &trial->options)) {
        run_behavior(trial, box);
        draw(trial);
    }
    kish_destroy_node(engine, box);
    kish_release_material(engine, material);
}

static void fuzz_node_material(Trial* trial) {
    draw_material(trial, kish_load_node_material(trial->engine, "a.json", NULL, &trial->options));
}

static void use_environment(Trial* trial, kish_environment environment) {
    if (!environment.id) return;
    kish_set_environment(trial->engine, trial->scene, environment);
    draw_material(trial, kish_create_pbr_material(trial->engine, NULL));
    kish_release_environment(trial->engine, environment);
}

static void fuzz_env(Trial* trial) {
    use_environment(trial, kish_load_any_environment(trial->engine, "a.env", &trial->options));
}

static void fuzz_hdr(Trial* trial) {
    use_environment(trial, kish_load_hdr_environment(trial->engine, "a.hdr", 16, &trial->options));
}

static void fuzz_texture(Trial* trial) {
    kish_engine* engine = trial->engine;
    kish_color_space space = trial->options.size % 2 ? KISH_COLOR_SPACE_LINEAR : KISH_COLOR_SPACE_SRGB;
    kish_pbr_def def = kish_default_pbr_def();
    def.base_color_map.texture = kish_load_any_texture(engine, "a", space, &trial->options);
    if (def.base_color_map.texture.id) {
        draw_material(trial, kish_create_pbr_material(engine, &def));
        kish_release_texture(engine, def.base_color_map.texture);
        return;
    }
    kish_skybox_def sky = kish_default_skybox_def();
    sky.cube = kish_load_any_cube_texture(engine, "a", &trial->options);
    if (!sky.cube.id) return;
    kish_node skybox = kish_create_skybox(engine, &sky);
    kish_add_to_scene(engine, trial->scene, skybox);
    draw(trial);
    kish_destroy_node(engine, skybox);
    kish_release_cube_texture(engine, sky.cube);
}

static void fuzz_dds(Trial* trial) {
    fuzz_texture(trial);
    if (trial->draws) use_environment(trial, kish_load_dds_environment(trial->engine, "a.dds", &trial->options));
}

static void fuzz_nav_mesh(Trial* trial) {
    kish_engine* engine = trial->engine;
    kish_nav_mesh mesh = kish_load_nav_mesh(engine, "a.nav", &trial->options);
    if (!mesh.id) return;
    trial->loaded = true;
    uint64_t seed = 1;
    kish_vec3 from = {0}, to = {0};
    kish_find_random_point(engine, mesh, &seed, &from);
    kish_find_random_point(engine, mesh, &seed, &to);
    kish_compute_path(engine, mesh, from, to, &(kish_nav_path){0});
    kish_add_cylinder_obstacle(engine, mesh, to, 0.5F, 1);
    kish_cast_nav_ray(engine, mesh, from, to, &(kish_nav_hit){0});
    kish_release_nav_mesh(engine, mesh);
}

static void fuzz_wgsl(Trial* trial) {
    static const kish_shader_uniform UNIFORMS[] = {{"tint", KISH_SHADER_VEC4}, {"image", KISH_SHADER_TEXTURE_2D}};
    char* wgsl = strndup(trial->options.bytes, trial->options.size);
    kish_shader shader = kish_create_shader(trial->engine, &(kish_shader_source){wgsl, NULL, UNIFORMS, 2});
    free(wgsl);
    if (!shader.id) return;
    kish_material material = kish_create_shader_material(trial->engine, &(kish_shader_material_def){shader});
    trial->draws = false; // sound WGSL may loop for ever
    draw_material(trial, material);
    kish_release_shader(trial->engine, shader);
}

const Target TARGETS[] = {
    {"gltf", fuzz_gltf},
    {"babylon", fuzz_babylon},
    {"splats", fuzz_splats},
    {"flow-graph", fuzz_flow_graph},
    {"node-material", fuzz_node_material},
    {"env", fuzz_env},
    {"hdr", fuzz_hdr},
    {"dds", fuzz_dds},
    {"ktx", fuzz_texture},
    {"basis", fuzz_texture},
    {"png", fuzz_texture},
    {"nav-mesh", fuzz_nav_mesh},
    {"wgsl", fuzz_wgsl},
    {"batch-list", fuzz_batch_list},
    {"journal", fuzz_journal},
    {0},
};
