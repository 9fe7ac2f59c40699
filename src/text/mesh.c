// Text in a scene: an ordinary mesh, whose material moves its quads to the glyphs. So it is culled, sorted, batched,
// cloned and picked as any other, and an edit writes next to no vertices.
#include "scene/geometry.h"
#include "scene/material.h"
#include "shader/departures.h"
#include "text/text.h"

#include <kish/geometry.h>
#include <string.h>

// The positions serve only for rays and bounds. The first quad is the text's box, the second has no area and spans
// its ink, and the rest are at the origin.
enum { MIN_QUADS = 8, PLACED_VERTICES = 8 };

typedef struct MaterialDef {
    kish_cookie cookie;
    kish_text_mesh_options options;
    Text* text;
} MaterialDef;

static void describe(Recipe* recipe, const void* given) {
    const MaterialDef* def = given;
    recipe->layer = LAYER_BLENDED;
    recipe->double_sided = def->options.double_sided;
    if (def->options.ignores_depth) kish_depart(recipe)->depth_compare = WGPUCompareFunction_Always;
    kish_hold(recipe, def->text);
    kish_use_attribute(recipe, ATTRIBUTE_UV0);
    const float pointer[4] = {kish_pointer_to(def->text->header)};
    kish_use_with(recipe, &kish_wgsl_text_mesh, NULL, kish_add_param_vectors(recipe, pointer, 1));
}

static Geometry* make_quads(kish_engine* engine, uint32_t quads) {
    static const uint32_t CORNERS[] = {0, 1, 3, 0, 3, 2};
    Geometry* geometry =
        kish_begin_geometry(engine, 1 << ATTRIBUTE_POSITION | 1 << ATTRIBUTE_UV0, quads * 4, quads * 6);
    if (!geometry) return NULL;
    float* positions = kish_attribute_of(engine, geometry, ATTRIBUTE_POSITION);
    float* uvs = kish_attribute_of(engine, geometry, ATTRIBUTE_UV0);
    for (size_t i = 0; i < geometry->vertex_count; i++) {
        memset(positions + i * geometry->stride, 0, sizeof(kish_vec3));
        *(kish_vec2*)(uvs + i * geometry->stride) = (kish_vec2){(float)(i >> 2), (float)(i & 3)};
    }
    uint32_t* indices = kish_indices_of(engine, geometry);
    for (uint32_t i = 0; i < geometry->index_count; i++) indices[i] = i / 6 * 4 + CORNERS[i % 6];
    kish_seal_geometry(engine, geometry);
    return geometry;
}

static void place_vertices(kish_engine* engine, const Text* text) {
    kish_text_metrics metrics = text->layout.metrics;
    float left = -text->def.anchor.x * metrics.width, top = text->def.anchor.y * metrics.height;
    float right = left + metrics.width, bottom = top - metrics.height;
    f32x4 min = {left, bottom, left, bottom}, max = {right, top, right, top};
    for (uint32_t i = 0; i < text->layout.glyphs.count; i++) {
        const Glyph* glyph = &text->layout.glyphs.items[i];
        Block outline = text->fonts[glyph->font]->glyphs.items[glyph->id].outline;
        if (!outline.size) continue;
        f32x4 offset = {glyph->offset.x, glyph->offset.y, glyph->offset.x, glyph->offset.y};
        f32x4 ink = (*kish_vectors_of(engine, outline) + offset) * kish_size_of_style(&text->content, glyph->style) +
                    (f32x4){left + glyph->x, top - glyph->y, left + glyph->x, top - glyph->y};
        min = kish_min4(min, ink);
        max = kish_max4(max, ink);
    }
    const kish_vec3 places[PLACED_VERTICES] = {{left, bottom},   {right, bottom},  {left, top},      {right, top},
                                               {min[0], min[1]}, {max[2], max[3]}, {max[2], max[3]}, {min[0], min[1]}};
    Geometry* geometry = kish_find(engine, NULL, text->geometry);
    geometry->box = (Box){.center = {0, 0, 0, 1}}; // updating some vertices only widens it
    kish_update_vertices(engine, (kish_geometry){text->geometry}, 0,
                         &(kish_geometry_data){PLACED_VERTICES, &places->x});
}

static kish_result reserve_quads(kish_engine* engine, Text* text, uint32_t count) {
    uint64_t old_id = text->geometry;
    const Geometry* old = kish_find(engine, NULL, old_id);
    uint32_t quads = old ? old->vertex_count / 4 : MIN_QUADS / 2;
    if (old && count <= quads) return KISH_OK;
    Geometry* geometry = make_quads(engine, KISH_MAX(count, quads * 2));
    if (!geometry) return kish_failure(engine);
    text->geometry = geometry->object.id;
    place_vertices(engine, text);

    while ((old = kish_find(engine, NULL, old_id)) && old->first_mesh)
        kish_set_geometry(engine, kish_handle_of(&engine->nodes, old->first_mesh), (kish_geometry){text->geometry});
    kish_disown(engine, kish_find(engine, NULL, old_id));
    return KISH_OK;
}

kish_node kish_create_text_mesh(kish_engine* engine, kish_text handle, const kish_text_mesh_options* options) {
    static const MaterialKind KIND = {.def_size = sizeof(MaterialDef), .describe = describe};
    static const TextMeshHooks HOOKS = {reserve_quads, place_vertices};
    Text* text = kish_resolve(engine, &kish_text_type, handle.id);
    if (!text || reserve_quads(engine, text, text->instance_count)) return (kish_node){0};
    text->mesh_hooks = &HOOKS;
    MaterialDef def = {KISH_COOKIE, options ? *options : (kish_text_mesh_options){0}, text};
    kish_material material = kish_create_material(engine, &KIND, &def);
    if (!material.id) return (kish_node){0};
    kish_node mesh = kish_create_mesh(engine, (kish_geometry){text->geometry}, material);
    kish_release_material(engine, material);
    return mesh;
}
