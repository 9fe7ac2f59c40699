// A site five million units from the world's zero, where floats are half a unit apart. All on it is placed from one
// anchored node.
#pragma once

#include "gallery.h"

#include <kish/large_world.h>

typedef struct FarSite {
    kish_engine* engine;
    kish_node root;
} FarSite;

// Returns the node.
static inline kish_node put_on_site(FarSite site, kish_node node, kish_vec3 position) {
    kish_set_position(site.engine, node, position);
    kish_attach_node(site.engine, node, site.root);
    return node;
}

static inline FarSite open_far_site(const Gallery* gallery, float alpha, float beta, float radius, float sky) {
    kish_engine* engine = gallery->engine;
    const kish_dvec3 place = {5e6, 0, 5e6};
    FarSite site = {engine, kish_create_transform_node(engine, "site")};
    kish_set_anchor(engine, site.root, place);
    kish_add_to_scene(engine, gallery->scene, site.root);

    kish_node camera = kish_create_arc_rotate_camera(engine, alpha, beta, radius, (kish_vec3){0, 1, 0});
    kish_set_anchor(engine, camera, place);
    kish_set_lens(engine, camera, (kish_lens){.fov = 0.8F, .near_plane = 0.5F, .far_plane = 500});
    kish_set_camera(engine, gallery->scene, camera);
    kish_attach_control(engine, camera, gallery->scene, NULL);
    kish_set_clear_color(engine, gallery->scene, (kish_color4){0.05F, 0.05F, 0.08F, 1});
    kish_add_to_scene(engine, gallery->scene, kish_create_hemispheric_light(engine, (kish_vec3){0, 1, 0}, sky));
    return site;
}

static inline kish_material site_paint(FarSite site, kish_color3 diffuse, float specular) {
    kish_standard_def def = kish_default_standard_def();
    def.diffuse = diffuse;
    def.specular = (kish_color3){specular, specular, specular};
    return kish_create_standard_material(site.engine, &def);
}

static inline kish_node add_site_ground(FarSite site, float size, kish_color3 diffuse, float specular) {
    kish_ground_def def = kish_default_ground_def();
    def.width = def.depth = size;
    return put_on_site(site, kish_create_ground(site.engine, &def, site_paint(site, diffuse, specular)),
                       (kish_vec3){0});
}

static inline kish_node add_site_box(FarSite site, float size, kish_vec3 position, kish_color3 diffuse,
                                     float specular) {
    return put_on_site(site, kish_create_box(site.engine, size, site_paint(site, diffuse, specular)), position);
}

static inline kish_node add_site_ball(FarSite site, float height, float specular) {
    kish_sphere_def def = kish_default_sphere_def();
    def.diameter = 3;
    kish_material paint = site_paint(site, (kish_color3){0.8F, 0.8F, 0.85F}, specular);
    return put_on_site(site, kish_create_sphere(site.engine, &def, paint), (kish_vec3){0, height, 0});
}

static inline kish_node add_site_light(FarSite site, kish_node node, kish_vec3 position, kish_color3 diffuse,
                                       float specular) {
    kish_light light = kish_get_light(site.engine, node);
    light.diffuse = diffuse;
    light.specular = (kish_color3){specular, specular, specular};
    light.range = 100;
    kish_set_light(site.engine, node, &light);
    return put_on_site(site, node, position);
}
