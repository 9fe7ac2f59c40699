// Many skinned characters, each with a skeleton, a clip, a time and a speed of its own. They are one instanced draw.
#include "parade.h"

#include <kish/animation.h>

static void populate(kish_engine* engine, kish_result result, void* user) {
    const Parade* parade = user;
    for (uint32_t i = 0; !result && i < parade->count; i++) {
        kish_node character = kish_clone_node(engine, kish_get_asset_root(engine, parade->model));
        kish_animation_group group = kish_find_animation(engine, character, i % 3 ? "Walk" : "Run");
        kish_set_animation_speed(engine, group, 0.8F + (float)(i % 5) * 0.1F);
        kish_go_to_time(engine, group, head_start_of(i));
        kish_play_animation(engine, group);
        join_parade(engine, parade, character, i);
    }
}

void build_characters(const Gallery* gallery) {
    static Parade parade;
    open_parade(&parade, gallery, 36, populate);
}
