#include "environment/backdrop.h"

#include <kish/node.h>

// Beyond any scene, yet its square is a finite float.
static const float ENDLESS = 1e18F;

kish_node kish_create_backdrop(kish_engine* engine, const kish_geometry_data* data, bool endless,
                               const MaterialKind* kind, const void* def) {
    kish_material material = kish_create_material(engine, kind, def);
    kish_geometry geometry = material.id ? kish_create_geometry(engine, data) : (kish_geometry){0};
    Geometry* shape = kish_find(engine, NULL, geometry.id);
    if (shape && endless) shape->box.extent = (f32x4){ENDLESS, ENDLESS, ENDLESS};
    kish_node mesh = shape ? kish_create_mesh(engine, geometry, material) : (kish_node){0};
    if (mesh.id) engine->nodes.links.items[kish_find_index(&engine->nodes, mesh)].flags |= NODE_BACKDROP;
    kish_disown(engine, shape);
    kish_disown(engine, kish_find(engine, NULL, material.id));
    return mesh;
}

kish_material kish_backdrop_material(kish_engine* engine, kish_node node) {
    return (kish_material){kish_id_of(engine->nodes.contents.items[kish_resolve_mesh(engine, node)].material)};
}

void kish_describe_backdrop(Recipe* recipe, const kish_color3* color, bool dither) {
    kish_use_param(recipe, "tint", &color->r, 3);
    kish_use_with(recipe, &kish_wgsl_backdrop, NULL, dither);
}
