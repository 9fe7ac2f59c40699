// Node materials under lights, shadows and fog: bumpy, see-through, cut out, and swollen in the vertex stage.
#include "props.h"

static kish_node add_sample(const Gallery* gallery, const char* graph, kish_vec3 position) {
    kish_engine* engine = gallery->engine;
    kish_node ball = kish_create_sphere(engine, NULL, kish_start_loading_node_material(engine, graph, NULL, NULL));
    return add_at(gallery, ball, position);
}

void build_node_lights(const Gallery* gallery) {
    kish_engine* engine = gallery->engine;
    add_orbit_camera(gallery, -1.5F, 1.1F, 4.5F);
    kish_fog_def fog = kish_default_fog_def();
    fog.color = (kish_color3){0.3F, 0.4F, 0.6F};
    fog.density = 0.08F;
    kish_set_fog(engine, gallery->scene, &fog);
    kish_node sun = kish_create_directional_light(engine, (kish_vec3){0.48F, -0.8F, 0.36F}, 0.8F);
    add_at(gallery, sun, (kish_vec3){-4.8F, 8, -3.6F});
    kish_add_to_scene(engine, gallery->scene, kish_create_point_light(engine, (kish_vec3){2, 2, -2}, 0.4F));

    kish_ground_def def = kish_default_ground_def();
    def.width = def.depth = 6;
    kish_node floor = kish_create_ground(
        engine, &def, kish_start_loading_node_material(engine, ASSET("graph-floor.json"), NULL, NULL));
    kish_add_to_scene(engine, gallery->scene, floor);
    kish_set_receive_shadows(engine, floor, true);
    kish_node caster = add_sample(gallery, ASSET("graph-bumps.json"), (kish_vec3){-1.8F, 0.7F, 0});
    kish_set_scaling(engine, caster, (kish_vec3){1, 1.3F, 0.8F});
    add_sample(gallery, ASSET("graph-ghost.json"), (kish_vec3){-0.6F, 0.6F, 0});
    add_sample(gallery, ASSET("graph-ridges.json"), (kish_vec3){0.6F, 0.6F, 0});
    add_sample(gallery, ASSET("graph-swell.json"), (kish_vec3){1.8F, 0.6F, 0});

    kish_shadow_def shadow = kish_default_shadow_def();
    shadow.near_plane = 1;
    shadow.far_plane = 200;
    shadow.map_size = 512;
    kish_set_pcf_shadow(engine, sun, &shadow);
    kish_set_shadow_casters(engine, sun, &caster, 1);
}
