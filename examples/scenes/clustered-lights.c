// A thousand coloured lights in a spiral over a floor and some balls. Every fourth is a spot.
#include "props.h"

#include <math.h>
#include <stdlib.h>

void build_clustered_lights(const Gallery* gallery) {
    kish_engine* engine = gallery->engine;
    add_orbit_camera(gallery, -1.2F, 1, 20);
    kish_pbr_def def = plain_pbr(0.8F, 0.8F, 0.8F, 0, 0.4F);
    kish_material material = kish_create_pbr_material(engine, &def);
    add_floor(gallery, 100, material);
    for (int row = -2; row <= 2; row++) {
        for (int column = -2; column <= 2; column++) {
            kish_node ball = kish_create_sphere(engine, NULL, material);
            kish_set_scaling(engine, ball, (kish_vec3){2, 2, 2});
            add_at(gallery, ball, (kish_vec3){(float)column * 5, 0, (float)row * 5});
        }
    }

    uint32_t count = gallery->count ? gallery->count : 1000;
    kish_clustered_light* lights = calloc(count, sizeof *lights);
    if (!lights) return;
    for (uint32_t i = 0; i < count; i++) {
        float radius = 20 * sqrtf(((float)i + 0.5F) / (float)count), turn = (float)(i * 377 % 987) * (2 * PI / 987);
        bool spot = i % 4 == 0;
        lights[i] = (kish_clustered_light){
            .position = {radius * cosf(turn), spot ? 1.5F : 0.5F, radius * sinf(turn)},
            .range = spot ? 3 : 1.8F,
            .color = {(float)(i % 3) / 2, (float)(i % 5) / 4, (float)(i % 7) / 6},
            .intensity = spot ? 6 : 0.5F,
            .direction = {0, -1, 0},
            .angle = spot ? 1 : 0,
        };
    }
    kish_set_clustered_lights(engine, gallery->scene, lights, count);
    free(lights);
}
