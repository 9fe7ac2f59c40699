// What a geospatial camera's flights and controls know of it.
#pragma once

#include "world/world.h"

#include <kish/geospatial.h>

#define HALF_TURN 3.14159265358979323846

// On the camera's node.
typedef struct Globe {
    Attachment attachment;
    kish_geospatial_view view;
    kish_geospatial_limits limits;
    uint64_t flight; // the id of the listener that may move it, or 0
} Globe;

// Where a view puts the camera, in its parent's space.
typedef struct Stance {
    kish_dvec3 eye, right, up, ahead;
    kish_dvec3 heading; // `ahead`, level with the ground at the centre
} Stance;

extern const AttachmentType kish_globe_type;

// NULL, with the error recorded, if the handle names no geospatial camera.
Globe* kish_resolve_globe(kish_engine* engine, kish_node camera);
kish_result kish_check_view(kish_engine* engine, const kish_geospatial_view* view);
kish_geospatial_view kish_limit_view(const kish_geospatial_limits* limits, kish_geospatial_view view);
Stance kish_stance_of(const kish_geospatial_view* view);
// Holds the view to the limits, and moves the camera there.
kish_result kish_take_view(kish_engine* engine, Globe* globe, kish_geospatial_view view);

// From -pi to below pi.
static inline double kish_wrap_angle(double angle) {
    return angle - 2 * HALF_TURN * floor((angle + HALF_TURN) / (2 * HALF_TURN));
}
