// Detour's searches.
#include "navigation/detour.h"

#include <DetourCommon.h>
#include <stdlib.h>

bool kish_prepare_searches(Detour* detour) {
    enum { FEWEST_NODES = 4096, MOST_NODES = 65535, NODES_A_POLYGON = 4 };
    const dtNavMesh& mesh = detour->mesh;
    int nodes = FEWEST_NODES;
    for (int i = 0; i < mesh.getMaxTiles() && nodes < MOST_NODES; i++) {
        if (const dtMeshHeader* header = mesh.getTile(i)->header) nodes += header->polyCount * NODES_A_POLYGON;
    }
    detour->capacity = dtMin<int>(nodes, MOST_NODES);
    detour->polygons = static_cast<dtPolyRef*>(malloc(size_t(detour->capacity) * sizeof(dtPolyRef)));
    return detour->polygons && dtStatusSucceed(detour->query.init(&mesh, detour->capacity));
}

uint32_t kish_path_capacity(const Detour* detour) {
    return uint32_t(detour->capacity) + 2;
}

Spot kish_find_spot(const Detour* detour, kish_vec3 center, kish_vec3 reach) {
    Spot spot{center};
    detour->query.findNearestPoly(&center.x, &reach.x, &detour->filter, &spot.polygon, &spot.point.x);
    return spot;
}

uint32_t kish_find_corners(Detour* detour, Spot start, Spot end, kish_vec3* points, bool* complete) {
    int length = 0, count = 0;
    detour->query.findPath(start.polygon, end.polygon, &start.point.x, &end.point.x, &detour->filter, detour->polygons,
                           &length, detour->capacity);
    if (!length) return 0;
    dtPolyRef last = detour->polygons[length - 1];
    *complete = last == end.polygon;
    const kish_vec3 goal = end.point;
    if (!*complete) detour->query.closestPointOnPoly(last, &goal.x, &end.point.x, nullptr);
    detour->query.findStraightPath(&start.point.x, &end.point.x, detour->polygons, length, &points->x, nullptr, nullptr,
                                   &count, int(kish_path_capacity(detour)));
    return uint32_t(count);
}

void kish_walk_ray(const Detour* detour, Spot start, kish_vec3 end, kish_nav_hit* hit) {
    dtRaycastHit found{};
    detour->query.raycast(start.polygon, &start.point.x, &end.x, &detour->filter, 0, &found);
    hit->blocked = found.t < 1;
    hit->fraction = dtMin(found.t, 1.0F);
    if (hit->blocked) hit->normal = vector_at(found.hitNormal);
}

uint32_t kish_gather_around(Detour* detour, Spot center, float radius) {
    int count = 0;
    detour->query.findPolysAroundCircle(center.polygon, &center.point.x, radius, &detour->filter, detour->polygons,
                                        nullptr, nullptr, &count, detour->capacity);
    return uint32_t(count);
}

bool kish_drop_onto_gathered(const Detour* detour, uint32_t count, kish_vec3* point) {
    for (uint32_t i = 0; i < count; i++) {
        dtPolyRef polygon = detour->polygons[i];
        if (detour->mesh.getOffMeshConnectionByRef(polygon)) continue;
        if (dtStatusSucceed(detour->query.getPolyHeight(polygon, &point->x, &point->y))) return true;
    }
    return false;
}

uint32_t kish_list_triangles(const Detour* detour, kish_vec3* corners) {
    uint32_t count = 0;
    for (int i = 0; i < detour->mesh.getMaxTiles(); i++) {
        const dtMeshTile& tile = *detour->mesh.getTile(i);
        for (int j = 0; tile.header && j < tile.header->detailMeshCount; j++) {
            const dtPoly& polygon = tile.polys[j];
            const dtPolyDetail& detail = tile.detailMeshes[j];
            count += detail.triCount;
            for (size_t k = 0; corners && k < size_t(detail.triCount) * 3; k++) {
                size_t at = tile.detailTris[(detail.triBase + k / 3) * 4 + k % 3];
                *corners++ = vector_at(at < polygon.vertCount
                                           ? &tile.verts[polygon.verts[at] * 3]
                                           : &tile.detailVerts[(detail.vertBase + at - polygon.vertCount) * 3]);
            }
        }
    }
    return count;
}
