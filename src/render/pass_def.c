#include "render/pass_def.h"

#include "math/handedness.h"

#include <kish/camera.h>
#include <math.h>

static float to_linear(float srgb) {
    return powf(KISH_MAX(srgb, 0), 2.2F);
}

kish_color4 kish_to_linear(kish_color4 srgb) {
    return (kish_color4){to_linear(srgb.r), to_linear(srgb.g), to_linear(srgb.b), srgb.a};
}

View kish_view_through(kish_engine* engine, kish_node camera, kish_size size) {
    View view = {.view = KISH_FLIP_VIEW(kish_get_view_matrix(engine, camera)),
                 .projection = KISH_FLIP_PROJECTION(
                     kish_get_projection_matrix(engine, camera, (float)size.width / (float)size.height)),
                 .size = size};
    view.view_projection = kish_multiply_mat4(&view.projection, &view.view);
    view.eye = kish_narrow(kish_affine_column(&kish_worlds(&engine->nodes)[(uint32_t)camera.id], 3));
    return view;
}
