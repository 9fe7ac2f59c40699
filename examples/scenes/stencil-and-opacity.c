// Above: a ball that shows through a wall where it marks the stencil, and a bar that shows only there.
// Below: meshes of one PBR and one Standard material, each with an opacity of its own.
#include "props.h"

static kish_node place(const Gallery* gallery, kish_node mesh, kish_vec3 position, kish_vec3 scaling) {
    kish_set_scaling(gallery->engine, mesh, scaling);
    return add_at(gallery, mesh, position);
}

void build_stencil_and_opacity(const Gallery* gallery) {
    kish_engine* engine = gallery->engine;
    add_orbit_camera(gallery, -1.7F, 1.45F, 6);
    kish_add_to_scene(engine, gallery->scene, kish_create_hemispheric_light(engine, (kish_vec3){0, 1, -1}, 1));

    kish_material marker = create_paint(gallery, (kish_color3){1, 0.5F, 0.1F}),
                  wall = create_paint(gallery, (kish_color3){0.2F, 0.5F, 0.7F});
    kish_material bar = create_paint(gallery, (kish_color3){0.3F, 1, 0.3F});
    kish_stencil_def stencil = kish_default_stencil_def();
    stencil.on_pass = KISH_STENCIL_INCREMENT;
    kish_set_material_stencil(engine, marker, &stencil);
    stencil = kish_default_stencil_def();
    stencil.test = KISH_STENCIL_IF_UNMARKED;
    kish_set_material_stencil(engine, wall, &stencil);
    stencil.test = KISH_STENCIL_IF_MARKED;
    kish_set_material_stencil(engine, bar, &stencil);
    place(gallery, kish_create_sphere(engine, NULL, marker), (kish_vec3){0, 0.8F, 2}, (kish_vec3){2, 2, 2});
    place(gallery, kish_create_box(engine, 1, wall), (kish_vec3){0}, (kish_vec3){6, 3.6F, 0.2F});
    place(gallery, kish_create_box(engine, 1, bar), (kish_vec3){0, 0.8F, -0.5F}, (kish_vec3){5, 0.3F, 0.3F});

    kish_pbr_def plastic = kish_default_pbr_def();
    plastic.base_color = (kish_color4){0.9F, 0.1F, 0.1F, 1};
    plastic.metallic = 0;
    plastic.roughness = 0.4F;
    kish_material shared[] = {kish_create_pbr_material(engine, &plastic),
                              create_paint(gallery, (kish_color3){1, 1, 0.3F})};
    for (int i = 0; i < 6; i++) {
        kish_node ball = kish_create_sphere(engine, NULL, shared[i % 2]);
        place(gallery, ball, (kish_vec3){(float)i * 0.8F - 2, -0.9F, -0.8F - (float)i * 0.1F}, (kish_vec3){1, 1, 1});
        kish_set_mesh_opacity(engine, ball, 1 - (float)i * 0.15F);
    }
}
