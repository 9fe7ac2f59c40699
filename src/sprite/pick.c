// Between the screen and a 2D layer, and the sprite under a point.
#include "sprite/layer.h"

#include <math.h>

// Clockwise, with y down.
static kish_vec3 turn(kish_vec3 point, float angle, float scale) {
    float cosine = cosf(angle) * scale, sine = sinf(angle) * scale;
    return (kish_vec3){point.x * cosine - point.y * sine, point.x * sine + point.y * cosine, point.z};
}

kish_vec3 kish_screen_to_layer(kish_engine* engine, kish_sprite_layer layer, kish_vec3 point) {
    kish_sprite_view view = kish_get_sprite_layer(engine, layer).view;
    return kish_add_vec3(turn(point, -view.rotation, 1 / view.zoom), (kish_vec3){view.x, view.y, 0});
}

kish_vec3 kish_layer_to_screen(kish_engine* engine, kish_sprite_layer layer, kish_vec3 point) {
    kish_sprite_view view = kish_get_sprite_layer(engine, layer).view;
    return turn((kish_vec3){point.x - view.x, point.y - view.y, point.z}, view.rotation, view.zoom);
}

kish_sprite_hit kish_pick_sprite(kish_engine* engine, kish_sprite_layer handle, float x, float y) {
    const kish_sprite_hit miss = {KISH_NO_SPRITE};
    SpriteLayer* layer = kish_resolve_layer(engine, handle);
    kish_vec3 point = {x, y, 0};
    if (!layer || kish_check_finite(engine, &point, sizeof point, KISH_TEXT("the point"))) return miss;
    if (kish_order_by_y(engine, layer)) return miss;
    point = kish_screen_to_layer(engine, handle, point);
    const kish_sprite_place* places = kish_column_of(layer, COLUMN_PLACES);
    const kish_sprite_look* looks = kish_column_of(layer, COLUMN_LOOKS);
    const uint32_t* order = layer->def.sorts_by_y ? kish_column_of(layer, COLUMN_ORDER) : NULL;
    for (uint32_t drawn = kish_count_drawn(layer); drawn--;) {
        uint32_t i = order ? order[drawn] : drawn;
        float pivot[2];
        if (looks[i].flags & KISH_SPRITE_UNPICKABLE || !kish_find_pivot(engine, layer, i, pivot)) continue;
        kish_vec3 offset = {point.x - places[i].x, point.y - places[i].y, 0};
        float reach = (fabsf(pivot[0]) + 1) * fabsf(looks[i].width) + (fabsf(pivot[1]) + 1) * fabsf(looks[i].height);
        if (!(fabsf(offset.x) <= reach && fabsf(offset.y) <= reach)) continue;
        offset = turn(offset, -places[i].rotation, 1);
        float u = offset.x / looks[i].width + pivot[0], v = offset.y / looks[i].height + pivot[1];
        if (u >= 0 && u < 1 && v >= 0 && v < 1) return (kish_sprite_hit){(int32_t)i, u, v};
    }
    return miss;
}
