// The walkable surface as triangles: to draw it, and to pick points on it.
#include "navigation/nav_mesh.h"
#include "scene/geometry.h"

#include <string.h>

enum { TRIES_AROUND = 256 };

static kish_vec3 cross_of(const kish_vec3 corners[3]) {
    return kish_cross_vec3(kish_subtract_vec3(corners[1], corners[0]), kish_subtract_vec3(corners[2], corners[0]));
}

// NULL on failure.
static const NavMesh* survey(kish_engine* engine, kish_nav_mesh handle) {
    NavMesh* mesh = kish_use_nav_mesh(engine, handle);
    if (!mesh || mesh->areas.count) return mesh;
    uint32_t count = kish_list_triangles(mesh->detour, NULL);
    if (!count) KISH_FAIL(engine, KISH_ERROR_OFF_MESH, "nothing of the navigation mesh is walkable");
    if (!count || !KISH_RESIZE(engine, mesh->triangles, (uint64_t)count * 3) ||
        !KISH_RESIZE(engine, mesh->areas, count))
        return NULL;
    kish_list_triangles(mesh->detour, mesh->triangles.items);
    double area = 0;
    for (size_t i = 0; i < count; i++) {
        mesh->areas.items[i] = area += kish_length_vec3(cross_of(mesh->triangles.items + i * 3)) / 2;
    }
    return mesh;
}

kish_geometry kish_create_debug_nav_geometry(kish_engine* engine, kish_nav_mesh handle) {
    const NavMesh* mesh = survey(engine, handle);
    if (!mesh) return (kish_geometry){0};
    uint32_t count = mesh->triangles.count;
    Geometry* geometry = kish_begin_geometry(engine, 1 << ATTRIBUTE_POSITION | 1 << ATTRIBUTE_NORMAL, count, count);
    if (!geometry) return (kish_geometry){0};
    geometry->clockwise = true;
    uint32_t* indices = kish_indices_of(engine, geometry);
    kish_vec3* vertices = (kish_vec3*)kish_attribute_of(engine, geometry, ATTRIBUTE_POSITION);
    for (uint32_t i = 0; i < count; i++) {
        indices[i] = i;
        *vertices++ = mesh->triangles.items[i];
        *vertices++ = kish_normalize_vec3(cross_of(mesh->triangles.items + (i - i % 3)));
    }
    if (kish_accept_geometry(engine, geometry)) return (kish_geometry){kish_id_of(geometry)};
    kish_disown(engine, geometry);
    return (kish_geometry){0};
}

// From 0 to below 1, by SplitMix64.
static double draw(uint64_t* seed) {
    uint64_t bits = *seed += 0x9E3779B97F4A7C15U;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBU;
    return (double)((bits ^ bits >> 31) >> 11) * 0x1p-53;
}

kish_result kish_find_random_point(kish_engine* engine, kish_nav_mesh handle, uint64_t* seed, kish_vec3* point) {
    if (!seed || !point) return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "`seed` or `point` is NULL");
    const NavMesh* mesh = survey(engine, handle);
    if (!mesh) return kish_failure(engine);
    size_t low = 0, high = mesh->areas.count - 1;
    for (double area = draw(seed) * mesh->areas.items[high]; low < high;) {
        size_t middle = (low + high) / 2;
        if (mesh->areas.items[middle] <= area) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    const kish_vec3* corners = mesh->triangles.items + low * 3;
    float out = sqrtf((float)draw(seed)), across = (float)draw(seed);
    f32x4 a = kish_widen(corners[0], 0), b = kish_widen(corners[1], 0), c = kish_widen(corners[2], 0);
    *point = kish_narrow(a + (b - a + (c - b) * across) * out);
    return KISH_OK;
}

kish_result kish_find_random_point_around(kish_engine* engine, kish_nav_mesh handle, kish_vec3 position, float radius,
                                          uint64_t* seed, kish_vec3* point) {
    if (!seed || !point) return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "`seed` or `point` is NULL");
    if (!(radius >= 0)) return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "the radius is negative or NaN");
    NavMesh* mesh = kish_use_nav_mesh(engine, handle);
    if (!mesh) return kish_failure(engine);
    Spot center;
    KISH_TRY(kish_snap(engine, mesh, position, KISH_TEXT("the position"), &center));
    radius = KISH_MIN(radius, kish_length_vec3(kish_subtract_vec3(mesh->grid.bounds.max, mesh->grid.bounds.min)));
    uint32_t count = kish_gather_around(mesh->detour, center, radius);
    for (int i = 0; i < TRIES_AROUND; i++) {
        if (i >= TRIES_AROUND / 2) radius *= 0.95F; // little of the circle is walkable, so close in
        float out = radius * sqrtf((float)draw(seed)), angle = 2 * KISH_PI * (float)draw(seed);
        *point = kish_add_vec3(center.point, (kish_vec3){out * cosf(angle), 0, out * sinf(angle)});
        if (kish_drop_onto_gathered(mesh->detour, count, point)) return KISH_OK;
    }
    *point = center.point;
    return KISH_OK;
}
