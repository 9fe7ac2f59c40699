// Sheets whose vertices change in every frame. A benchmark shares a quarter of a million vertices among its count.
#include "props.h"

#include <math.h>
#include <stdlib.h>

enum { POSES = 2, MOST_SHEETS = 4096 };

static struct {
    uint32_t count, frame;
    kish_geometry geometries[MOST_SHEETS];
    kish_geometry_data poses[POSES];
} waves;

static void ripple(kish_engine* engine, float delta_seconds, void* user) {
    (void)delta_seconds, (void)user;
    const kish_geometry_data* pose = &waves.poses[waves.frame++ % POSES];
    for (uint32_t i = 0; i < waves.count; i++) kish_update_vertices(engine, waves.geometries[i], 0, pose);
}

// Both poses are worked out beforehand, from a flat sheet, so that a frame is only their upload.
static bool prepare_poses(kish_engine* engine, kish_geometry flat) {
    static kish_vec3* floats;
    size_t count = kish_get_geometry_info(engine, flat).vertex_count;
    free(floats);
    floats = count ? calloc(count * 2 * POSES, sizeof *floats) : NULL;
    for (size_t pose = 0; floats && pose < POSES; pose++) {
        kish_vec3 *positions = floats + pose * 2 * count, *normals = positions + count;
        kish_read_geometry(engine, flat, &(kish_geometry_arrays){(uint32_t)count, &positions->x});
        for (size_t i = 0; i < count; i++) {
            float phase = positions[i].x * 12 + (float)pose * 0.1F;
            positions[i].y = 0.05F * sinf(phase);
            normals[i] = kish_normalize_vec3((kish_vec3){-0.6F * cosf(phase), 1, 0});
        }
        waves.poses[pose] = (kish_geometry_data){(uint32_t)count, &positions->x, &normals->x};
    }
    return floats;
}

void build_waves(const Gallery* gallery) {
    kish_engine* engine = gallery->engine;
    waves.count = gallery->count && gallery->count <= MOST_SHEETS ? gallery->count : 9;
    waves.frame = 0;
    uint32_t side = (uint32_t)ceilf(sqrtf((float)waves.count));
    add_orbit_camera(gallery, -1.2F, 1, (float)side * 1.6F);
    kish_add_to_scene(engine, gallery->scene, kish_create_directional_light(engine, (kish_vec3){1, -1, 0.5F}, 1));
    kish_material material = kish_create_standard_material(engine, NULL);
    kish_ground_def def = kish_default_ground_def();
    def.subdivisions_x = def.subdivisions_z = (gallery->count ? 512 : 96) / side - 1;
    for (uint32_t i = 0; i < waves.count; i++) {
        uint32_t column = i % side, row = i / side;
        float middle = (float)(side - 1) / 2;
        kish_vec3 place = {((float)column - middle) * 1.1F, 0, ((float)row - middle) * 1.1F};
        waves.geometries[i] =
            kish_get_geometry(engine, add_at(gallery, kish_create_ground(engine, &def, material), place));
    }
    if (prepare_poses(engine, waves.geometries[0])) kish_on_before_render(engine, gallery->scene, ripple, NULL);
}
