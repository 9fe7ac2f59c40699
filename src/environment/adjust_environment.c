// The rotation and intensity of a scene's environment. They belong to the scene, and outlast a change of environment.
#include "scene/scene.h"

#include <kish/environment.h>
#include <math.h>

typedef struct Adjustment {
    Object object;
    kish_quat orientation;
    float intensity;
} Adjustment;

static void describe(Recipe* recipe, const void* state) {
    const Adjustment* self = state;
    const kish_quat turn = self->orientation;
    const float vectors[8] = {turn.x, turn.y, turn.z, turn.w, self->intensity};
    kish_use_with(recipe, &kish_wgsl_adjust_environment, NULL, kish_add_param_vectors(recipe, vectors, 2));
}

// The scene's, which is made on first use. NULL on failure.
static Adjustment* adjustment_of(kish_engine* engine, kish_scene handle) {
    static const ObjectType TYPE = {.name = KISH_TEXT("environment adjustment")};
    const Scene* scene = kish_resolve(engine, &kish_scene_type, handle.id);
    Adjustment* self = scene ? kish_get_scene_feature(scene, describe) : NULL;
    if (self || !scene) return self;
    self = kish_create_object(engine, &TYPE, sizeof *self);
    if (!self) return NULL;
    self->orientation.w = self->intensity = 1;
    kish_result result = kish_set_scene_feature(engine, handle, describe, self);
    kish_disown(engine, self);
    return result ? NULL : self;
}

kish_result kish_set_environment_orientation(kish_engine* engine, kish_scene scene, kish_quat rotation) {
    KISH_TRY(kish_check_finite(engine, &rotation, sizeof rotation, KISH_TEXT("the environment's rotation")));
    Adjustment* self = adjustment_of(engine, scene);
    if (!self) return kish_failure(engine);
    self->orientation = kish_normalize_quat(rotation);
    return KISH_OK;
}

kish_result kish_set_environment_rotation(kish_engine* engine, kish_scene scene, float angle) {
    return kish_set_environment_orientation(engine, scene, (kish_quat){0, -sinf(angle / 2), 0, cosf(angle / 2)});
}

kish_result kish_set_environment_intensity(kish_engine* engine, kish_scene scene, float intensity) {
    if (!(intensity >= 0 && intensity < INFINITY)) {
        return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "the environment's intensity must be 0 or more");
    }
    Adjustment* self = adjustment_of(engine, scene);
    if (!self) return kish_failure(engine);
    self->intensity = intensity;
    return KISH_OK;
}
