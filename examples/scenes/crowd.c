// A crowd with baked animation: each figure has a clip and a time of its own, and none has a skeleton.
#include "parade.h"

#include <kish/crowd.h>

enum { WALK, RUN };

static void populate(kish_engine* engine, kish_result result, void* user) {
    const Parade* parade = user;
    if (result) return;
    kish_baked_animation baked = kish_bake_animations(engine, kish_get_asset_root(engine, parade->model), 60);
    kish_destroy_asset(engine, parade->model);
    for (uint32_t i = 0; i < parade->count; i++) {
        kish_node figure = kish_create_baked_instance(engine, baked);
        kish_play_baked_clip(engine, figure, i % 3 ? WALK : RUN, head_start_of(i), 1);
        join_parade(engine, parade, figure, i);
    }
    kish_release_baked_animation(engine, baked);
}

void build_crowd(const Gallery* gallery) {
    static Parade parade;
    open_parade(&parade, gallery, 144, populate);
}
