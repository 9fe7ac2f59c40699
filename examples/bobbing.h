// Many nodes that all move in every frame, a little down and then up again.
#pragma once

#include "gallery.h"

#include <stdlib.h>

typedef struct Bobbing {
    kish_node* nodes;
    uint32_t count;
    float step;
} Bobbing;

static inline void bob(kish_engine* engine, float delta_seconds, void* user) {
    (void)delta_seconds;
    Bobbing* bobbing = user;
    bobbing->step = -bobbing->step;
    for (uint32_t i = 0; i < bobbing->count; i++) {
        kish_vec3 position = kish_get_position(engine, bobbing->nodes[i]);
        position.y += bobbing->step;
        kish_set_position(engine, bobbing->nodes[i], position);
    }
}

// `bobbing` is static. If this succeeds, fill in its nodes.
static inline bool start_bobbing(Bobbing* bobbing, const Gallery* gallery, uint32_t default_count) {
    uint32_t count = gallery->count ? gallery->count : default_count;
    free(bobbing->nodes);
    *bobbing = (Bobbing){calloc(count, sizeof(kish_node)), count, 0.01F};
    return bobbing->nodes && kish_on_before_render(gallery->engine, gallery->scene, bob, bobbing).id;
}
