// A camera for globes and maps. The planet's centre is the zero of the camera's parent, and its north pole is on +Z.
// The camera places itself by an anchor, so the origin floats (see large_world.h).
#pragma once

#include "error.h"
#include "math.h"

typedef struct kish_geospatial_view {
    kish_dvec3 center; // the point that it looks at; it is kept 2.9 degrees from the poles
    double radius;     // its distance from there
    double yaw;        // 0 faces north, and pi / 2 east
    double pitch;      // 0 looks straight down, and pi / 2 at the horizon
} kish_geospatial_view;

typedef struct kish_geospatial_limits {
    kish_cookie cookie;
    double planet_radius;          // default what the camera was created with
    double min_radius, max_radius; // default 10, or a tenth of the planet's if that is less, and 4 of the planet's
    double min_pitch, max_pitch;   // default 0.001 and pi / 2 - 0.01
    double min_yaw, max_yaw;       // default -pi and pi
    // As the radius goes from one to the other, max_pitch falls to min_pitch. In the planet's radii; default 2 and 4;
    // 0 and 0 for never.
    double tilt_fade_start, tilt_fade_end;
    double min_altitude; // the pitch is held back to keep the camera this far above the planet; default 0
} kish_geospatial_limits;

// Latitude counts north from the equator, and longitude east from +X.
KISH_API kish_dvec3 kish_point_on_globe(double latitude, double longitude, double radius);

// It looks down on +X from as far as it may. Its planes are at 1, or a hundredth of the planet's radius if that is
// less, and at 16 of those radii.
KISH_API kish_node kish_create_geospatial_camera(kish_engine* engine, double planet_radius);
// The view is held to the limits. Setting it ends any flight.
KISH_API kish_result kish_set_geospatial_view(kish_engine* engine, kish_node camera, kish_geospatial_view view);
KISH_API kish_geospatial_view kish_get_geospatial_view(kish_engine* engine, kish_node camera);
// Start from the getter's.
KISH_API kish_result kish_set_geospatial_limits(kish_engine* engine, kish_node camera,
                                                const kish_geospatial_limits* limits);
KISH_API kish_geospatial_limits kish_get_geospatial_limits(kish_engine* engine, kish_node camera);

// From the share of the time that has passed to the share of the way.
typedef double (*kish_ease_fn)(double share, void* user);
// `arrived` is false if the flight was ended early.
typedef void (*kish_flight_fn)(kish_engine* engine, bool arrived, void* user);

typedef struct kish_flight_def {
    kish_cookie cookie;
    double seconds;        // default 1
    double hop;            // how high the centre rises half way, as a share of the distance; default 0
    kish_ease_fn ease;     // default NULL: cubic, in and out. It must change nothing.
    kish_flight_fn on_end; // called in a frame, unless you destroy the listener or the scene; default NULL
    void* user;
} kish_flight_def;

// Flies along a great circle, in the scene's time. Another flight, a new view or the user's input ends it early.
KISH_API kish_flight_def kish_default_flight_def(void);
KISH_API kish_listener kish_fly_geospatial_camera(kish_engine* engine, kish_node camera, kish_scene scene,
                                                  kish_geospatial_view to, const kish_flight_def* def);

typedef struct kish_geospatial_control_def {
    kish_cookie cookie;
    float zoom_inertia;         // the share of speed kept each 1/60 s, 0 to below 1; default 0.9
    float angular_sensibility;  // points of drag for a radian; default 500 / pi
    float wheel_precision;      // wheel units for a radius of speed; default 5000
    float double_click_seconds; // the flight to a point that is clicked twice; default 1; 0 for none
    bool zooms_to_cursor;       // or else to the centre; default true
} kish_geospatial_control_def;

// Left drag and the arrow keys move over the ground, which stays under the pointer. Right, middle or Ctrl drag, and
// Ctrl with the arrow keys, turn and tilt. The wheel, pinching, + and - zoom.
KISH_API kish_geospatial_control_def kish_default_geospatial_control_def(void);
KISH_API kish_listener kish_attach_geospatial_control(kish_engine* engine, kish_node camera, kish_scene scene,
                                                      const kish_geospatial_control_def* def);
