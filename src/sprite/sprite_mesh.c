#include "sprite/sprite_mesh.h"

#include "base/memory.h"
#include "render/repeated_draw.h"
#include "scene/geometry.h"

#include <string.h>

void kish_use_sprite_mesh(Recipe* recipe, const SpriteMesh* mesh, const Wgsl* placing) {
    recipe->repeats_node = true;
    kish_use_attribute(recipe, ATTRIBUTE_UV0);
    kish_use_layer(recipe, mesh->layer, placing);
    recipe->loading |= !mesh->draw.buffer;
    kish_bind(recipe, BINDING_STORAGE, mesh->draw.buffer);
}

static void draw(const Repeater* repeater, WGPURenderPassEncoder pass, WGPURenderBundleEncoder bundle,
                 WGPUBuffer nodes) {
    kish_draw_repeated(((const SpriteMesh*)repeater)->draw.buffer, offsetof(SpriteDraw, node), pass, bundle, nodes);
}

// To whatever watches for changes, such as a shadow map, the mesh has moved.
static void follow_layer(kish_engine* engine, SpriteMesh* mesh) {
    if (mesh->seen_version == mesh->layer->version || !mesh->placing->measure) return;
    mesh->seen_version = mesh->layer->version;
    engine->nodes.contents.items[mesh->node].box = mesh->placing->measure(engine, mesh);
    kish_mark_dirty(&engine->nodes, mesh->node);
}

static void update_box(kish_engine* engine, Attachment* attachment) {
    follow_layer(engine, (SpriteMesh*)attachment);
    kish_update_transforms(engine);
}

static kish_result upload(kish_engine* engine, SpriteMesh* mesh) {
    const SpriteLayer* layer = mesh->layer;
    bool blends_over = layer->def.blend == KISH_BLEND_ALPHA || layer->def.blend == KISH_BLEND_PREMULTIPLIED;
    bool is_sorted = mesh->def.sorted && blends_over;
    size_t size = sizeof(SpriteDraw) + (is_sorted ? layer->capacity : 4) * sizeof(uint32_t);
    if (size > mesh->draw.bytes.count && !kish_resize_mirror(engine, &mesh->draw, size)) return kish_failure(engine);
    const Geometry* quads = engine->nodes.contents.items[mesh->node].geometry;
    uint32_t count = kish_count_drawn(layer);
    SpriteDraw header = {.index_count = KISH_MIN(count, QUADS_AN_INSTANCE) * QUAD_INDICES,
                         .instance_count = (count + QUADS_AN_INSTANCE - 1) / QUADS_AN_INSTANCE,
                         .first_index = quads->first_index,
                         .first_vertex = quads->first_vertex,
                         .node = mesh->node,
                         .is_sorted = is_sorted,
                         .density = kish_draw_of(mesh)->density,
                         .axis = mesh->def.axis,
                         .sprite_count = count};
    const void* bytes = &header;
    if (memcmp(mesh->draw.bytes.items, bytes, sizeof header) != 0)
        memcpy(kish_touch_mirror(&mesh->draw, 0, sizeof header), bytes, sizeof header);
    engine->layout_version += !mesh->draw.buffer; // a list that was built before this left it out
    KISH_TRY(kish_upload_layer(engine, mesh->layer));
    return kish_flush_mirror(engine, &mesh->draw);
}

static void hear(kish_engine* engine, void* listener, const Event* event) {
    const Roster* roster = listener;
    if (event->type != EVENT_TRANSFORMED) return;
    for (uint32_t i = 0; i < roster->members.count; i++) {
        SpriteMesh* mesh = kish_member_at(roster, i);
        mesh->sorted_passes = 0;
        if (!engine->nodes.contents.items[mesh->node].scene) continue;
        kish_result result = upload(engine, mesh);
        if (result) kish_defer_failure(engine);
        follow_layer(engine, mesh);
    }
    kish_update_transforms(engine);
}

static void finish(kish_engine* engine, void* object) {
    SpriteMesh* mesh = object;
    if (engine->nodes.contents.items[mesh->node].repeater == &mesh->repeater)
        engine->nodes.contents.items[mesh->node].repeater = NULL;
    kish_leave_roster(engine, &mesh->membership);
    for (uint32_t i = 0; i < mesh->orders.count; i++) kish_free_mirror(engine, &mesh->orders.items[i].indices);
    kish_free(engine, mesh->orders.items);
    kish_free_mirror(engine, &mesh->draw);
    kish_release(engine, mesh->layer);
}

static bool copy(kish_engine* engine, const Attachment* source, uint32_t node, uint32_t stamp);

static bool attach(kish_engine* engine, uint32_t node, SpriteLayer* layer, const Placing* placing,
                   const kish_billboard_def* def) {
    static const AttachmentType TYPE = {
        {KISH_TEXT("sprite mesh"), finish}, copy, .update_box = update_box, .ends_with_geometry = true};
    static const ListenerType MESHES = {hear, kish_finish_roster};
    SpriteMesh* mesh = kish_attach(engine, node, &TYPE, sizeof *mesh);
    if (!mesh) return false;
    mesh->repeater = (Repeater){mesh->repeater.attachment, placing->describe, placing->prepare, draw};
    mesh->placing = placing;
    mesh->node = node;
    mesh->layer = kish_retain(layer);
    mesh->def = *def;
    mesh->seen_version = layer->version - 1;
    mesh->seen_looks = layer->looks_version - 1;
    mesh->draw.usage = (uint32_t)(WGPUBufferUsage_Storage | WGPUBufferUsage_Indirect | WGPUBufferUsage_Vertex);
    engine->nodes.contents.items[node].repeater = &mesh->repeater;
    return kish_join_roster(engine, &MESHES, &mesh->membership, mesh);
}

static bool copy(kish_engine* engine, const Attachment* source, uint32_t node, uint32_t stamp) {
    (void)stamp;
    const SpriteMesh* mesh = (const SpriteMesh*)source;
    return attach(engine, node, mesh->layer, mesh->placing, &mesh->def);
}

// A vertex has only its number, as its U. They have no area, so no ray meets them where no sprite is.
static Geometry* create_quads(kish_engine* engine) {
    Geometry* quads = kish_begin_geometry(engine, SHAPE_ATTRIBUTES, QUADS_AN_INSTANCE * QUAD_CORNERS,
                                          QUADS_AN_INSTANCE * QUAD_INDICES);
    if (!quads) return NULL;
    kish_write_quad_indices(kish_indices_of(engine, quads));
    memset(kish_attribute_of(engine, quads, ATTRIBUTE_POSITION), 0,
           sizeof(float) * quads->stride * quads->vertex_count);
    float* uv = kish_attribute_of(engine, quads, ATTRIBUTE_UV0);
    for (uint32_t i = 0; i < quads->vertex_count; i++, uv += quads->stride) *uv = (float)i;
    return quads;
}

kish_node kish_create_sprite_mesh(kish_engine* engine, kish_sprite_layer handle, const Placing* placing,
                                  const kish_billboard_def* def) {
    SpriteLayer* layer = kish_resolve_layer(engine, handle);
    if (!layer) return (kish_node){0};
    kish_node mesh = kish_wrap_in_mesh(engine, create_quads(engine), (kish_material){layer->material->object.id});
    if (!mesh.id || attach(engine, (uint32_t)mesh.id, layer, placing, def)) return mesh;
    kish_remove_node(engine, (uint32_t)mesh.id);
    return (kish_node){0};
}
