// Above: thin glass that is tinted, frosted and patchy. Below: solid glass that absorbs, is uneven and parts colours.
#include "showroom.h"

void build_pbr_glass(const Gallery* gallery) {
    Showroom room = open_showroom(gallery);
    kish_engine* engine = room.engine;
    kish_image_processing_def processing = kish_default_image_processing_def();
    processing.tone_mapping = KISH_TONE_MAPPING_NEUTRAL;
    kish_set_image_processing(engine, room.scene, &processing);

    kish_pbr_def tiles = plain_pbr(1, 1, 1, 0, 0.8F);
    tiles.base_color_map = room.colors;
    tiles.base_color_map.transform = (kish_uv_transform){.scale_u = 3, .scale_v = 2};
    kish_node wall = kish_create_box(engine, 1, kish_create_pbr_material(engine, &tiles));
    kish_set_scaling(engine, wall, (kish_vec3){6, 2.4F, 0.1F});
    kish_set_position(engine, wall, (kish_vec3){0, -0.1F, 1});
    kish_add_to_scene(engine, room.scene, wall);

    for (int place = 0; place < 6; place++) {
        kish_pbr_def base = plain_pbr(1, 1, 1, 0, place == 1 ? 0.6F : 0.08F);
        kish_transmission_def glass = kish_default_transmission_def();
        if (place == 0) base.base_color = (kish_color4){1, 0.6F, 0.3F, 1};
        if (place == 2) glass.intensity_map = room.patterns;
        if (place >= 3) glass.thickness = 0.8F;
        if (place == 3) glass.attenuation_color = (kish_color3){0.3F, 0.8F, 0.6F}, glass.attenuation_distance = 0.7F;
        if (place == 4) glass.thickness_map = room.patterns;
        if (place == 5) glass.dispersion = 8;
        kish_set_pbr_transmission(engine, add_ball(&room, place, base), &glass);
    }
}
