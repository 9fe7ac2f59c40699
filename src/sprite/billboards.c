// Sprites in the world, turned to the camera and sorted for it.
#include "render/scene_pass.h"
#include "sprite/sprite_mesh.h"

#include <math.h>

// A bare pass, such as a shadow's or a pick's, blends nothing.
static void describe(Recipe* recipe, const Repeater* repeater) {
    kish_use_sprite_mesh(recipe, (const SpriteMesh*)repeater, &kish_wgsl_billboard);
    if (!recipe->scene->pass->def->bare) kish_use(recipe, &kish_wgsl_billboard_order);
}

// In the mesh's own space, the direction in which points come nearer.
static kish_vec3 toward_eye(const View* view, const Affine* world) {
    const float* m = view->view.m;
    f32x4 nearer = {-m[2], -m[6], -m[10], 0};
    return (kish_vec3){kish_dot4(nearer, kish_affine_column(world, 0)), kish_dot4(nearer, kish_affine_column(world, 1)),
                       kish_dot4(nearer, kish_affine_column(world, 2))};
}

static kish_result prepare(kish_engine* engine, const DrawItem* item, const ScenePass* pass) {
    SpriteMesh* mesh = (SpriteMesh*)item->repeater;
    const SpriteDraw* header = kish_draw_of(mesh);
    if (!header->is_sorted || !header->sprite_count || pass->def->bare) return KISH_OK;
    // After an upload that failed, there is room only for the order that it had.
    if (header->sprite_count != mesh->layer->count || mesh->draw.buffer_size < mesh->draw.bytes.count) return KISH_OK;
    if (mesh->sorted_passes == mesh->orders.count && !KISH_PUSH(engine, mesh->orders)) return kish_failure(engine);
    PassOrder* order = &mesh->orders.items[mesh->sorted_passes++];

    kish_vec3 direction = toward_eye(&pass->def->view, &kish_worlds(&engine->nodes)[mesh->node]);
    uint64_t key = kish_hash(mesh->layer->places_version, &direction, sizeof direction);
    size_t size = header->sprite_count * sizeof(uint32_t);
    if (order->made_for != key) {
        order->indices.usage = (uint32_t)WGPUBufferUsage_CopySrc;
        if (!kish_resize_mirror(engine, &order->indices, size)) return kish_failure(engine);
        KISH_TRY(kish_sort_sprites(engine, mesh->layer, direction, kish_touch_mirror(&order->indices, 0, size)));
        order->made_for = key;
    }
    KISH_TRY(kish_flush_mirror(engine, &order->indices));
    wgpuCommandEncoderCopyBufferToBuffer(pass->encoder, order->indices.buffer, 0, mesh->draw.buffer, sizeof *header,
                                         size);
    return KISH_OK;
}

static float measure_reach(const kish_engine* engine, const SpriteLayer* layer) {
    const kish_sprite_look* looks = kish_column_of(layer, COLUMN_LOOKS);
    float most = 0, pivot[2];
    for (uint32_t i = 0; i < layer->count; i++) {
        if (!kish_find_pivot(engine, layer, i, pivot)) continue;
        float x = (fabsf(pivot[0] - 0.5F) + 0.5F) * looks[i].width,
              y = (fabsf(pivot[1] - 0.5F) + 0.5F) * looks[i].height;
        float square = x * x + y * y;
        if (square > most && square < INFINITY) most = square;
    }
    return sqrtf(most);
}

static Box measure(const kish_engine* engine, SpriteMesh* mesh) {
    const SpriteLayer* layer = mesh->layer;
    if (mesh->seen_looks != layer->looks_version) mesh->reach = measure_reach(engine, layer);
    mesh->seen_looks = layer->looks_version;
    const f32x4* places = kish_column_of(layer, COLUMN_PLACES);
    BoxSpan span = kish_empty_span();
    for (uint32_t i = 0; i < layer->count; i++) {
        f32x4 place = places[i] + places[i] * 0; // infinity becomes a NaN, which is passed over
        span = kish_join_spans((BoxSpan){place, place}, span);
    }
    i32x4 found = (span.min <= span.max) & (i32x4){-1, -1, -1, 0};
    f32x4 zero = {0, 0, 0, 1};
    return kish_box_between(kish_select4(found, span.min - mesh->reach, zero),
                            kish_select4(found, span.max + mesh->reach, zero));
}

kish_billboard_def kish_default_billboard_def(void) {
    return (kish_billboard_def){KISH_COOKIE, .sorted = true};
}

kish_node kish_create_billboards(kish_engine* engine, kish_sprite_layer layer, const kish_billboard_def* given) {
    static const Placing PLACING = {describe, prepare, measure};
    kish_billboard_def def = given ? *given : kish_default_billboard_def();
    if (kish_check_def(engine, &def) || kish_check_finite(engine, &def.axis, sizeof def.axis, KISH_TEXT("the axis")))
        return (kish_node){0};
    def.axis = kish_normalize_vec3(def.axis);
    return kish_create_sprite_mesh(engine, layer, &PLACING, &def);
}
