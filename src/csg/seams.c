#include "csg/seams.h"

#include "base/memory.h"
#include "base/sort.h"
#include "csg/solid.h"

#include <float.h>

#define ROUNDING (8 * FLT_EPSILON) // as a part of the greatest coordinate
enum { TOLERANCES_IN_A_CELL = 32, NO_VERTEX = 0 };

// The distinct points so far, by the cell that each lies in.
typedef struct PointTable {
    const SolidMesh* mesh;
    float tolerance;
    uint32_t mask;
    uint32_t* slots; // a vertex, plus 1
} PointTable;

static i32x4 cell_of(const PointTable* table, f32x4 point) {
    const float middle = 40000.5F; // keeps the count positive, and zero away from a cell's side
    return __builtin_convertvector(point / (table->tolerance * TOLERANCES_IN_A_CELL) + middle, i32x4);
}

static uint32_t first_slot(const PointTable* table, int32_t x, int32_t y, int32_t z) {
    uint64_t key = (uint64_t)x << 40 | (uint64_t)y << 20 | (uint64_t)z;
    return (uint32_t)((key ^ key >> 29) * 0x9E3779B97F4A7C15U >> 32) & table->mask;
}

static uint32_t find_from(const PointTable* table, uint32_t slot, f32x4 point) {
    for (; table->slots[slot]; slot = (slot + 1) & table->mask) {
        f32x4 other = kish_widen(kish_position_in(table->mesh, table->slots[slot] - 1), 0);
        if (!kish_any4(kish_abs4(other - point) > table->tolerance)) return table->slots[slot];
    }
    return NO_VERTEX;
}

// The first vertex at that one's place.
static uint32_t find_or_add(PointTable* table, uint32_t vertex) {
    f32x4 point = kish_widen(kish_position_in(table->mesh, vertex), 0);
    i32x4 low = cell_of(table, point - table->tolerance), high = cell_of(table, point + table->tolerance);
    for (int32_t x = low[0]; x <= high[0]; x++) {
        for (int32_t y = low[1]; y <= high[1]; y++) {
            for (int32_t z = low[2]; z <= high[2]; z++) {
                uint32_t found = find_from(table, first_slot(table, x, y, z), point);
                if (found) return found - 1;
            }
        }
    }
    i32x4 cell = cell_of(table, point);
    uint32_t slot = first_slot(table, cell[0], cell[1], cell[2]);
    while (table->slots[slot]) slot = (slot + 1) & table->mask;
    table->slots[slot] = vertex + 1;
    return vertex;
}

kish_result kish_find_seams(kish_engine* engine, SolidMesh* mesh) {
    uint32_t count = mesh->fields[FIELD_VERTICES].count / mesh->stride;
    Box box;
    if (!kish_measure_points(mesh->fields[FIELD_VERTICES].items, mesh->stride, count, &box)) {
        return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "a vertex's place in the world is NaN or infinite");
    }
    f32x4 far = kish_abs4(box.center) + box.extent;
    PointTable table = {mesh, KISH_MAX(KISH_MAX(KISH_MAX(far[0], far[1]), far[2]) * ROUNDING, FLT_MIN), 1};
    while (table.mask < count * 2) table.mask = table.mask * 2 + 1;

    Array *merged = &mesh->fields[FIELD_MERGED], *into = &mesh->fields[FIELD_MERGED_INTO];
    if (!kish_reserve(engine, merged, count, sizeof count) || !kish_reserve(engine, into, count, sizeof count) ||
        !(table.slots = kish_allocate(engine, ((size_t)table.mask + 1) * sizeof *table.slots))) {
        return kish_failure(engine);
    }
    for (uint32_t vertex = 0; vertex < count; vertex++) {
        uint32_t first = find_or_add(&table, vertex);
        if (first == vertex) continue;
        ((uint32_t*)merged->items)[merged->count++] = vertex;
        ((uint32_t*)into->items)[into->count++] = first;
    }
    kish_free(engine, table.slots);
    return KISH_OK;
}

// Sorted, so that those between the same two points are together. The value is 1 for one way, and -1 for the other.
static bool list_edges(kish_engine* engine, const SolidMesh* mesh, SortItems* edges) {
    uint32_t count = mesh->fields[FIELD_INDICES].count;
    uint32_t* points = kish_allocate(engine, mesh->fields[FIELD_VERTICES].count / mesh->stride * sizeof *points);
    bool listed = points && KISH_RESIZE(engine, *edges, count);
    const uint32_t *merged = mesh->fields[FIELD_MERGED].items, *into = mesh->fields[FIELD_MERGED_INTO].items;
    const uint32_t* indices = mesh->fields[FIELD_INDICES].items;
    for (uint32_t i = 0; listed && i < count; i++) points[indices[i]] = indices[i];
    for (uint32_t i = 0; listed && i < mesh->fields[FIELD_MERGED].count; i++) points[merged[i]] = into[i];
    for (uint32_t i = 0; listed && i < count; i++) {
        uint64_t from = points[indices[i]], to = points[indices[i % 3 == 2 ? i - 2 : i + 1]];
        edges->items[i] =
            (SortItem){KISH_MIN(from, to) << 32 | KISH_MAX(from, to), (uint32_t)((from < to) - (from > to))};
    }
    kish_free(engine, points);
    return listed && kish_sort(engine, edges);
}

kish_result kish_refuse_open_mesh(kish_engine* engine, const SolidMesh* mesh, const char* name) {
    SortItems edges = {0};
    uint64_t open = 0;
    uint32_t open_count = 0;
    bool listed = KISH_ERROR_TEXT && list_edges(engine, mesh, &edges);
    for (uint32_t i = 0, balance = 0; listed && i < edges.count; i++) {
        balance += edges.items[i].value;
        if (i + 1 < edges.count && edges.items[i + 1].key == edges.items[i].key) continue;
        if (balance && !open_count++) open = edges.items[i].key;
        balance = 0;
    }
    kish_free(engine, edges.items);
    kish_vec3 a = kish_position_in(mesh, (uint32_t)(open >> 32)), b = kish_position_in(mesh, (uint32_t)open);
    return KISH_FAIL(engine, KISH_ERROR_NOT_MANIFOLD,
                     "the mesh \"%s\" is not closed: %u edges lack a face that runs the other way, such as that from "
                     "(%g, %g, %g) to (%g, %g, %g)",
                     name, open_count, a.x, a.y, a.z, b.x, b.y, b.z);
}
