// A model that outlives its GPU device. Click to destroy the device: the picture comes back on a new one.
#include "showroom.h"

static void on_input(kish_engine* engine, const kish_input* input, void* user) {
    (void)user;
    if (input->type == KISH_INPUT_POINTER_DOWN && kish_is_recoverable(engine)) kish_lose_device(engine);
}

void build_device_loss(const Gallery* gallery) {
    kish_engine* engine = gallery->engine;
    kish_keep_recoverable(engine, NULL);
    kish_on_input(engine, kish_get_scene_surface(engine, gallery->scene), on_input, NULL);
    Showroom room = open_showroom(gallery);
    for (int place = 0; place < 6; place++) {
        kish_pbr_def def = plain_pbr(1, 1, 1, place < 3 ? 1.0F : 0, 0.2F + 0.3F * (float)(place % 3));
        def.base_color_map = room.colors;
        add_ball(&room, place, def);
    }
}
