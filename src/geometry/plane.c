#include "geometry/shape.h"

kish_node kish_create_plane(kish_engine* engine, float width, float height, kish_material material) {
    if (!kish_is_length(width) || !kish_is_length(height)) {
        return KISH_REFUSE_SHAPE(engine, "a plane's width and height must be positive");
    }
    Shape shape;
    if (!kish_begin_shape(engine, &shape, 4, 2, false)) return (kish_node){0};
    for (uint32_t i = 0; i < 4; i++) {
        float u = i == 1 || i == 2 ? 1 : 0, v = i >= 2 ? 1 : 0;
        kish_add_vertex(&shape, (kish_vec3){(u - 0.5F) * width, (v - 0.5F) * height, 0}, (kish_vec3){0, 0, -1}, u, v);
        if (i >= 2) kish_add_triangle(&shape, 0, i - 1, i);
    }
    return kish_wrap_in_mesh(engine, shape.geometry, material);
}
