// Showing a part of what a camera's lens sees.
#include "scene/camera.h"

static kish_mat4 project(const Camera* camera) {
    const kish_view_offset* part = &camera->offset;
    kish_mat4 whole = kish_project_lens(camera->lens, part->aspect), crop = kish_create_identity_mat4();
    crop.m[0] = 1 / part->width;
    crop.m[5] = 1 / part->height;
    crop.m[12] = (1 - 2 * part->left) / part->width - 1;
    crop.m[13] = (2 * part->top - 1) / part->height + 1;
    return kish_multiply_mat4(&crop, &whole);
}

kish_result kish_set_view_offset(kish_engine* engine, kish_node handle, const kish_view_offset* offset) {
    Camera* camera = kish_resolve_component(engine, &kish_camera_type, handle);
    if (!camera) return kish_failure(engine);
    if (offset) {
        KISH_TRY(kish_check_finite(engine, offset, sizeof *offset, KISH_TEXT("the view offset")));
        if (offset->aspect <= 0 || offset->width <= 0 || offset->height <= 0) {
            return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT,
                             "a view offset needs a positive aspect, width and height");
        }
        camera->offset = *offset;
    }
    camera->project = offset ? project : NULL;
    return KISH_OK;
}
