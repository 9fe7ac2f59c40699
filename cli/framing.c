// Each side of the picture is a plane, so the model's reach along four normals tells how close the camera may come.
#include "framing.h"

#include "reach.h"
#include "stage_ground.h"
#include "timeline.h"

#include <math.h>

static const float FILL = 0.9F; // of the picture's width or height

enum { ACROSS, UPRIGHT, AHEAD, AXIS_COUNT };
enum { MOST_ANGLES = 36 }; // between them a still model reaches less than 1% further

// Both ways along each of the camera's axes, from the pivot.
typedef struct Reach {
    float along[AXIS_COUNT][2];
} Reach;

// Something flat is seen from nearer to its face, and something long, such as a car, from nearer to its side.
kish_orbit choose_view(kish_bounds bounds) {
    kish_vec3 size = kish_subtract_vec3(bounds.max, bounds.min);
    if (size.z < 0.15F * fminf(size.x, size.y)) return (kish_orbit){1.33F, 1.45F};
    if (size.x < 0.15F * fminf(size.y, size.z)) return (kish_orbit){0.35F, 1.4F};
    return (kish_orbit){size.z > 1.6F * size.x ? 0.7F : 1.05F, size.y < 0.15F * fminf(size.x, size.z) ? 0.95F : 1.25F};
}

static void find_axes(float alpha, float beta, kish_vec3 axes[AXIS_COUNT]) {
    axes[AHEAD] = (kish_vec3){-cosf(alpha) * sinf(beta), -cosf(beta), -sinf(alpha) * sinf(beta)};
    axes[ACROSS] = (kish_vec3){-sinf(alpha), 0, cosf(alpha)};
    axes[UPRIGHT] = kish_cross_vec3(axes[AHEAD], axes[ACROSS]);
}

// Of the present pose, from `count` angles that are `step` apart.
static bool extend_reach(Stage* stage, const float slopes[AXIS_COUNT], float alpha, float step, uint32_t count,
                         Reach* reach) {
    enum { EACH = AXIS_COUNT * 2 };
    kish_vec3 normals[MOST_ANGLES * EACH], axes[AXIS_COUNT];
    float found[MOST_ANGLES * EACH];
    for (uint32_t i = 0; i < count * EACH; i++) {
        if (i % EACH == 0) find_axes(alpha + step * (float)(i - i % EACH) / EACH, stage->orbit.beta, axes);
        uint32_t axis = i % EACH / 2;
        normals[i] =
            kish_subtract_vec3(kish_scale_vec3(axes[axis], i % 2 ? -1 : 1), kish_scale_vec3(axes[AHEAD], slopes[axis]));
    }
    if (!succeeded(stage, measure_subject_reach(stage->engine, stage->root, normals, count * EACH, found)))
        return false;
    if (!reach_shadow(stage, normals, count * EACH, found)) return false;
    for (uint32_t i = 0; i < count * EACH; i++) {
        float* most = &reach->along[i % EACH / 2][i % 2];
        *most = fmaxf(*most, found[i] - kish_dot_vec3(normals[i], stage->pivot));
    }
    return true;
}

static bool measure_reach(Stage* stage, const float slopes[AXIS_COUNT], Reach* reach) {
    const Timeline* timeline = &stage->timeline;
    for (int i = 0; i < AXIS_COUNT * 2; i++) reach->along[i / 2][i % 2] = -INFINITY;
    if (timeline->step == 0) {
        uint32_t count = timeline->count < MOST_ANGLES ? timeline->count : MOST_ANGLES;
        return extend_reach(stage, slopes, stage->orbit.alpha, 2 * (float)M_PI / (float)count, count, reach);
    }
    for (uint32_t frame = 0; frame < timeline->count; frame++) {
        float alpha = stage->orbit.alpha + timeline->turn * (float)frame;
        if (!pose_model(stage, frame) || !extend_reach(stage, slopes, alpha, 0, 1, reach)) return false;
    }
    return true;
}

// Half of what the picture must span along an axis, at the pivot's depth.
static float half_span(const Reach* reach, int axis, bool is_fixed) {
    const float* sides = reach->along[axis];
    return is_fixed ? fmaxf(sides[0], sides[1]) : (sides[0] + sides[1]) / 2;
}

bool frame_model(Stage* stage, kish_lens* lens, bool is_aimed) {
    bool is_flat = lens->orthographic_height > 0;
    float aspect = stage->window.aspect, slope = is_flat ? 0 : tanf(lens->fov / 2) * FILL;
    float slopes[AXIS_COUNT] = {slope * aspect, slope};
    bool fixed[] = {is_aimed || stage->timeline.turn != 0, is_aimed};
    Reach reach;
    if (!measure_reach(stage, slopes, &reach)) return false;
    stage->orbit.radius = 1;
    stage->orbit.target = stage->pivot;
    if (isinf(reach.along[AHEAD][0])) return true; // nothing shows

    float spans[] = {half_span(&reach, ACROSS, fixed[ACROSS]), half_span(&reach, UPRIGHT, fixed[UPRIGHT])};
    float half_height = fmaxf(spans[ACROSS] / aspect, spans[UPRIGHT]), nearest = reach.along[AHEAD][1];
    float clear_of_it = nearest + 0.1F * (reach.along[AHEAD][0] + nearest);
    float distance = is_flat ? clear_of_it + 2 * half_height : fmaxf(half_height / slope, clear_of_it);
    if (distance > 0) stage->orbit.radius = distance;
    if (is_flat && half_height > 0) lens->orthographic_height = 2 * half_height / FILL;

    // One axis has room to spare. Planes that nearly touch the model there show where its middle is in the picture.
    for (int axis = 0; axis < AHEAD; axis++) slopes[axis] = fminf(slopes[axis], spans[axis] / stage->orbit.radius);
    if (!is_aimed && !is_flat && !measure_reach(stage, slopes, &reach)) return false;
    kish_vec3 axes[AXIS_COUNT];
    find_axes(stage->orbit.alpha, stage->orbit.beta, axes);
    for (int axis = 0; axis < AHEAD; axis++) {
        float shift = fixed[axis] ? 0 : (reach.along[axis][0] - reach.along[axis][1]) / 2;
        stage->orbit.target = kish_add_vec3(stage->orbit.target, kish_scale_vec3(axes[axis], shift));
    }
    return true;
}
