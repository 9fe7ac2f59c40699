#include "render/rehearsal.h"

#include "base/memory.h"

static void hear(kish_engine* engine, void* listener, const Event* event) {
    (void)engine, (void)listener, (void)event;
}

static void finish(kish_engine* engine, void* listener) {
    const PipelineOrders* orders = &((Rehearsal*)listener)->orders;
    for (uint32_t i = 0; i < orders->count; i++) kish_settle_order(&orders->items[i]);
    kish_free(engine, orders->items);
}

static const ListenerType REHEARSAL = {hear, finish};

Rehearsal* kish_start_rehearsal(kish_engine* engine, kish_node content, kish_node place) {
    Rehearsal* rehearsal = kish_create_listener(engine, &REHEARSAL, sizeof *rehearsal, 0);
    if (!rehearsal) return NULL;
    rehearsal->content = content;
    rehearsal->place = place;
    return rehearsal;
}

// A failure is left for the frame that shows them to meet.
static void order_pipelines(kish_engine* engine, Rehearsal* rehearsal, StateMaker maker) {
    const Nodes* nodes = &engine->nodes;
    uint32_t top = kish_find_index(nodes, rehearsal->content), place = kish_find_index(nodes, rehearsal->place);
    if (!place || nodes->contents.items[place].scene != kish_tag_of(maker.def->scene)) return;
    maker.stamp = kish_next_generation(engine);
    maker.orders = &rehearsal->orders;
    maker.only_orders = true;
    maker.mirrors = nodes->links.items[place].flags & NODE_MIRRORED;
    uint32_t held = rehearsal->orders.count;
    for (uint32_t node = top; node; node = kish_next_node(nodes->links.items, top, node)) {
        const NodeContent* content = &nodes->contents.items[node];
        if ((nodes->links.items[node].flags & (NODE_MESH | NODE_UNSEEN)) != NODE_MESH || content->repeater) continue;
        Material* material = content->material;
        if (material) kish_find_draw_state(&maker, node, material, &material->states[content->fading != NULL]);
    }
    for (; held < rehearsal->orders.count; held++) kish_hold_order(&rehearsal->orders.items[held]);
}

// A pass that chooses its materials knows only the meshes of its scene.
void kish_rehearse(const StateMaker* maker) {
    kish_engine* engine = maker->scene_recipe->engine;
    if (maker->def->hooks.choose_material) return;
    for (uint32_t i = 0; i < kish_core(engine)->listeners.count; i++) {
        Rehearsal* each = kish_find(engine, &kish_listener_type, kish_core(engine)->listeners.items[i]);
        if (each && each->listener.type == &REHEARSAL && each->listener.object.claimed)
            order_pipelines(engine, each, *maker);
    }
}
