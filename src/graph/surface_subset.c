// Drawing only some of an engine's surfaces.
#include "base/object_walk.h"
#include "gpu/surface.h"
#include "scene/engine.h"

#include <kish/frame_graph.h>

static void skip_all(kish_engine* engine, bool skipped) {
    for (Surface* each = NULL; (each = kish_next_object(engine, &kish_surface_type, each));) each->skipped = skipped;
    engine->skips_surfaces = skipped;
}

kish_result kish_render_surfaces(kish_engine* engine, float delta_seconds, const kish_surface* surfaces,
                                 uint32_t count) {
    if (engine->rendering) return kish_render_frame(engine, delta_seconds); // which refuses
    if (count && !surfaces) return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "the surfaces are NULL");
    for (uint32_t i = 0; i < count; i++) {
        if (!kish_resolve(engine, &kish_surface_type, surfaces[i].id)) return kish_failure(engine);
    }
    skip_all(engine, true);
    for (uint32_t i = 0; i < count; i++) ((Surface*)kish_find(engine, NULL, surfaces[i].id))->skipped = false;
    kish_result result = kish_render_frame(engine, delta_seconds);
    skip_all(engine, false);
    return result;
}
