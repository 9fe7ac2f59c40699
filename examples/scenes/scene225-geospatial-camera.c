// A globe with markers, through a geospatial camera. Drag it, turn it with the right button, or click it twice.
#include "props.h"

#include <kish/geospatial.h>
#include <kish/large_world.h>

enum { PLANET_RADIUS = 100, MARKER_SIZE = 18 };

typedef struct Marker {
    double latitude, longitude; // in degrees
    kish_color3 color;
} Marker;

static const Marker MARKERS[] = {
    {0, 0, {0.9F, 0.15F, 0.15F}},    {20, -30, {0.95F, 0.85F, 0.15F}}, {40, -60, {0.15F, 0.8F, 0.25F}},
    {-15, -15, {0.85F, 0.2F, 0.8F}}, {10, 20, {0.2F, 0.75F, 0.85F}},   {60, -45, {0.92F, 0.92F, 0.92F}},
};

static kish_dvec3 place_of(const Marker* marker, double radius) {
    const double degree = 3.141592653589793 / 180;
    return kish_point_on_globe(marker->latitude * degree, marker->longitude * degree, radius);
}

void build_scene225_geospatial_camera(const Gallery* gallery) {
    kish_engine* engine = gallery->engine;
    kish_node camera = kish_create_geospatial_camera(engine, PLANET_RADIUS);
    kish_geospatial_view view = {place_of(&MARKERS[1], PLANET_RADIUS), .radius = 170, .yaw = 0.6, .pitch = 0.85};
    kish_set_geospatial_view(engine, camera, view);
    kish_set_camera(engine, gallery->scene, camera);
    kish_attach_geospatial_control(engine, camera, gallery->scene, NULL);
    kish_set_clear_color(engine, gallery->scene, (kish_color4){0.02F, 0.02F, 0.05F, 1});
    kish_add_to_scene(engine, gallery->scene, kish_create_hemispheric_light(engine, (kish_vec3){0, 1, 0}, 1));

    kish_sphere_def globe = kish_default_sphere_def();
    globe.diameter = PLANET_RADIUS * 2;
    globe.segments = 64;
    kish_add_to_scene(engine, gallery->scene,
                      kish_create_sphere(engine, &globe, create_paint(gallery, (kish_color3){0.2F, 0.45F, 0.85F})));
    for (size_t i = 0; i < sizeof MARKERS / sizeof *MARKERS; i++) {
        kish_node box = kish_create_box(engine, MARKER_SIZE, create_paint(gallery, MARKERS[i].color));
        kish_set_anchor(engine, box, place_of(&MARKERS[i], PLANET_RADIUS + MARKER_SIZE / 2.0));
        kish_add_to_scene(engine, gallery->scene, box);
    }
}
