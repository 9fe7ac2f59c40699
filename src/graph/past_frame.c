#include "graph/past_frame.h"

#include "base/memory.h"
#include "math/precise.h"

// A node that is new has not moved. The others keep the matrices that were remembered.
kish_result kish_recall_past(kish_engine* engine, PastFrame* past, const View* view) {
    const Nodes* nodes = &engine->nodes;
    past->worlds.usage = (uint32_t)WGPUBufferUsage_Storage;
    if (!kish_resize_mirror(engine, &past->worlds, nodes->links.count * sizeof(Affine)) ||
        !KISH_RESIZE(engine, past->generations, nodes->links.count)) {
        return kish_failure(engine);
    }
    if (!past->known) past->origin = nodes->origin;
    f32x4 shift = kish_widen(kish_round_dvec3(kish_subtract_dvec3(nodes->origin, past->origin)), 0);
    for (uint32_t node = 1; node < nodes->links.count && (!past->known || past->version != nodes->version); node++) {
        if (past->generations.items[node] == nodes->links.items[node].generation) continue;
        past->generations.items[node] = nodes->links.items[node].generation;
        Affine* world = kish_touch_mirror(&past->worlds, node * sizeof(Affine), sizeof(Affine));
        *world = kish_worlds(nodes)[node];
        for (int i = 0; i < 3; i++) world->rows[i][3] += shift[i];
    }
    if (!past->known) past->view_projection = view->view_projection;
    return kish_flush_mirror(engine, &past->worlds);
}

// What this changes goes to the GPU when it is next recalled.
void kish_remember_frame(const Nodes* nodes, PastFrame* past, const View* view) {
    for (uint32_t node = 1; node < nodes->links.count && past->version != nodes->version; node++) {
        if (!kish_moved_since(nodes, node, past->version)) continue;
        *(Affine*)kish_touch_mirror(&past->worlds, node * sizeof(Affine), sizeof(Affine)) = kish_worlds(nodes)[node];
    }
    past->version = nodes->version;
    past->origin = nodes->origin;
    past->view_projection = view->view_projection;
    past->known = true;
}

void kish_free_past(kish_engine* engine, PastFrame* past) {
    kish_free_mirror(engine, &past->worlds);
    kish_free(engine, past->generations.items);
}
