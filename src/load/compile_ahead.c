#include "load/compile_ahead.h"

#include "base/jobs.h"
#include "load/asset.h"
#include "platform/compiling.h"
#include "render/rehearsal.h"

static void start_compiling(Load* load, const PipelineOrders* orders) {
    for (uint32_t i = 0; i < orders->count; i++) {
        Fetch* fetch = kish_prepare_request(load, NULL, NULL, (const uint8_t*)&orders->items[i], sizeof *orders->items);
        if (fetch) kish_check_load(load, kish_start_compiling(load->engine, fetch, kish_compile_order));
    }
}

void kish_compile_ahead(Load* load, Rehearsal** rehearsal, kish_node content) {
    kish_engine* engine = load->engine;
    if (!kish_has_threads()) return;
    if (*rehearsal) {
        kish_disown(engine, *rehearsal);
        start_compiling(load, &(*rehearsal)->orders);
        return;
    }
    kish_node root = ((const Asset*)kish_target_of(load))->root;
    bool is_drawn = engine->nodes.contents.items[kish_find_index(&engine->nodes, root)].scene && engine->rendering;
    if (!is_drawn || load->awaited || !kish_count_workers(engine) || !kish_can_compile_aside(&engine->gpu.device))
        return;
    *rehearsal = kish_retain(kish_start_rehearsal(engine, content, root));
    if (!kish_check_load(load, *rehearsal ? KISH_OK : kish_failure(engine))) return;
    load->room = 0; // the rest of this frame is the rehearsal
    kish_resume_later(load);
}

void kish_end_compiling_ahead(Load* load, Rehearsal** rehearsal) {
    if (!kish_has_threads()) return;
    kish_disown(load->engine, *rehearsal);
    kish_release(load->engine, *rehearsal);
    *rehearsal = NULL;
}
