#include "props.h"

#include "arguments.h"

#include <kish/audio.h>
#include <kish/behavior.h>
#include <kish/csg.h>
#include <kish/navigation.h>
#include <kish/physics.h>
#include <kish/text.h>

#define E rig.engine

Rig rig;

static const kish_vec3 ZERO = {0, 0, 0}, DOWN = {0.2F, -1, 0.3F};
static const uint32_t PIXELS[6 * 4 * 4] = {0xFF0000FF, 0xFFFFFFFF};

uint64_t surface(void) {
    return kish_create_offscreen(E, 16, 16).id;
}

static uint64_t bare_scene(void) {
    return kish_create_scene(E, (kish_surface){0}).id;
}

static kish_node keep(kish_node node) {
    put_on_stage("kish_node", node.id);
    return node;
}

uint64_t scene(void) {
    kish_scene made = kish_create_scene(E, NEED(surface, surface));
    kish_set_camera(E, made, rig.camera);
    return made.id;
}

static uint64_t shown_through(kish_node node) {
    kish_set_camera(E, NEED(scene, scene), node);
    need(box);
    return node.id;
}

uint64_t camera(void) {
    return shown_through(kish_create_arc_rotate_camera(E, 1, 1, 5, ZERO));
}

static uint64_t globe_camera(void) {
    return shown_through(kish_create_geospatial_camera(E, 1));
}

uint64_t standard(void) {
    return kish_create_standard_material(E, NULL).id;
}

uint64_t pbr(void) {
    return kish_create_pbr_material(E, NULL).id;
}

static uint64_t grid(void) {
    return kish_create_grid_material(E, NULL).id;
}

static uint64_t shadow_only(void) {
    return kish_create_shadow_only_material(E, NULL).id;
}

static uint64_t depth_view(void) {
    return kish_create_no_color_view(E, NEED(material, standard)).id;
}

static uint64_t node_material(void) {
    return kish_load_node_material(E, "graph.json", NULL, NULL).id;
}

uint64_t shader(void) {
    return kish_create_shader(E, &SHADER_SOURCE).id;
}

static uint64_t plugin(void) {
    return kish_create_shader(E, &(kish_shader_source){"fn vertex() { position *= 2.0; }"}).id;
}

static uint64_t effect_shader(void) {
    return kish_create_effect_shader(E, &SHADER_SOURCE).id;
}

static uint64_t sprite_shader(void) {
    return kish_create_sprite_shader(E, &SHADER_SOURCE).id;
}

static uint64_t shader_material(void) {
    kish_material material = kish_create_shader_material(E, &(kish_shader_material_def){NEED(shader, shader)});
    kish_set_material_plugin(E, material, NEED(shader, plugin), NULL);
    return material.id;
}

uint64_t geometry(void) {
    return kish_create_geometry(E, &TETRAHEDRON).id;
}

uint64_t box(void) {
    return kish_create_mesh(E, NEED(geometry, geometry), NEED(material, standard)).id;
}

uint64_t ground(void) {
    kish_ground_def def = kish_default_ground_def();
    def.width = def.depth = 6;
    return kish_create_ground(E, &def, NEED(material, standard)).id;
}

static uint64_t group(void) {
    kish_node node = kish_create_transform_node(E, "a");
    kish_attach_node(E, kish_create_box(E, 1, NEED(material, standard)), node);
    return node.id;
}

static uint64_t instances(void) {
    kish_node node = kish_create_box(E, 1, NEED(material, standard));
    kish_set_thin_instance_count(E, node, 8);
    return node.id;
}

static uint64_t deformed(void) {
    kish_node node = kish_create_mesh(E, NEED(geometry, geometry), NEED(material, standard));
    kish_set_morph_targets(E, node, (kish_morph_target[4]){{"a", TETRAHEDRON.positions}}, 4);
    kish_set_skin(E, node, &(kish_skin_data){1, &NEED(node, group), NULL, 1, (uint32_t[4]){0}, (float[4]){0}});
    return node.id;
}

static uint64_t casting(kish_node light, kish_result (*set)(kish_engine*, kish_node, const kish_shadow_def*)) {
    kish_shadow_def def = kish_default_shadow_def();
    def.map_size = 16;
    set(E, light, &def);
    kish_add_shadow_caster(E, light, NEED(node, box));
    kish_set_receive_shadows(E, NEED(node, box), true);
    return light.id;
}

uint64_t sun(void) {
    return casting(kish_create_directional_light(E, DOWN, 1), kish_set_pcf_shadow);
}

static uint64_t sky(void) {
    return casting(kish_create_hemispheric_light(E, (kish_vec3){0, 1, 0}, 1), kish_set_contact_shadow);
}

static uint64_t spot(void) {
    return casting(kish_create_spot_light(E, (kish_vec3){0, 5, 0}, DOWN, 1, 1, 1), kish_set_pcf_shadow);
}

static uint64_t skybox(void) {
    kish_skybox_def def = kish_default_skybox_def();
    def.cube = NEED(cube_texture, cube);
    return kish_create_skybox(E, &def).id;
}

static uint64_t background_ground(void) {
    return kish_create_background_ground(E, NULL).id;
}

static uint64_t cloud(void) {
    const kish_splat splats[8] = {{{0}, {1, 1, 1}, {255, 0, 0, 255}, {255, 128, 128, 128}}};
    return kish_create_splats(E, &(kish_splat_data){8, splats}).id;
}

static uint64_t model(void) {
    return kish_load_gltf(E, "small.gltf", NULL).id;
}

static uint64_t model_root(void) {
    return kish_get_asset_root(E, NEED(asset, model)).id;
}

static uint64_t loading_model(void) {
    return kish_start_loading_gltf(E, "small.gltf", NULL).id;
}

static uint64_t babylon_root(void) {
    kish_asset asset = kish_load_babylon(E, "small.babylon", NULL);
    put_on_stage("kish_asset", asset.id);
    return kish_get_asset_root(E, asset).id;
}

static uint64_t interactive_root(void) {
    kish_asset asset = kish_load_interactive_gltf(E, "flow.gltf", NULL);
    put_on_stage("kish_asset", asset.id);
    return kish_get_asset_root(E, asset).id;
}

static uint64_t behavior(void) {
    return kish_start_behavior(E, NEED(scene, scene), NEED(node, interactive_root), NULL).id;
}

static uint64_t clip(void) {
    return kish_create_clip(E, &(kish_clip_data){"a", 1, &TRACK}).id;
}

static uint64_t animation(void) {
    return kish_create_animation_group(E, NEED(clip, clip), NEED(node, group)).id;
}

static uint64_t single_animation(void) {
    kish_animation_group made = kish_create_animation_group(E, NEED(clip, clip), NEED(node, group));
    kish_set_animation_loop(E, made, false);
    return made.id;
}

static uint64_t manager(void) {
    kish_animation_manager made = kish_create_animation_manager(E);
    kish_set_animation_manager(E, NEED(node, model_root), made);
    return made.id;
}

static uint64_t baked(void) {
    return kish_bake_animations(E, NEED(node, model_root), 4).id;
}

static uint64_t baked_instance(void) {
    return kish_create_baked_instance(E, NEED(baked_animation, baked)).id;
}

uint64_t texture(void) {
    return kish_create_texture(E, 4, 4, PIXELS, KISH_COLOR_SPACE_SRGB).id;
}

static uint64_t loading_texture(void) {
    return kish_start_loading_texture(E, "tile.png", KISH_COLOR_SPACE_SRGB, NULL).id;
}

static uint64_t compressed_texture(void) {
    return kish_load_dds_texture(E, "blocks.dds", KISH_COLOR_SPACE_SRGB, NULL).id;
}

static uint64_t drawn_target(kish_target_format format, bool kept) {
    kish_target_def def = kish_default_target_def();
    def.width = def.height = 8, def.format = format, def.kept = kept;
    kish_post_task_def task = kish_default_post_task_def();
    task.output.target = kish_create_render_target(E, &def);
    put_on_stage("kish_task", kish_create_post_task(E, &task).id);
    if (kept) kish_render_frame(E, 0);
    return task.output.target.id;
}

uint64_t kept_target(void) {
    return drawn_target(KISH_FORMAT_RGBA8, true);
}

static uint64_t float_target(void) {
    return drawn_target(KISH_FORMAT_R32F, false);
}

uint64_t cube(void) {
    return kish_create_cube_texture(E, 4, PIXELS).id;
}

uint64_t environment(void) {
    return kish_load_dds_environment(E, "cube.dds", NULL).id;
}

static uint64_t probes(void) {
    kish_probe probe = {NEED(environment, environment), .reach = {KISH_VOLUME_BOX, .size = {2, 2, 2}}};
    return kish_create_probe_set(E, &probe, 1, 1).id;
}

static void idle(kish_engine* engine, float delta_seconds, void* user) {
    (void)engine, (void)delta_seconds, (void)user;
}

static uint64_t listener(void) {
    return kish_on_before_render(E, NEED(scene, scene), idle, NULL).id;
}

static uint64_t control(void) {
    return kish_attach_control(E, NEED(node, camera), NEED(scene, scene), NULL).id;
}

static uint64_t render_task(void) {
    kish_render_task_def def = kish_default_render_task_def();
    def.output.surface = NEED(surface, surface);
    def.scene = NEED(scene, scene);
    kish_task task = kish_create_render_task(E, &def);
    kish_add_to_task(E, task, NEED(node, box), (kish_material){0});
    return task.id;
}

static uint64_t geometry_task(void) {
    kish_geometry_task_def def = kish_default_geometry_task_def();
    def.scene = NEED(scene, scene);
    def.channels[0].target = NEED(texture, kept_target);
    return kish_create_geometry_task(E, &def).id;
}

static uint64_t copy_task(void) {
    kish_post_task_def def = kish_default_post_task_def();
    def.output.surface = NEED(surface, surface);
    return kish_create_post_task(E, &def).id;
}

uint64_t post_task(void) {
    return kish_create_scene_post_task(E, NEED(scene, scene), NULL).id;
}

#define EFFECT(name, argument)                                                                                         \
    static uint64_t name(void) {                                                                                       \
        return kish_add_##name(E, NEED(task, post_task), argument).id;                                                 \
    }
EFFECT(black_and_white, NULL)
EFFECT(anaglyph, NEED(texture, kept_target))
EFFECT(highlights, NULL)
EFFECT(blur, NULL)
EFFECT(chromatic_aberration, NULL)
EFFECT(bloom, NULL)
EFFECT(depth_of_field, NULL)
EFFECT(circle_of_confusion, NULL)
EFFECT(taa, NULL)
EFFECT(image_processing, NULL)
EFFECT(effect, NEED(shader, effect_shader))

uint64_t atlas(void) {
    kish_atlas_def def = kish_default_atlas_def();
    def.texture = NEED(texture, texture);
    def.cell_width = def.cell_height = 1;
    return kish_create_atlas(E, &def).id;
}

static uint64_t sprite_task(void) {
    kish_sprite_task_def def = kish_default_sprite_task_def();
    def.output.surface = NEED(surface, surface);
    return kish_create_sprite_task(E, &def).id;
}

uint64_t flat_sprites(void) {
    kish_sprite_layer_def def = kish_default_sprite_layer_def();
    def.atlas = NEED(atlas, atlas);
    kish_sprite_layer layer = kish_create_sprite_layer(E, &def);
    kish_add_sprites(E, layer, NULL, 8);
    kish_add_sprite_layer(E, NEED(task, sprite_task), layer);
    keep(kish_create_billboards(E, layer, NULL));
    return layer.id;
}

static uint64_t billboards(void) {
    return kish_create_billboards(E, NEED(sprite_layer, flat_sprites), NULL).id;
}

static uint64_t sprite_material(void) {
    kish_set_sprite_shader(E, NEED(sprite_layer, flat_sprites), NEED(shader, sprite_shader));
    return kish_get_sprite_material(E, NEED(sprite_layer, flat_sprites)).id;
}

uint64_t font(void) {
    return kish_load_font(E, "font.ttf", NULL, NULL).id;
}

static uint64_t text(void) {
    kish_text_def def = kish_default_text_def();
    def.fonts[0] = NEED(font, font);
    return kish_create_text(E, "a few\twords", &def).id;
}

static uint64_t text_mesh(void) {
    return kish_create_text_mesh(E, NEED(text, text), NULL).id;
}

uint64_t text_renderer(void) {
    kish_text_renderer_def def = kish_default_text_renderer_def();
    def.output.surface = NEED(surface, surface);
    return kish_create_text_renderer(E, &def).id;
}

static uint64_t text_layer(void) {
    return kish_create_text_layer(E, NEED(task, text_renderer), NEED(text, text), NULL).id;
}

uint64_t offline_audio(void) {
    kish_audio_def def = kish_default_audio_def();
    def.sample_rate = 8000, def.offline_frames = 1024;
    return kish_create_audio(E, &def).id;
}

static uint64_t sound(void) {
    kish_audio_node node = kish_load_sound(E, NEED(audio, offline_audio), "beep.wav", NULL, NULL);
    kish_set_analyzer(E, node, NULL);
    kish_play_sound(E, node, NULL);
    return node.id;
}

static uint64_t bus(void) {
    return kish_create_audio_bus(E, NEED(audio, offline_audio)).id;
}

static uint64_t solid(void) {
    return kish_create_csg_from_mesh(E, NEED(node, group)).id;
}

uint64_t nav_mesh(void) {
    kish_nav_mesh_def def = kish_default_nav_mesh_def();
    def.takes_obstacles = true;
    return kish_create_nav_mesh(E, &NEED(node, ground), 1, &def).id;
}

static uint64_t obstacle(void) {
    return kish_add_cylinder_obstacle(E, NEED(nav_mesh, nav_mesh), (kish_vec3){-2, 0, -2}, 0.5F, 1).id;
}

static uint64_t crowd(void) {
    return kish_create_nav_crowd(E, NEED(nav_mesh, nav_mesh), 4, 1).id;
}

static uint64_t agent(void) {
    kish_nav_agent made = kish_add_agent(E, NEED(nav_crowd, crowd), ZERO, NULL);
    kish_agent_goto(E, made, (kish_vec3){2, 0, 2});
    return made.id;
}

uint64_t hull(void) {
    return kish_create_physics_shape(E, NEED(physics_world, physics), NULL).id;
}

static kish_physics_body add_body(kish_physics_world world, uint64_t (*make_node)(void), bool is_trigger) {
    kish_physics_body_def def = kish_default_physics_body_def();
    def.reports_collisions = true, def.is_trigger = is_trigger;
    return kish_create_physics_aggregate(E, world, keep((kish_node){make_node()}), KISH_PHYSICS_BOX, &def);
}

// Its bodies overlap, so that each kind of callback has something to hear.
uint64_t physics(void) {
    kish_physics_def def = kish_default_physics_def();
    def.max_bodies = 32, def.max_steps = 2;
    kish_physics_world world = kish_create_physics_world(E, NEED(scene, scene), &def);
    for (int i = 0; i < 3; i++) add_body(world, group, i == 0);
    return world.id;
}

static uint64_t body(void) {
    return add_body(NEED(physics_world, physics), group, false).id;
}

static uint64_t bodies(void) {
    return add_body(NEED(physics_world, physics), instances, false).id;
}

static uint64_t body_node(void) {
    return kish_get_physics_body_node(E, NEED(physics_body, body)).id;
}

static uint64_t character(void) {
    return kish_create_character(E, NEED(physics_world, physics), keep((kish_node){group()}), NULL).id;
}

static uint64_t constraint(void) {
    return kish_create_physics_constraint(E, NEED(physics_body, body), NEED(physics_body, bodies), NULL).id;
}

static uint64_t with_frame(kish_movie* movie) {
    kish_add_movie_frame(movie, &(kish_picture){4, 4, (const uint8_t*)PIXELS}, NULL);
    return (uintptr_t)movie;
}

static uint64_t gif(void) {
    return with_frame(kish_create_gif_movie(10, NULL));
}

static uint64_t webp(void) {
    return with_frame(kish_create_webp_movie(10, 50, NULL));
}

// The first of a type is the one that calls are tried on, if they take it.
#define PROP(type, make) {"kish_" #type, #make, make}
// clang-format off
const Prop PROPS[] = {
    PROP(surface, surface), PROP(scene, scene), PROP(scene, bare_scene), PROP(listener, listener), PROP(listener, control),
    PROP(node, box), PROP(node, group), PROP(node, camera), PROP(node, globe_camera), PROP(node, sun), PROP(node, sky),
    PROP(node, spot), PROP(node, ground), PROP(node, instances), PROP(node, deformed), PROP(node, skybox),
    PROP(node, background_ground), PROP(node, cloud), PROP(node, model_root), PROP(node, babylon_root),
    PROP(node, interactive_root), PROP(node, baked_instance), PROP(node, billboards), PROP(node, text_mesh),
    PROP(node, body_node), PROP(geometry, geometry), PROP(asset, model), PROP(asset, loading_model),
    PROP(material, standard), PROP(material, pbr), PROP(material, grid), PROP(material, shadow_only),
    PROP(material, depth_view), PROP(material, node_material), PROP(material, shader_material),
    PROP(material, sprite_material),
    PROP(shader, shader), PROP(shader, plugin), PROP(shader, effect_shader), PROP(shader, sprite_shader),
    PROP(texture, texture), PROP(texture, loading_texture), PROP(texture, compressed_texture), PROP(texture, kept_target),
    PROP(texture, float_target), PROP(cube_texture, cube), PROP(environment, environment), PROP(probe_set, probes),
    PROP(clip, clip), PROP(animation_group, animation), PROP(animation_group, single_animation),
    PROP(animation_manager, manager), PROP(baked_animation, baked), PROP(behavior, behavior),
    PROP(task, render_task), PROP(task, geometry_task), PROP(task, post_task), PROP(task, copy_task),
    PROP(task, sprite_task), PROP(task, text_renderer),
    PROP(effect, black_and_white), PROP(effect, anaglyph), PROP(effect, highlights), PROP(effect, blur),
    PROP(effect, chromatic_aberration), PROP(effect, bloom), PROP(effect, depth_of_field),
    PROP(effect, circle_of_confusion), PROP(effect, taa), PROP(effect, image_processing), PROP(effect, effect),
    PROP(atlas, atlas), PROP(sprite_layer, flat_sprites), PROP(font, font), PROP(text, text), PROP(text_layer, text_layer),
    PROP(audio, offline_audio), PROP(audio_node, sound), PROP(audio_node, bus), PROP(csg, solid),
    PROP(nav_mesh, nav_mesh), PROP(nav_obstacle, obstacle), PROP(nav_crowd, crowd), PROP(nav_agent, agent),
    PROP(physics_world, physics), PROP(physics_shape, hull), PROP(physics_body, body), PROP(physics_body, bodies),
    PROP(physics_body, character), PROP(physics_constraint, constraint), PROP(movie, gif), PROP(movie, webp),
};
// clang-format on
const uint32_t PROP_COUNT = sizeof PROPS / sizeof *PROPS;
