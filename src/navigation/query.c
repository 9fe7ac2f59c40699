// Closest points, paths and rays.
#include "navigation/nav_mesh.h"

#include <math.h>

bool kish_find_closest_point(kish_engine* engine, kish_nav_mesh handle, kish_vec3 position, const kish_vec3* reach,
                             kish_vec3* closest) {
    const NavMesh* mesh = kish_use_nav_mesh(engine, handle);
    if (!mesh || kish_check_finite(engine, &position, sizeof position, KISH_TEXT("the position"))) return false;
    if (reach && !(reach->x >= 0 && reach->y >= 0 && reach->z >= 0)) {
        KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "the reach is negative or NaN");
        return false;
    }
    Spot spot = kish_nearest_spot(mesh, position, reach ? *reach : mesh->grid.query_reach);
    if (spot.polygon && closest) *closest = spot.point;
    return spot.polygon;
}

kish_result kish_compute_path(kish_engine* engine, kish_nav_mesh handle, kish_vec3 start, kish_vec3 end,
                              kish_nav_path* path) {
    if (!path) return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "`path` is NULL");
    *path = (kish_nav_path){0};
    NavMesh* mesh = kish_use_nav_mesh(engine, handle);
    if (!mesh || !KISH_RESERVE(engine, mesh->path, kish_path_capacity(mesh->detour))) return kish_failure(engine);
    Spot from, to;
    KISH_TRY(kish_snap(engine, mesh, start, KISH_TEXT("the path's start"), &from));
    KISH_TRY(kish_snap(engine, mesh, end, KISH_TEXT("the path's end"), &to));
    path->points = mesh->path.items;
    path->point_count = kish_find_corners(mesh->detour, from, to, mesh->path.items, &path->complete);
    for (uint32_t i = 1; i < path->point_count; i++) {
        path->length += kish_length_vec3(kish_subtract_vec3(path->points[i], path->points[i - 1]));
    }
    return KISH_OK;
}

kish_result kish_cast_nav_ray(kish_engine* engine, kish_nav_mesh handle, kish_vec3 start, kish_vec3 end,
                              kish_nav_hit* hit) {
    if (!hit) return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "`hit` is NULL");
    *hit = (kish_nav_hit){.blocked = true};
    const NavMesh* mesh = kish_use_nav_mesh(engine, handle);
    if (!mesh) return kish_failure(engine);
    Spot from;
    KISH_TRY(kish_snap(engine, mesh, start, KISH_TEXT("the ray's start"), &from));
    KISH_TRY(kish_check_finite(engine, &end, sizeof end, KISH_TEXT("the ray's end")));
    // A start that is beside the mesh, not over it, is in a wall.
    if (hypotf(from.point.x - start.x, from.point.z - start.z) <= mesh->grid.cell_size / 16) {
        kish_walk_ray(mesh->detour, from, end, hit);
    }
    hit->point = kish_add_vec3(start, kish_scale_vec3(kish_subtract_vec3(end, start), hit->fraction));
    return KISH_OK;
}
